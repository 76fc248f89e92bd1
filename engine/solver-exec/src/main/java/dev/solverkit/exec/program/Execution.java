package dev.solverkit.exec.program;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.worker.Reply;
import java.util.Optional;

/**
 * How one run ended. Nothing has looked at its output yet.
 *
 * @param verdict {@code AC} if it ended well, within its limits
 * @param message what went wrong, in one line
 * @param cause of a crash, if the runtime has named one
 * @param exitCode or {@link #NO_EXIT_CODE} if it was stopped. A plugin has that of its {@link Reply}
 * @param output what it printed, also if it then failed
 * @param errors the first and last lines of its standard error
 * @param hint why the output is empty, if that is known, and otherwise an empty string
 * @param advice how its confinement may be the cause, in case it has gone wrong, or an empty string
 */
public record Execution(
        Verdict verdict,
        String message,
        Optional<Cause> cause,
        int exitCode,
        Usage usage,
        Content output,
        String errors,
        String hint,
        String advice) {
    public static final int NO_EXIT_CODE = -1;

    /**
     * Why a run has crashed. Two inputs that meet the same bug give equal causes.
     *
     * @param name the class of an exception, or the place and kind of a sanitizer's report
     */
    public record Cause(String name, boolean isSanitizerReport) {
        /** Takes the class of an exception, which is empty if nothing was thrown. */
        public static Optional<Cause> thrown(String type) {
            return type.isEmpty() ? Optional.empty() : Optional.of(new Cause(type, false));
        }
    }

    public static Execution stopped(Usage.Breach breach, Usage usage, Content output, String errors) {
        return new Execution(
                breach.verdict(), breach.message(), Optional.empty(), NO_EXIT_CODE, usage, output, errors, "", "");
    }

    public Execution with(Usage other) {
        return new Execution(verdict, message, cause, exitCode, other, output, errors, hint, advice);
    }

    public Execution with(Content other) {
        return new Execution(verdict, message, cause, exitCode, usage, other, errors, hint, advice);
    }

    /** Returns it as one whose end does not count, since something else had gone wrong before. */
    public Execution excused() {
        return new Execution(Verdict.AC, "", Optional.empty(), exitCode, usage, output, errors, hint, advice);
    }

    public Execution failing(String why) {
        return new Execution(Verdict.RTE, why, cause, NO_EXIT_CODE, usage, output, errors, hint, advice);
    }

    public boolean hasSanitizerReport() {
        return cause.filter(Cause::isSanitizerReport).isPresent();
    }

    public Execution advised(String other) {
        return new Execution(verdict, message, cause, exitCode, usage, output, errors, hint, other);
    }

    /** Returns what helps to find the fault of a program that judging relies on. */
    public String detail() {
        return (errors + "\n" + advice).strip();
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }
}
