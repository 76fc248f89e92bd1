package dev.solverkit.core.program;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plan of a stand-in for a user's folder, in which relative paths work but test data is missing. What is small is
 * copied, so that a program cannot change the original, and the rest is linked.
 *
 * @param start where the folder itself lies in the stand-in, which has a few of its parents too
 * @param entries each folder before what it holds
 */
record Mirror(Path start, List<Entry> entries) {
    static final Mirror EMPTY = new Mirror(Path.of(""), List.of());

    private static final int PARENTS = 3;
    private static final int MAX_COPIED_FILES = 500;
    private static final long MAX_COPIED_BYTES = 64 * Limits.MEGABYTE;

    /** Many solutions read such a file instead of standard input if it is there. A judge has none. */
    private static final Pattern TEST_LIKE = Pattern.compile("(?is)(in|out)(put)?\\d*(\\.txt)?|.*\\.(in|inp|out|ans)");

    enum Kind {
        FOLDER,
        COPY,
        LINK
    }

    record Entry(Kind kind, Path name, Path original) {}

    /** A file that the command names is there even if it is test data, but only as a copy. */
    static Mirror of(Path folder, Set<Path> testFiles, String command) throws IOException {
        Path home = folder.toRealPath();
        Path top = home;
        for (int up = 0; up < PARENTS && top.getParent() != null && Files.isReadable(top.getParent()); up++) {
            top = top.getParent();
        }
        Planner planner = new Planner(top, home, testFiles, command);
        planner.addContents(top);
        return new Mirror(top.relativize(home), planner.entries);
    }

    private static final class Planner {
        private final Path top;
        private final Path home;
        private final Set<Path> testFiles;
        private final String command;

        /** The folders that cannot be links: they lead to the home or to test data. */
        private final Set<Path> opened = new HashSet<>();

        private final List<Entry> entries = new ArrayList<>();
        private int filesLeft = MAX_COPIED_FILES;
        private long bytesLeft = MAX_COPIED_BYTES;

        Planner(Path top, Path home, Set<Path> testFiles, String command) {
            this.top = top;
            this.home = home;
            this.testFiles = testFiles;
            this.command = command;
            open(home);
            testFiles.forEach(file -> open(file.getParent()));
        }

        private void open(@Nullable Path folder) {
            while (folder != null && opened.add(folder)) {
                folder = folder.getParent();
            }
        }

        /** Files come first, the smallest of them first, so that few are left to be linked. */
        void addContents(Path folder) throws IOException {
            List<Path> folders = new ArrayList<>();
            Map<Path, Long> files = new LinkedHashMap<>();
            for (Path entry : Folders.listIfReadable(folder)) {
                if (isTestData(entry)) {
                    if (command.contains(String.valueOf(entry.getFileName()))
                            && reserve(entry.toFile().length())) {
                        add(Kind.COPY, entry);
                    }
                } else if (Files.isDirectory(entry)) {
                    folders.add(entry);
                } else {
                    files.put(entry, entry.toFile().length());
                }
            }
            files.entrySet().stream().sorted(Map.Entry.comparingByValue()).forEach(file -> {
                boolean copied = folder.startsWith(home)
                        && Files.isRegularFile(file.getKey(), NOFOLLOW_LINKS)
                        && reserve(file.getValue());
                add(copied ? Kind.COPY : Kind.LINK, file.getKey());
            });
            for (Path inner : folders) {
                if (opened.contains(inner) || (folder.startsWith(home) && isSmall(inner))) {
                    add(Kind.FOLDER, inner);
                    addContents(inner);
                } else if (!opened.contains(real(inner))) {
                    add(Kind.LINK, inner);
                }
            }
        }

        private boolean isTestData(Path file) {
            return testFiles.contains(file)
                    || (Files.isSymbolicLink(file) && testFiles.contains(real(file)))
                    || (TEST_LIKE.matcher(String.valueOf(file.getFileName())).matches()
                            && Files.isRegularFile(file)
                            && !Files.isExecutable(file));
        }

        private boolean isSmall(Path folder) {
            if (Files.isSymbolicLink(folder)
                    || String.valueOf(folder.getFileName()).startsWith(".")) {
                return false;
            }
            try (Stream<Path> all = Files.walk(folder)) {
                return all.limit(filesLeft + 1L).count() <= filesLeft && reserve(0);
            } catch (IOException | UncheckedIOException e) {
                return false;
            }
        }

        /** Takes room for one more copy, if there is any. */
        private boolean reserve(long bytes) {
            if (filesLeft == 0 || bytes > bytesLeft) {
                return false;
            }
            filesLeft--;
            bytesLeft -= bytes;
            return true;
        }

        private void add(Kind kind, Path original) {
            entries.add(new Entry(kind, top.relativize(original), original));
        }

        private static Path real(Path path) {
            try {
                return path.toRealPath();
            } catch (IOException e) {
                return path;
            }
        }
    }
}
