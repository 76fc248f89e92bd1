dev.solverkit.bundler.command.BundleFeature
