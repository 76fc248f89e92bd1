dev.solverkit.packages.command.VerifyFeature
