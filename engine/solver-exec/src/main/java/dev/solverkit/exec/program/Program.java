package dev.solverkit.exec.program;

import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Anything that can be run on an input.
 *
 * <p>A source, a jar or a command can play any role, such as solution, generator or checker. A plugin has only the
 * roles of its interfaces, and cannot take part in an interactive problem.
 */
public sealed interface Program
        permits Program.Plugin, Program.Source, Program.Scripted, Program.Jar, Program.Command, CompileError, Unusable {
    /** Returns the name by which the user gave the program. */
    String name();

    /** Returns the program's file or folder, if the user named one. */
    default Optional<Path> place() {
        return Optional.empty();
    }

    /** Tells whether the program is a block of a Markdown file, which is then its place. */
    default boolean isInDocument() {
        return this instanceof Source source && source.files() instanceof SourceFiles.InDocument;
    }

    /** Describes the program for a message, as in "the generator gen.py". */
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

    /**
     * Source code in one language.
     *
     * @param libraries folders of sources and headers that the program may use, or jars
     */
    record Source(String name, SourceFiles files, Language language, List<String> arguments, List<Path> libraries)
            implements Program {
        /** Returns a user's file or folder, with no arguments and no libraries. */
        public static Source at(String name, Path path, Language language) {
            return new Source(name, new SourceFiles.OnDisk(path), language, List.of(), List.of());
        }

        /** Returns a program of a package. The parameters are those of {@link SourceFiles.InPackage}. */
        public static Source inPackage(
                String name, Map<String, ByteSource> files, Language language, Optional<String> entry) {
            return new Source(name, new SourceFiles.InPackage(files, entry), language, List.of(), List.of());
        }

        public Source with(Language other) {
            return new Source(name, files, other, arguments, libraries);
        }

        @Override
        public Optional<Path> place() {
            return files.place();
        }
    }

    /**
     * A folder in a package that brings its own {@code build} or {@code run} script, and so has no language.
     *
     * @param files by their names in that folder
     */
    record Scripted(String name, Map<String, ByteSource> files) implements Program {}

    /** A jar with a main class. */
    record Jar(String name, Path path, List<String> arguments) implements Program {
        @Override
        public Optional<Path> place() {
            return Optional.of(path);
        }
    }

    /** An executable with its arguments. No shell interprets them. */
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
