package dev.solverkit.exec.lang;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.warm.WarmHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The code that a language needs beyond its lines in {@code languages.properties}. The key {@code support} selects it.
 */
public interface LanguageSupport {

    /** Returns the built program, if SolverKit interprets this language itself. */
    default Optional<Build> interpret(String name, Path source) throws IOException {
        return Optional.empty();
    }

    /** Tells whether a generator in this language can take its random numbers from a recipe. */
    default boolean canSupplyRandomness(Language language) {
        return !language.words("draws").isEmpty();
    }

    /** Changes a generator's new build so that it takes its random numbers from a recipe. */
    default void supplyRandomness(Path out) throws IOException {}

    /** Returns the command that starts a generator whose random numbers are supplied. */
    default List<String> withRandomness(RunCommand command, Scratch scratch) throws IOException {
        return command.words();
    }

    /** Returns a way to run the program in a warm process, if the language has one. */
    default Optional<WarmHost> host(RunCommand command, Platform platform, Scratch scratch) throws IOException {
        return Optional.empty();
    }
}
