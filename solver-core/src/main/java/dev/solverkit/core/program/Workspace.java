package dev.solverkit.core.program;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.data.Folders;
import dev.solverkit.core.process.Running;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program's private folder. It is laid out again whenever a run has changed it, so each run finds the same. */
final class Workspace implements Closeable {
    /** Folders get this time, so that even a change within the clock's tick shows. */
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    private final Path root;
    private final Mirror mirror;

    /** What the folders and the copies looked like when they were made. */
    private final Map<Path, String> stamps = new HashMap<>();

    Workspace(Path root, Mirror mirror) {
        this.root = root;
        this.mirror = mirror;
    }

    /** Undoes what the last run did, and returns the folder to start in. */
    Path reset() throws IOException {
        if (stamps.isEmpty()
                || !stamps.entrySet().stream().allMatch(made -> made.getValue().equals(stamp(made.getKey())))) {
            Folders.empty(root);
            Running.whileNoneStarts(this::layOut);
        }
        return root.resolve(mirror.start());
    }

    /** Returns the names that the last run added to the folder that it started in. */
    List<String> newFiles() {
        Set<Path> known = mirror.entries().stream().map(Mirror.Entry::name).collect(toSet());
        return Stream.of(
                        requireNonNullElse(root.resolve(mirror.start()).toFile().list(), new String[0]))
                .filter(name -> !known.contains(mirror.start().resolve(name)))
                .sorted()
                .toList();
    }

    @Override
    public void close() throws IOException {
        Folders.delete(root);
    }

    private void layOut() throws IOException {
        List<Path> made = new ArrayList<>(List.of(root));
        for (Mirror.Entry entry : mirror.entries()) {
            Path target = root.resolve(entry.name());
            try {
                switch (entry.kind()) {
                    case FOLDER -> made.add(Files.createDirectory(target));
                    case COPY -> made.add(Files.copy(entry.original(), target, StandardCopyOption.COPY_ATTRIBUTES));
                    case LINK -> Files.createSymbolicLink(target, entry.original());
                }
            } catch (FileSystemException e) {
                // The program could not have read it either, or this is Windows, which lets few users make links.
                if (Files.isReadable(entry.original()) && entry.kind() != Mirror.Kind.LINK) {
                    throw e;
                }
            }
        }
        stamps.clear();
        for (Path path : made) {
            if (Files.isDirectory(path)) {
                Files.setLastModifiedTime(path, LONG_AGO);
            }
            stamps.put(path, stamp(path));
        }
    }

    private static String stamp(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            return file.size() + " " + file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " "
                    + Files.isExecutable(path);
        } catch (IOException e) {
            return "gone";
        }
    }
}
