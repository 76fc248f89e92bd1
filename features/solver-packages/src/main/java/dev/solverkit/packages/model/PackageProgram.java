package dev.solverkit.packages.model;

import dev.solverkit.exec.program.Language;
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
        return packaged()
                .flatMap(packaged -> language(languageId)
                        .map(language -> language.with("compiler", change.apply(compiler(language))))
                        .map(changed -> of(
                                new Program.Packaged(name, packaged.files(), Optional.of(changed), packaged.entry()))))
                .orElse(this);
    }

    /** Returns the interpreter of a Python program, on which its time depends more than on anything else. */
    public Optional<String> interpreter() {
        return language("python3")
                .flatMap(language -> language.values().getOrDefault("run", List.of()).stream()
                        .flatMap(word -> word.equals("{compiler}") ? compiler(language).stream() : Stream.of(word))
                        .findFirst());
    }

    private Optional<Language> language(String id) {
        return packaged()
                .flatMap(Program.Packaged::language)
                .filter(language -> language.id().equals(id));
    }

    private Optional<Program.Packaged> packaged() {
        return program.filter(Program.Packaged.class::isInstance).map(Program.Packaged.class::cast);
    }

    private static List<String> compiler(Language language) {
        return language.values().getOrDefault("compiler", List.of());
    }
}
