package dev.solverkit.exec.program;

import dev.solverkit.core.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * How the solutions of one run are built, where that is not as a judge would.
 *
 * @param debug whether with their language's checks, such as sanitizers and assertions
 * @param flags words to add to the compiler's command
 */
public record BuildOptions(boolean debug, List<String> flags) {
    public static final BuildOptions USUAL = new BuildOptions(false, List.of());

    private static final int DEBUG_SLOWDOWN = 10;
    private static final int DEBUG_GROWTH = 4;

    /** A sanitizer holds on to so much freed memory. */
    private static final long DEBUG_BYTES = 512 * Limits.MEGABYTE;

    /** An interpreter has no compiler to take flags. */
    public Language applyTo(Language language) {
        Language checked = language;
        if (debug) {
            List<String> run = new ArrayList<>(language.words("run"));
            run.addAll(1, language.words("debugRun"));
            checked = language.with("run", run)
                    .adding("compiler", language.words("debug"))
                    .adding("environment", language.words("debugEnvironment"));
        }
        if (flags.stream().anyMatch(flag -> flag.matches("-Werror.*|-pedantic-errors"))) {
            // Warnings that are turned off could not become errors.
            checked = checked.with(
                    "build",
                    checked.words("build").stream()
                            .filter(word -> !word.equals("-w"))
                            .toList());
        }
        return language.runsItsSource() ? checked : checked.adding("compiler", flags);
    }

    /** Returns a source as it is to be built, and any other program as it is. */
    public Program applyTo(Program program) {
        return program instanceof Program.Source source ? source.with(applyTo(source.language())) : program;
    }

    /** Returns some limits with room for what the checks cost. */
    public Limits widen(Limits limits) {
        return debug
                ? new Limits(
                        DEBUG_SLOWDOWN * limits.timeMillis(),
                        DEBUG_GROWTH * limits.memoryBytes() + DEBUG_BYTES,
                        limits.outputBytes(),
                        limits.errorsAreOutput())
                : limits;
    }
}
