dev.solverkit.contest.ListenFeature
dev.solverkit.contest.DiagnosisFeature
