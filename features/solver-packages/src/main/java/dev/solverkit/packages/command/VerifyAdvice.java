package dev.solverkit.packages.command;

import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.packages.audit.AuditNarrator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The commands that a report on a package suggests. Takes the options that each has to keep. */
record VerifyAdvice(Path path, Duration timeLimit, boolean writesAnswers, List<String> global)
        implements AuditNarrator.Advice {
    @Override
    public String repeating(String pattern) {
        List<String> words = new ArrayList<>(List.of("solver", "verify", path.toString()));
        words.addAll(pattern.isEmpty() ? List.of() : List.of("--only", pattern));
        words.addAll(timeLimit.isZero() ? List.of() : List.of("--time-limit", timeLimit.toMillis() + "ms"));
        words.addAll(global);
        return ShellWords.join(words);
    }

    @Override
    public String keeping() {
        return Files.isDirectory(path) && !writesAnswers ? "To keep them: " + repeating("") + " --write-answers" : "";
    }

    @Override
    public String afresh() {
        return "--fresh runs them all";
    }
}
