package dev.solverkit.packages.audit;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.problem.NamePattern;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How a package is audited.
 *
 * @param only patterns that select the submissions and validators to run. If it is empty, all run
 * @param timeLimit replaces the package's time limit, unless it is zero
 * @param fresh whether to run everything again, even what is cached
 * @param writeAnswers whether generated answers are also written into the package, if it is a folder
 * @param exportTo a new zip or folder, to which the package is written if it is ready
 * @param contest a folder to whose files the package may link
 */
public record AuditOptions(
        List<String> only,
        Duration timeLimit,
        OptionalInt jobs,
        boolean fresh,
        boolean writeAnswers,
        Optional<Path> exportTo,
        Optional<Path> contest) {
    public static final AuditOptions DEFAULT = new AuditOptions(
            List.of(), Duration.ZERO, OptionalInt.empty(), false, false, Optional.empty(), Optional.empty());

    public AuditOptions {
        Conditions.checkJobs(jobs);
        if (writeAnswers && !only.isEmpty()) {
            throw new UsageException(
                    "answers are saved only if all submissions and validators run, since any could contradict them");
        }
    }

    boolean wants(String path) {
        return only.isEmpty() || only.stream().anyMatch(glob -> new NamePattern(glob).test(path));
    }
}
