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
 * Picks the user's files of which a program gets copies: what it names, and then what else its folder holds, if that is little.
 * Test data is never among them. It takes about as long in a folder of any size.
 */
final class FilesToCopy {
    /** Many solutions read such a file instead of standard input if it is there. A judge has none. */
    private static final Pattern TEST_LIKE = Pattern.compile("(?is)(in|out)(put)?\\d*(\\.txt)?|.*\\.(in|inp|out|ans)");

    private static final Pattern BETWEEN_PATHS = Pattern.compile("[\\s'\"=:;,<>|&()*]+");

    /** Room for so many more files and folders, and bytes. */
    private static final class Room {
        private int entries;
        private long bytes;

        Room(int entries, long megabytes) {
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
    private final Room forNamed = new Room(SourceTree.MAX_ENTRIES, 1024);
    private final Room forMentioned = new Room(500, 256);
    private final Room forOthers = new Room(500, 64);
    private final Set<Path> entries = new TreeSet<>();
    private final List<Path> used;
    private boolean leftOut;

    /** A program of a package keeps all its files, whatever they are named. */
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
        // A word in a text may be the name of a large file by mere chance.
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

    /** Returns the files and folders, by their absolute paths. */
    Set<Path> entries() {
        return entries;
    }

    /** Returns the program's sources, and what it names. */
    List<Path> used() {
        return used;
    }

    /** Tells whether a file that the program expects beside it may be missing. */
    boolean hasLeftOut() {
        return leftOut;
    }

    /** Returns what the words, or parts of them, name by a relative path. */
    private List<Path> named(Path start) {
        return words.stream()
                .filter(word -> !word.isEmpty() && !new File(word).isAbsolute())
                .map(word -> new File(start.toFile(), word))
                .filter(File::exists)
                .map(file -> file.toPath().normalize())
                .distinct()
                .toList();
    }

    /** Goes level by level, and takes the smallest files of a folder first. */
    private void addContents(List<Path> folders, Room room) {
        for (Deque<Path> left = new ArrayDeque<>(folders); !left.isEmpty(); ) {
            Optional<List<Path>> listed = Folders.listIfFew(left.remove(), 2 * room.entries);
            leftOut |= listed.isEmpty();
            List<Path> contents = listed.orElse(List.of());
            contents.stream()
                    .filter(this::isWantedFile)
                    .map(file -> Map.entry(file, file.toFile().length()))
                    .sorted(Map.Entry.comparingByValue())
                    .forEach(file -> add(file.getKey(), room));
            for (Path inner : contents) {
                if (Files.isDirectory(inner) && !folders.contains(inner)) {
                    boolean isPlain = !String.valueOf(inner.getFileName()).startsWith(".");
                    leftOut |= !isPlain;
                    if (isPlain && add(inner, room)) {
                        left.add(inner);
                    }
                }
            }
        }
    }

    private boolean add(Path entry, Room room) {
        if (entries.contains(entry)
                || room.take(Files.isDirectory(entry) ? 0 : entry.toFile().length())) {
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

    /** A judge gets the one file alone. A folder that is given as the program keeps all its modules. */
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
