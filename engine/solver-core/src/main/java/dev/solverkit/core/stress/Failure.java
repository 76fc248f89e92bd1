package dev.solverkit.core.stress;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.worker.Reply;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The way in which a solution fails. Shrinking keeps only inputs whose failure equals the first.
 *
 * @param exitCode that of a crash, which also tells its signal, and else 0
 * @param exception the type of what a crash threw, or an empty string if its runtime named none
 */
public record Failure(Verdict verdict, int exitCode, String exception) {
    /** How Python, libstdc++, libc++ and Node.js name an exception on standard error. The last that they name ended the run. */
    private static final List<Pattern> REPORTS = List.of(
            Pattern.compile("(?m)^  File \".*\\R(?: .*\\R)*+([\\w.]+)"),
            Pattern.compile("after throwing an instance of '(.*)'"),
            Pattern.compile("uncaught exception of type (\\w+(?:::\\w+)*)"),
            Pattern.compile("(?m)^(\\w*Error)\\b.*\\R +at "));

    static Failure of(Verdict verdict) {
        return new Failure(verdict, 0, "");
    }

    static Failure of(Verdict verdict, Execution run) {
        return verdict == Verdict.RTE ? new Failure(verdict, run.exitCode(), exceptionOf(run)) : of(verdict);
    }

    /** Tells whether a solver has refused the input, as illegal or as too large. */
    boolean isRefusal() {
        return exitCode == Reply.ILLEGAL_INPUT || exitCode == Reply.TOO_LARGE;
    }

    private static String exceptionOf(Execution run) {
        if (run.cause().isPresent()) {
            return run.cause().get().name();
        }
        return REPORTS.stream()
                .flatMap(report -> report.matcher(run.errors()).results())
                .map(name -> name.group(1))
                .reduce("", (earlier, later) -> later);
    }
}
