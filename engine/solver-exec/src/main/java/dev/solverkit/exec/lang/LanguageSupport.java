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

/** What the data of a language cannot say. A language names its own with the key {@code support}. */
public interface LanguageSupport {

    /** Returns the program in a source, if SolverKit runs the language itself. */
    default Optional<Build> interpret(String name, Path source) throws IOException {
        return Optional.empty();
    }

    /** Tells whether a generator in it can take its randomness from a recipe. */
    default boolean canSupplyRandomness(Language language) {
        return !language.words("draws").isEmpty();
    }

    /** Changes a generator's new build so that it does. */
    default void supplyRandomness(Path out) throws IOException {}

    /** Returns the command that starts such a generator. */
    default List<String> withRandomness(RunCommand command, Scratch scratch) throws IOException {
        return command.words();
    }

    /** Returns what can run the program from a process that is warm already, if anything can. */
    default Optional<WarmHost> host(RunCommand command, Platform platform, Scratch scratch) throws IOException {
        return Optional.empty();
    }
}
