package dev.solverkit.guess;

import dev.solverkit.Services;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.resolve.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code guess} takes its inputs from if it has no table. */
final class SourceOptions {
    private static final long DEFAULT_COUNT = 1500;
    static final long MAX_COUNT = 50_000;

    @Option(names = "--generator", paramLabel = "PROGRAM", description = SearchOptions.GENERATOR)
    @Nullable
    String generator;

    @Option(names = "--input-validator", paramLabel = "PROGRAM", description = SearchOptions.VALIDATOR)
    @Nullable
    String validator;

    @Option(
            names = "--tests",
            paramLabel = "PATH",
            description = "Tests to guess inputs from, by default tests/ beside a source.")
    @Nullable
    Path tests;

    @Option(names = "--count", paramLabel = "N", description = "Find the rule on so many inputs, 1500 by default.")
    long count = DEFAULT_COUNT;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed of the inputs, 1 by default.")
    long seed = 1;

    long count() {
        if (count < 1 || count > MAX_COUNT) {
            throw new UsageException("the count must be between 1 and " + MAX_COUNT + ", but is " + count);
        }
        return count;
    }

    /** Returns one of them that the user has set. */
    Optional<String> firstGiven() {
        return words().stream()
                .findFirst()
                .or(() -> Optional.ofNullable(count != DEFAULT_COUNT ? "--count" : seed != 1 ? "--seed" : null));
    }

    /** Returns those that name a source, as they were given. */
    List<String> words() {
        List<String> words = new ArrayList<>();
        words.addAll(generator == null ? List.of() : List.of("--generator", generator));
        words.addAll(validator == null ? List.of() : List.of("--input-validator", validator));
        words.addAll(tests == null ? List.of() : List.of("--tests", tests.toString()));
        return words;
    }

    Problem problem(Services services) throws IOException {
        return tests == null ? Problem.UNSTATED : services.formats().read(tests, services.toolchain());
    }

    Problem helpers(Programs programs) throws IOException {
        return new Problem(
                Suite.EMPTY,
                Rules.UNSTATED,
                new Helpers(
                        generator == null ? Optional.empty() : Optional.of(programs.generator(generator)),
                        Optional.empty(),
                        validator == null ? Optional.empty() : Optional.of(programs.validator(validator)),
                        Optional.empty()));
    }
}
