package dev.solverkit.exec.program;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Usage;
import java.util.Optional;

/**
 * The result of one run of a program, before anything has checked its output.
 *
 * @param output what the program printed, even if it then failed
 */
public record Execution(Outcome outcome, Usage usage, Content output, Diagnostics diagnostics) {
    public static final int NO_EXIT_CODE = -1;

    /**
     * How the run ended.
     *
     * @param verdict {@code AC} if the program ended normally and within its limits
     * @param message one line on what went wrong. Only a failed run has anything to say here
     * @param cause the cause of a crash, if the runtime named one
     * @param exitCode {@link #NO_EXIT_CODE} if the program was stopped. A plugin has the code of its worker's reply
     */
    public record Outcome(Verdict verdict, String message, Optional<Cause> cause, int exitCode) {
        public static Outcome success(int exitCode) {
            return new Outcome(Verdict.AC, "", Optional.empty(), exitCode);
        }

        public static Outcome failure(Verdict verdict, String message, int exitCode) {
            return new Outcome(verdict, message, Optional.empty(), exitCode);
        }
    }

    /**
     * Why a run crashed. Two inputs that hit the same bug give equal causes.
     *
     * @param name the class of an exception, or the location and kind of a sanitizer's report
     */
    public record Cause(String name, boolean isSanitizerReport) {
        public static Cause thrown(String exceptionClass) {
            return new Cause(exceptionClass, false);
        }
    }

    /**
     * What may help a person to understand the run.
     *
     * @param errors the first and last lines of standard error
     * @param hint why the output is empty, if that is known
     * @param advice how confinement may be the cause, to be shown only if the run turns out to be wrong
     */
    public record Diagnostics(String errors, Optional<String> hint, Optional<String> advice) {
        public static final Diagnostics NONE = of("");

        public static Diagnostics of(String errors) {
            return new Diagnostics(errors, Optional.empty(), Optional.empty());
        }
    }

    /** Returns a run that was stopped for exceeding a limit. */
    public static Execution stopped(Usage.Breach breach, Usage usage, Content output, String errors) {
        return new Execution(
                Outcome.failure(breach.verdict(), breach.message(), NO_EXIT_CODE),
                usage,
                output,
                Diagnostics.of(errors));
    }

    public Verdict verdict() {
        return outcome.verdict;
    }

    public boolean failed() {
        return verdict() != Verdict.AC;
    }

    public String message() {
        return outcome.message;
    }

    public Optional<Cause> cause() {
        return outcome.cause;
    }

    public int exitCode() {
        return outcome.exitCode;
    }

    public String errors() {
        return diagnostics.errors;
    }

    public Optional<String> hint() {
        return diagnostics.hint;
    }

    public Optional<String> advice() {
        return diagnostics.advice;
    }

    public boolean hasSanitizerReport() {
        return cause().filter(Cause::isSanitizerReport).isPresent();
    }

    /** Returns standard error and the advice, which help to find the fault in a helper such as a generator. */
    public String detail() {
        return (errors() + "\n" + advice().orElse("")).strip();
    }

    public Execution with(Usage other) {
        return new Execution(outcome, other, output, diagnostics);
    }

    public Execution with(Content other) {
        return new Execution(outcome, usage, other, diagnostics);
    }

    public Execution withHint(Optional<String> hint) {
        return new Execution(outcome, usage, output, new Diagnostics(errors(), hint, advice()));
    }

    public Execution withAdvice(Optional<String> advice) {
        return new Execution(outcome, usage, output, new Diagnostics(errors(), hint(), advice));
    }

    /** Returns this run as a success, for when its failure only followed from an earlier failure of another program. */
    public Execution excused() {
        return new Execution(Outcome.success(exitCode()), usage, output, diagnostics);
    }

    /** Returns this run as a run-time error with the given message. */
    public Execution failing(String message) {
        return new Execution(new Outcome(Verdict.RTE, message, cause(), NO_EXIT_CODE), usage, output, diagnostics);
    }
}
