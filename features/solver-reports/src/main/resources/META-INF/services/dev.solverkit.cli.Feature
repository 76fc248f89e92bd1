dev.solverkit.reports.command.ReportsFeature
