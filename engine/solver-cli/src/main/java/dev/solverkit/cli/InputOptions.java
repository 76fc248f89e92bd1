package dev.solverkit.cli;

import dev.solverkit.Services;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    public Optional<Path> tests() {
        return Optional.ofNullable(tests);
    }

    /** Returns the validator, with the programs that other options have named. */
    Helpers helpers(Optional<Program> generator, Optional<Program> reference, Programs programs) throws IOException {
        return new Helpers(
                generator,
                reference,
                validator == null ? Optional.empty() : Optional.of(programs.validator(validator)),
                Optional.empty());
    }

    /** Returns them as they were given. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        words.addAll(validator == null ? List.of() : List.of("--input-validator", validator));
        words.addAll(tests == null ? List.of() : List.of("--tests", tests.toString()));
        return words;
    }

    /** Returns the problem that the options of a command without a reference state. */
    public Problem stated(GeneratorOptions making, Programs programs) throws IOException {
        return Problem.stated(Rules.UNSTATED, helpers(making.generator(programs), Optional.empty(), programs));
    }

    /** Reads the problem at some place, if there is one. */
    public static Problem problemAt(Optional<Path> place, Services services) throws IOException {
        return place.isEmpty() ? Problem.UNSTATED : services.formats().read(place.get(), services.toolchain());
    }
}
