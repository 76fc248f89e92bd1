package dev.solverkit.core.stress;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.worker.Reply;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The way in which a solution fails. Shrinking keeps only the inputs that fail in the same way as the first.
 *
 * @param exitCode the exit code of a crash, which also tells its signal, and 0 for any other verdict
 * @param exception the type that a crash threw, if the runtime named one
 */
public record FailureKind(Verdict verdict, int exitCode, Optional<String> exception) {
    /**
     * How Python, libstdc++, libc++ and Node.js name an exception on standard error. The last one named has ended the
     * run.
     */
    private static final List<Pattern> REPORTS = List.of(
            Pattern.compile("(?m)^  File \".*\\R(?: .*\\R)*+([\\w.]+)"),
            Pattern.compile("after throwing an instance of '(.*)'"),
            Pattern.compile("uncaught exception of type (\\w+(?:::\\w+)*)"),
            Pattern.compile("(?m)^(\\w*Error)\\b.*\\R +at "));

    static FailureKind of(Verdict verdict) {
        return new FailureKind(verdict, 0, Optional.empty());
    }

    static FailureKind of(Verdict verdict, Execution run) {
        return verdict == Verdict.RTE ? new FailureKind(verdict, run.exitCode(), exceptionOf(run)) : of(verdict);
    }

    /** Tells whether a solver has refused the input, as illegal or as too large. */
    public boolean isRefusal() {
        return exitCode == Reply.ILLEGAL_INPUT || exitCode == Reply.TOO_LARGE;
    }

    private static Optional<String> exceptionOf(Execution run) {
        if (run.cause().isPresent()) {
            return Optional.of(run.cause().get().name());
        }
        return REPORTS.stream()
                .flatMap(report -> report.matcher(run.errors()).results())
                .map(name -> name.group(1))
                .reduce((earlier, later) -> later);
    }
}
