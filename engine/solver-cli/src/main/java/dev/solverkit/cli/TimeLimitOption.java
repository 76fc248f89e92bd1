package dev.solverkit.cli;

import java.time.Duration;
import picocli.CommandLine.Option;

/** The option that every command which judges has. */
public final class TimeLimitOption {
    @Option(
            names = "--time-limit",
            paramLabel = "2s",
            converter = Units.Time.class,
            description = "The CPU time for a case.")
    Duration limit = Duration.ZERO;

    /** Returns the limit, which is zero if the option was not given. */
    public Duration get() {
        return limit;
    }
}
