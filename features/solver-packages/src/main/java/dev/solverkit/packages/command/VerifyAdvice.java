package dev.solverkit.packages.command;

import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.packages.audit.AuditNarrator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that the report on a package suggests. Its components are the options that each command must repeat. */
record VerifyAdvice(Path path, Duration timeLimit, boolean writesAnswers, Optional<Path> export, List<String> global)
        implements AuditNarrator.Advice {
    @Override
    public String repeatCommand(Optional<String> pattern) {
        // Some findings fail only an export.
        return export.isEmpty() || pattern.isPresent()
                ? verifyCommand(pattern)
                : ShellWords.join(Stream.concat(
                                Stream.of(
                                        "solver",
                                        "export",
                                        path.toString(),
                                        "--output",
                                        export.get().toString()),
                                global.stream())
                        .toList());
    }

    private String verifyCommand(Optional<String> pattern) {
        List<String> words = new ArrayList<>(List.of("solver", "verify", path.toString()));
        pattern.ifPresent(only -> words.addAll(List.of("--only", only)));
        words.addAll(timeLimit.isZero() ? List.of() : List.of("--time-limit", timeLimit.toMillis() + "ms"));
        words.addAll(global);
        return ShellWords.join(words);
    }

    @Override
    public Optional<String> saveAdvice() {
        return Files.isDirectory(path) && !writesAnswers
                ? Optional.of("If their inputs are not generated, save the answers with: "
                        + verifyCommand(Optional.empty()) + " --write-answers")
                : Optional.empty();
    }

    @Override
    public String rerunAdvice() {
        return "verify --fresh runs them all";
    }
}
