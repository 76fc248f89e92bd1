dev.solverkit.guess.GuessFeature
