package dev.solverkit.exec.program;

import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.worker.Task;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Anything that can be run on an input. A source, a jar or a command can have any role. A plugin has those that its interfaces give it, and is never part of a dialogue. */
public sealed interface Program
        permits Program.Plugin, Program.Source, Program.Packaged, Program.Jar, Program.Command, CompileError, Unusable {
    /** Returns it as its user named it. */
    String name();

    /** Returns its file or folder, if a user named one. */
    default Optional<Path> place() {
        return Optional.empty();
    }

    /** Returns it for messages, in a role such as "generator". */
    default String in(String role) {
        return "the " + role + " " + name();
    }

    /** One method of a plugin's solver. */
    record Plugin(PluginSolver solver, Task task) implements Program {
        @Override
        public String name() {
            return solver.id();
        }

        @Override
        public String in(String role) {
            return "the " + (task == Task.BRUTE_FORCE ? "brute force" : role) + " of " + name();
        }

        @Override
        public Optional<Path> place() {
            return solver.plugin().source();
        }
    }

    /** A source file, or a folder of them. Java's may also use the sources in the libraries. */
    record Source(String name, Path path, Language language, List<String> arguments, List<Path> libraries)
            implements Program {
        @Override
        public Optional<Path> place() {
            return Optional.of(path);
        }
    }

    /**
     * A program in a package, which may be in a zip. It is built and run in a copy.
     *
     * @param files by their names in its own folder
     * @param language none if it has the scripts {@code build} or {@code run}
     * @param entry the file at which it starts, if that is not the language's usual one
     */
    record Packaged(String name, Map<String, ByteSource> files, Optional<Language> language, Optional<String> entry)
            implements Program {}

    /** A jar with a main class. */
    record Jar(String name, Path path, List<String> arguments) implements Program {
        @Override
        public Optional<Path> place() {
            return Optional.of(path);
        }
    }

    /** An executable with its arguments. No shell reads them. */
    record Command(String name, List<String> words) implements Program {
        @Override
        public Optional<Path> place() {
            return words.stream()
                    .filter(word -> new File(word).isFile())
                    .map(Path::of)
                    .reduce((first, last) -> last);
        }
    }
}
