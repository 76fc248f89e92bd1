package dev.solverkit.packages.model;

import dev.solverkit.exec.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A program of a package.
 *
 * @param name its path there
 * @param program none if it cannot be run on this machine
 * @param lack why not
 */
public record PackageProgram(String name, Optional<Program> program, String lack) {
    public static PackageProgram of(Program program) {
        return new PackageProgram(program.name(), Optional.of(program), "");
    }

    public static PackageProgram missing(String name, String lack) {
        return new PackageProgram(name, Optional.empty(), lack);
    }

    /** Returns it with other words for its compiler or interpreter, if it is in that language. */
    public PackageProgram withCompiler(String languageId, UnaryOperator<List<String>> change) {
        return sourceIn(languageId)
                .map(source -> of(source.with(source.language()
                        .with("compiler", change.apply(source.language().words("compiler"))))))
                .orElse(this);
    }

    /** Returns the interpreter of a Python program, on which its time depends more than on anything else. */
    public Optional<String> interpreter() {
        return sourceIn("python3")
                .map(Program.Source::language)
                .flatMap(language -> language.words("run").stream()
                        .flatMap(word ->
                                word.equals("{compiler}") ? language.words("compiler").stream() : Stream.of(word))
                        .findFirst());
    }

    private Optional<Program.Source> sourceIn(String languageId) {
        return program.filter(Program.Source.class::isInstance)
                .map(Program.Source.class::cast)
                .filter(source -> source.language().id().equals(languageId));
    }
}
