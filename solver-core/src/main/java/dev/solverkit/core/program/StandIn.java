package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks the user's files of which a program gets copies: what it names, and then what else its folder holds, if that is little.
 * Test data is never among them. It takes about as long in a folder of any size.
 */
final class StandIn {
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
    private final String command;
    private final Room forNamed = new Room(SourceTree.MAX_ENTRIES, 1024);
    private final Room forOthers = new Room(500, 64);
    private final Set<Path> entries = new TreeSet<>();
    private boolean leftOut;

    StandIn(Belongings program, Set<Path> testFiles) {
        this.testFiles = testFiles;
        command = String.join(" ", program.words());
        List<Path> named =
                program.start().map(start -> named(start, program.words())).orElse(List.of());
        List<Path> files = Stream.concat(
                        program.modules().isPresent() ? program.sources().stream() : Stream.empty(),
                        named.stream().filter(this::isWantedFile))
                .toList();
        List<Path> folders = Stream.concat(named.stream().filter(Files::isDirectory), program.start().stream())
                .toList();
        List<Path> searched = Stream.concat(folders.stream(), files.stream().map(Path::getParent))
                .toList();
        program.modules()
                .<Collection<Path>>map(modules -> modules.usedBy(files, command, searched, this::isWantedFile))
                .orElse(files)
                .forEach(file -> add(file, forNamed));
        entries.addAll(folders);
        addContents(folders, program.ownsStart() ? forNamed : forOthers);
        leftOut |= program.modules().isPresent() && !program.sources().isEmpty() && !program.ownsStart();
    }

    /** Returns the files and folders, by their absolute paths. */
    Set<Path> entries() {
        return entries;
    }

    /** Tells whether a file that the program expects beside it may be missing. */
    boolean hasLeftOut() {
        return leftOut;
    }

    /** Returns what the words, or parts of them, name by a relative path. */
    private static List<Path> named(Path start, List<String> words) {
        return words.stream()
                .flatMap(word -> Stream.concat(Stream.of(word), BETWEEN_PATHS.splitAsStream(word)))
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
        String name = String.valueOf(file.getFileName());
        try {
            return Files.isRegularFile(file)
                    && Files.isReadable(file)
                    && !testFiles.contains(file)
                    && !testFiles.contains(file.toRealPath())
                    && (!TEST_LIKE.matcher(name).matches() || command.contains(name) || isProgram(file));
        } catch (IOException e) {
            return false;
        }
    }

    /** Only its name tells {@code a.out} from an answer on a disk where every file is executable. */
    private static boolean isProgram(Path file) {
        return file.endsWith("a.out") && Files.isExecutable(file);
    }
}
