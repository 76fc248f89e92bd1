package dev.solverkit.guess;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.cli.GeneratorOptions;
import dev.solverkit.cli.InputOptions;
import dev.solverkit.core.UsageException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where {@code guess} takes its inputs from if it has no table. */
final class SourceOptions {
    private static final long DEFAULT_COUNT = 1500;
    static final long MAX_COUNT = 50_000;

    @Mixin
    GeneratorOptions making = new GeneratorOptions();

    @Mixin
    InputOptions inputs = new InputOptions();

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "The number of inputs to find the rule on, 1500 by default.")
    @Nullable
    Long count;

    long seed() {
        return making.seed();
    }

    long count() {
        if (count != null && (count < 1 || count > MAX_COUNT)) {
            throw new UsageException("the count must be between 1 and " + MAX_COUNT + ", but is " + count);
        }
        return requireNonNullElse(count, DEFAULT_COUNT);
    }

    /** Returns the options that name a source of inputs, as the user gave them. */
    List<String> words() {
        return Stream.concat(making.words().stream(), inputs.words().stream()).toList();
    }
}
