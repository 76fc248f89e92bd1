package dev.solverkit.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that {@code test}, {@code stress} and {@code verify} share. */
public final class JobsOption {
    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Run so many cases at once. By default, one on each core.")
    @Nullable
    Integer jobs;

    public OptionalInt get() {
        return jobs == null ? OptionalInt.empty() : OptionalInt.of(jobs);
    }
}
