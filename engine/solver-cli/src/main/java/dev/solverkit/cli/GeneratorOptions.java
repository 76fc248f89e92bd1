package dev.solverkit.cli;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.Job;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that makes new inputs. */
public final class GeneratorOptions {

    @Option(
            names = "--generator",
            paramLabel = "PROGRAM",
            description = "Prints an input. It gets a seed as its last argument, or in place of {seed}.")
    @Nullable
    String generator;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first seed, 1 by default. The same seed gives the same inputs.")
    @Nullable
    Long seed;

    public long seed() {
        return requireNonNullElse(seed, 1L);
    }

    public void applyTo(Job job) {
        job.seed(seed());
        Optional.ofNullable(generator).ifPresent(job::generator);
    }

    /** Returns the option that names a generator, as it was given. */
    public List<String> words() {
        return generator == null ? List.of() : List.of("--generator", generator);
    }
}
