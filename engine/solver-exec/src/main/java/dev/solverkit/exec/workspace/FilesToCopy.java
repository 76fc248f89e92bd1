package dev.solverkit.exec.workspace;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.SourceTree;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the user's files of which a program gets copies: first those that it names, and then the rest of its folder, if
 * that is small. Test data is never copied. The time that it takes does not depend on the size of the folder.
 */
final class FilesToCopy {
    /**
     * Many solutions read a file with such a name in place of standard input, if it exists. A judge has no such file.
     */
    private static final Pattern TEST_LIKE = Pattern.compile("(?is)(in|out)(put)?\\d*(\\.txt)?|.*\\.(in|inp|out|ans)");

    private static final Pattern BETWEEN_PATHS = Pattern.compile("[\\s'\"=:;,<>|&()*]+");

    /** A quota of files and folders, and of bytes. */
    private static final class Quota {
        private int entries;
        private long bytes;

        Quota(int entries, long megabytes) {
            this.entries = entries;
            bytes = megabytes * Limits.MEGABYTE;
        }

        boolean take(long size) {
            if (entries == 0 || size > bytes) {
                return false;
            }
            entries--;
            bytes -= size;
            return true;
        }
    }

    private final Set<Path> testFiles;
    private final Set<String> words;
    private final boolean isPackaged;
    private final ProgramFiles program;
    private final Quota forNamed = new Quota(SourceTree.MAX_ENTRIES, 1024);
    private final Quota forMentioned = new Quota(500, 256);
    private final Quota forOthers = new Quota(500, 64);
    private final Set<Path> entries = new TreeSet<>();
    private final List<Path> used;
    private boolean leftOut;

    /** A package's program keeps all its files, even those that are named like tests. */
    FilesToCopy(ProgramFiles program, Set<Path> testFiles, boolean isPackaged) {
        this.isPackaged = isPackaged;
        this.program = program;
        this.testFiles = testFiles;
        words = program.words().stream()
                .flatMap(word -> Stream.concat(Stream.of(word), BETWEEN_PATHS.splitAsStream(word)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Path> named = program.start().map(this::named).orElse(List.of());
        List<Path> files = Stream.concat(
                        program.modules().isPresent() ? program.sources().stream() : Stream.empty(),
                        named.stream().filter(this::isWantedFile))
                .toList();
        List<Path> folders = Stream.concat(named.stream().filter(Files::isDirectory), program.start().stream())
                .toList();
        List<Path> searched = Stream.concat(folders.stream(), files.stream().map(Path::getParent))
                .toList();
        files.forEach(file -> add(file, forNamed));
        // Other files get a smaller quota than modules, since a word may match a large file's name by chance.
        program.modules()
                .ifPresent(modules -> modules.usedBy(files, String.join(" ", words), searched, this::isWantedFile)
                        .forEach(file -> add(file, modules.isModule(file.toString()) ? forNamed : forMentioned)));
        used = Stream.concat(program.sources().stream(), entries.stream())
                .distinct()
                .toList();
        for (Path script :
                program.modules().isPresent() && !program.ownsStart() ? program.sources() : List.<Path>of()) {
            program.modules().get().below(requireNonNull(script.getParent())).stream()
                    .filter(this::isWantedFile)
                    .forEach(file -> add(file, forMentioned));
        }
        entries.addAll(folders);
        addContents(folders, program.ownsStart() ? forNamed : forOthers);
        leftOut |= program.modules().isPresent() && !program.sources().isEmpty() && !program.ownsStart();
    }

    /** Returns the absolute paths of the files and folders to copy. */
    Set<Path> entries() {
        return entries;
    }

    /** Returns the program's sources, and the files that it names. */
    List<Path> used() {
        return used;
    }

    /** Tells whether a file that the program expects beside it may be missing. */
    boolean hasLeftOut() {
        return leftOut;
    }

    /** Returns the existing paths that the command's words, or parts of them, name relative to the start. */
    private List<Path> named(Path start) {
        return words.stream()
                .filter(word -> !word.isEmpty() && !new File(word).isAbsolute())
                .map(word -> new File(start.toFile(), word))
                .filter(File::exists)
                .map(file -> file.toPath().normalize())
                .distinct()
                .toList();
    }

    /** Adds the contents of folders breadth first, and within a folder the smallest files first. */
    private void addContents(List<Path> folders, Quota quota) {
        for (Deque<Path> left = new ArrayDeque<>(folders); !left.isEmpty(); ) {
            Optional<List<Path>> listed = Folders.listIfFew(left.remove(), 2 * quota.entries);
            leftOut |= listed.isEmpty();
            List<Path> contents = listed.orElse(List.of());
            contents.stream()
                    .filter(this::isWantedFile)
                    .map(file -> Map.entry(file, file.toFile().length()))
                    .sorted(Map.Entry.comparingByValue())
                    .forEach(file -> add(file.getKey(), quota));
            for (Path inner : contents) {
                if (Files.isDirectory(inner) && !folders.contains(inner)) {
                    boolean isPlain = !String.valueOf(inner.getFileName()).startsWith(".");
                    leftOut |= !isPlain;
                    if (isPlain && add(inner, quota)) {
                        left.add(inner);
                    }
                }
            }
        }
    }

    private boolean add(Path entry, Quota quota) {
        if (entries.contains(entry)
                || quota.take(Files.isDirectory(entry) ? 0 : entry.toFile().length())) {
            entries.add(entry);
            return true;
        }
        leftOut = true;
        return false;
    }

    private boolean isWantedFile(Path file) {
        return Files.isRegularFile(file)
                && Files.isReadable(file)
                && !testFiles.contains(file)
                && !testFiles.contains(Folders.real(file))
                && !looksLikeATest(file)
                && !replacesStandardModule(file);
    }

    /**
     * A judge gets only the one file, so nothing beside it may shadow a standard module. A folder that is given as the
     * program keeps all its modules.
     */
    private boolean replacesStandardModule(Path file) {
        return !program.ownsStart()
                && program.modules()
                        .filter(modules ->
                                program.sources().stream().anyMatch(script -> modules.replacesStandard(file, script)))
                        .isPresent();
    }

    private boolean looksLikeATest(Path file) {
        String name = String.valueOf(file.getFileName());
        return !isPackaged
                && TEST_LIKE.matcher(name).matches()
                && words.stream().noneMatch(word -> new File(word).getName().equals(name))
                && FileKind.of(file) == FileKind.OTHER;
    }
}
