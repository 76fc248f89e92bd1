package dev.solverkit.exec.program;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.SourceMark;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Running;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The source files of one program, on disk.
 *
 * @param root the folder in which the compiler runs
 * @param files the sources, relative to the root
 * @param named the source that the user named, unless they gave a folder
 * @param libraries more folders of sources
 */
public record SourceTree(Path root, Language language, List<Path> files, Optional<Path> named, List<Path> libraries) {
    public static final int MAX_ENTRIES = 10_000;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern IGNORED_NAMES = Pattern.compile("\\..*|tests?|target|node_modules|__pycache__");

    /** Returns the sources of a user's file or folder. */
    public static SourceTree of(Path fileOrFolder, Language language, List<Path> libraries) throws IOException {
        Path path = fileOrFolder.toAbsolutePath();
        List<Path> absolute = libraries.stream().map(Path::toAbsolutePath).toList();
        if (Files.isDirectory(path)) {
            return ofFolder(path.toRealPath(), language, Optional.empty(), absolute)
                    .withoutBundles();
        }
        Path name = requireNonNull(path.getFileName());
        return new SourceTree(
                requireNonNull(path.getParent()).toRealPath(), language, List.of(name), Optional.of(name), absolute);
    }

    /**
     * Leaves out files from {@code solver bundle}. A bundle is a copy of the other sources, and would define everything
     * twice.
     */
    private SourceTree withoutBundles() throws IOException {
        List<Path> own = new ArrayList<>();
        for (Path file : files) {
            if (!SourceMark.isOn(root.resolve(file), "bundle")) {
                own.add(file);
            }
        }
        return own.isEmpty() ? this : new SourceTree(root, language, own, named, libraries);
    }

    /**
     * Returns the source root of a Java file, if the file lies in the folders of its package, and then the file's own
     * folder.
     */
    public static List<Path> rootsOf(Path file) throws IOException {
        Matcher declared = PACKAGE.matcher(Text.decode(Files.readAllBytes(file)));
        Path own = requireNonNull(file.getParent());
        if (!declared.find() || !own.endsWith(declared.group(1).replace('.', '/'))) {
            return List.of(own);
        }
        Path top = own;
        for (int level = declared.group(1).split("\\.").length; level > 0; level--) {
            top = requireNonNull(top.getParent());
        }
        return List.of(top, own);
    }

    /** Returns the files below a folder that may belong to a program, relative to that folder. */
    static List<Path> filesIn(Path folder) throws IOException {
        return filesInSmall(folder)
                .orElseThrow(() -> new UsageException(
                        "a program's folder may hold " + MAX_ENTRIES + " files, but " + folder + " holds more"));
    }

    /** Does as {@link #filesIn}, but returns none if there are too many files. */
    public static Optional<List<Path>> filesInSmall(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Deque<Path> left = new ArrayDeque<>(Folders.list(folder));
        for (int seen = 0; !left.isEmpty(); seen++) {
            Path entry = left.removeFirst();
            if (seen > MAX_ENTRIES) {
                return Optional.empty();
            } else if (IGNORED_NAMES
                            .matcher(String.valueOf(entry.getFileName()))
                            .matches()
                    || Scratch.isScratchFolder(entry)
                    || !Files.isReadable(entry)) {
                continue;
            }
            if (Files.isDirectory(entry)) {
                left.addAll(Folders.list(entry));
            } else if (Files.isRegularFile(entry)) {
                files.add(folder.relativize(entry));
            }
        }
        return Optional.of(files);
    }

    /** Copies the sources to a new folder, and adds other files, which replace any of the same name. */
    public SourceTree with(Map<String, ByteSource> included, Path folder) throws IOException {
        for (Path file : named.isPresent() ? files : filesIn(root)) {
            copy(() -> Files.newInputStream(root.resolve(file)), folder.resolve(file));
        }
        copy(included, folder);
        return ofFolder(folder, language, named, libraries);
    }

    /** Copies a package's program to a new folder that is named after it, since a generator may take its seed from that name. */
    public static Path copyProgram(String program, Map<String, ByteSource> files, Scratch scratch) throws IOException {
        String name = program.replaceFirst(".*/", "");
        Path folder = Files.createDirectory(
                scratch.newBuildFolder().resolve(name.matches("\\w[\\w.-]{0,99}\\w|\\w") ? name : "program"));
        Running.writeExecutables(() -> copy(files, folder));
        return folder;
    }

    /** Writes files into a folder, replacing any that are there. */
    public static void copy(Map<String, ByteSource> files, Path folder) throws IOException {
        for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey()).normalize();
            if (!target.startsWith(folder)) {
                throw new UsageException("the package holds " + file.getKey() + ", which leaves its folder");
            }
            copy(file.getValue(), target);
        }
    }

    /** Returns the file at which the program starts, for a language whose command needs one. */
    public Path entry(String program) {
        return language.words("entry").stream()
                .map(Path::of)
                .filter(files::contains)
                .findFirst()
                .or(() -> named)
                .or(() -> Optional.of(files.get(0)).filter(only -> files.size() == 1))
                .orElseThrow(
                        () -> new UsageException(program + " holds several " + language.name() + " files, and none is "
                                + String.join(" or ", language.words("entry")) + ". Name the one to start"));
    }

    /** Returns a path as a word that no compiler mistakes for an option. */
    public static String asWord(Path file) {
        return (file.toString().matches("(?s)[-@].*") ? "./" : "") + file;
    }

    public static SourceTree ofFolder(Path root, Language language, Optional<Path> named, List<Path> libraries)
            throws IOException {
        return new SourceTree(
                root,
                language,
                filesIn(root).stream().filter(language::isSource).toList(),
                named,
                libraries);
    }

    private static void copy(ByteSource source, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (InputStream in = source.open()) {
            Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
        }
        // With a new time, the copy would look like an edit during the build, and the build would not be cached.
        Files.setLastModifiedTime(target, FileTime.fromMillis(0));
    }
}
