package dev.solverkit.exec.program;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the files of a {@link Program.Source} are: on the user's disk, or in a problem package, which may be a zip. */
public sealed interface SourceFiles {
    /**
     * The files as they lie on disk, ready for the compiler.
     *
     * @param cacheName tells this program from others in the build cache
     * @param needsOwnFolder whether the program must start in the folder of its sources, and not in an empty one
     */
    record Staged(SourceTree tree, String cacheName, boolean needsOwnFolder) {}

    /** Returns the file or folder, unless the files are in a package. */
    Optional<Path> place();

    /** Returns the files that were named one by one: all those of a package's program, or the user's single file. A folder names none. */
    Map<String, ByteSource> named();

    /**
     * Puts the files where a compiler can read them.
     *
     * @param source the program that these files belong to
     * @param included more files, such as a grader, which replace any of the same name
     */
    Staged stage(Program.Source source, Map<String, ByteSource> included, Scratch scratch) throws IOException;

    /** A user's file or folder. It is compiled where it lies, unless other files have to join it. */
    record OnDisk(Path path) implements SourceFiles {
        @Override
        public Optional<Path> place() {
            return Optional.of(path);
        }

        @Override
        public Map<String, ByteSource> named() {
            return Files.isRegularFile(path)
                    ? Map.of(String.valueOf(path.getFileName()), () -> Files.newInputStream(path))
                    : Map.of();
        }

        @Override
        public Staged stage(Program.Source source, Map<String, ByteSource> included, Scratch scratch)
                throws IOException {
            for (String name : named().keySet()) {
                if (included.containsKey(name)) {
                    throw new UsageException("the package adds its own " + name
                            + " to each solution, which would replace yours. Rename your file");
                }
            }
            SourceTree own =
                    SourceTree.of(path, withIncludePath(source.language(), source.libraries()), source.libraries());
            return new Staged(
                    included.isEmpty() ? own : own.with(included, scratch.newBuildFolder()),
                    own.root().toString(),
                    !included.isEmpty() || own.named().isEmpty());
        }

        /** Adds a flag such as {@code -I} to the compiler's command for each library that is a folder. */
        private static Language withIncludePath(Language language, List<Path> libraries) {
            List<String> flags = new ArrayList<>();
            for (Path library : libraries) {
                if (Files.isDirectory(library)) {
                    String folder = library.toAbsolutePath().normalize().toString();
                    flags.addAll(language.command("include", Map.of("folder", List.of(folder))));
                }
            }
            return language.adding("compiler", flags);
        }
    }

    /**
     * The files of a program in a package. The program is built and run in a copy of them.
     *
     * @param files by their names in the program's own folder
     * @param entry the file at which the program starts, if that is not the language's usual one
     */
    record InPackage(Map<String, ByteSource> files, Optional<String> entry) implements SourceFiles {
        @Override
        public Optional<Path> place() {
            return Optional.empty();
        }

        @Override
        public Map<String, ByteSource> named() {
            return files;
        }

        @Override
        public Staged stage(Program.Source source, Map<String, ByteSource> included, Scratch scratch)
                throws IOException {
            Language language = source.language();
            Path copy = SourceTree.copyProgram(source.name(), files, scratch);
            SourceTree.copy(included, copy);
            boolean isSelfContained = included.isEmpty()
                    && (files.size() == 1 || !language.words("build").isEmpty())
                    && files.keySet().stream()
                            .map(Path::of)
                            .allMatch(file -> language.isSource(file) || language.isSibling(file));
            return new Staged(
                    SourceTree.ofFolder(copy, language, entry.map(Path::of), List.of()),
                    Fingerprint.ofFolder(copy),
                    !isSelfContained);
        }
    }

    /**
     * A block of a Markdown file. It is built from a copy.
     *
     * @param code the block after as many empty lines as precede it in the document, so that errors have the document's line numbers
     */
    record InDocument(Path document, int line, String fileName, String code) implements SourceFiles {
        @Override
        public Optional<Path> place() {
            return Optional.of(document);
        }

        @Override
        public Map<String, ByteSource> named() {
            return Map.of(fileName, ByteSource.of(code));
        }

        @Override
        public Staged stage(Program.Source source, Map<String, ByteSource> included, Scratch scratch)
                throws IOException {
            return new InPackage(named(), Optional.of(fileName)).stage(source, included, scratch);
        }
    }
}
