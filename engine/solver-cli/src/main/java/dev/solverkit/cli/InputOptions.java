package dev.solverkit.cli;

import dev.solverkit.Job;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a problem's inputs are like. */
public final class InputOptions {
    @Option(
            names = "--input-validator",
            paramLabel = "PROGRAM",
            description = "A .ctd file, or a program that reads an input and exits with 0 or 42 if it is legal.")
    @Nullable
    String validator;

    @Option(
            names = "--tests",
            paramLabel = "PATH",
            description =
                    "The problem's tests, by default tests/ beside a source. A package also brings its rules and programs.")
    @Nullable
    Path tests;

    @Option(
            names = "--bounds",
            paramLabel = "TEXT",
            description =
                    "The statement's bounds, such as '1 <= n <= 2e5, 1 <= a <= 10^9', with the names that 'solver inputs' prints.")
    @Nullable
    String bounds;

    @Mixin
    StatementOption statement = new StatementOption();

    public void applyTo(Job job) {
        statement.applyTo(job);
        Optional.ofNullable(bounds).ifPresent(job::bounds);
        Optional.ofNullable(validator).ifPresent(job::inputValidator);
        Optional.ofNullable(tests).ifPresent(job::tests);
    }

    /** Returns these options as they were given. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        words.addAll(validator == null ? List.of() : List.of("--input-validator", validator));
        words.addAll(tests == null ? List.of() : List.of("--tests", tests.toString()));
        words.addAll(bounds == null ? List.of() : List.of("--bounds", bounds));
        words.addAll(statement.words());
        return words;
    }
}
