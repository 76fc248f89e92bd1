package dev.solverkit.packages.model;

import dev.solverkit.exec.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A program of a package, which may be missing or have no compiler on this machine.
 *
 * @param name its path in the package
 * @param runnable the program, unless it cannot be run
 * @param reason why it cannot be run
 */
public record PackageProgram(String name, Optional<Program> runnable, Optional<String> reason) {
    public static PackageProgram of(Program program) {
        return new PackageProgram(program.name(), Optional.of(program), Optional.empty());
    }

    public static PackageProgram missing(String name, String reason) {
        return new PackageProgram(name, Optional.empty(), Optional.of(reason));
    }

    /** Returns the reason, for a program that is known not to be runnable. */
    public String whyMissing() {
        return reason.orElseThrow();
    }

    /** Returns the program with a changed compiler or interpreter command, if it is in the given language. */
    public PackageProgram withCompiler(String languageId, UnaryOperator<List<String>> change) {
        return sourceIn(languageId)
                .map(source -> of(source.with(source.language()
                        .with("compiler", change.apply(source.language().words("compiler"))))))
                .orElse(this);
    }

    /** Returns the interpreter of a Python program, which decides its speed more than anything else. */
    public Optional<String> interpreter() {
        return sourceIn("python3")
                .map(Program.Source::language)
                .flatMap(language -> language.words("run").stream()
                        .flatMap(word ->
                                word.equals("{compiler}") ? language.words("compiler").stream() : Stream.of(word))
                        .findFirst());
    }

    private Optional<Program.Source> sourceIn(String languageId) {
        return runnable.filter(Program.Source.class::isInstance)
                .map(Program.Source.class::cast)
                .filter(source -> source.language().id().equals(languageId));
    }
}
