package dev.solverkit.exec.program;

import dev.solverkit.core.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * How the solutions of one run are built, where that differs from a judge.
 *
 * @param debug whether to turn on the language's run-time checks, such as sanitizers and assertions
 * @param flags words to add to the compiler's command
 */
public record BuildOptions(boolean debug, List<String> flags) {
    public static final BuildOptions USUAL = new BuildOptions(false, List.of());

    private static final int DEBUG_TIME_FACTOR = 10;
    private static final int DEBUG_MEMORY_FACTOR = 4;

    /** The address sanitizer keeps up to this much freed memory. */
    private static final long DEBUG_EXTRA_BYTES = 512 * Limits.MEGABYTE;

    /** Returns the language with these options. An interpreted language ignores the flags. */
    public Language applyTo(Language language) {
        Language changed = language;
        if (debug) {
            List<String> run = new ArrayList<>(language.words("run"));
            run.addAll(1, language.words("debugRun"));
            changed = language.with("run", run)
                    .adding("compiler", language.words("debug"))
                    .adding("environment", language.words("debugEnvironment"));
        }
        if (flags.stream().anyMatch(flag -> flag.matches("-Werror.*|-pedantic-errors"))) {
            // The flag -w would hide the warnings that are meant to become errors.
            changed = changed.with(
                    "build",
                    changed.words("build").stream()
                            .filter(word -> !word.equals("-w"))
                            .toList());
        }
        return language.runsItsSource() ? changed : changed.adding("compiler", flags);
    }

    /** Applies these options to a source. Any other program is returned unchanged. */
    public Program applyTo(Program program) {
        return program instanceof Program.Source source ? source.with(applyTo(source.language())) : program;
    }

    /** Returns the limits, raised to allow for the cost of the run-time checks. */
    public Limits widen(Limits limits) {
        return debug
                ? new Limits(
                        DEBUG_TIME_FACTOR * limits.timeMillis(),
                        DEBUG_MEMORY_FACTOR * limits.memoryBytes() + DEBUG_EXTRA_BYTES,
                        limits.outputBytes(),
                        limits.errorsAreOutput())
                : limits;
    }
}
