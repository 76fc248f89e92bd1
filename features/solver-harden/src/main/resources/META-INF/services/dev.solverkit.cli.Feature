dev.solverkit.harden.command.HardenFeature
