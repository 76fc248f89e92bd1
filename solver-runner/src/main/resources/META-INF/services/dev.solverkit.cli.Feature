dev.solverkit.runner.check.CheckFeature
dev.solverkit.runner.study.StudyFeature
dev.solverkit.runner.write.WriteFeature
dev.solverkit.runner.setup.SetupFeature
dev.solverkit.runner.log.LogFeature
