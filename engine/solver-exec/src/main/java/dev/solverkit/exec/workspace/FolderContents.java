package dev.solverkit.exec.workspace;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.ShellWords;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The planned contents of a private folder. It undoes whatever a run has changed, so that every run finds the same
 * files.
 */
final class FolderContents {
    /** Folders get this modification time, so that even a change within one clock tick shows. */
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    private static final Class<? extends BasicFileAttributes> ATTRIBUTES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix")
                    ? PosixFileAttributes.class
                    : BasicFileAttributes.class;

    enum Kind {
        FOLDER,

        /** A folder whose contents are never cleared. */
        KEPT_FOLDER,
        COPY,

        /** A script that starts the original. */
        FORWARD,

        /** A link to a user's file or folder that the program may change. */
        LINK
    }

    private record Entry(Kind kind, Path original) {}

    private final Path root;

    /** Sorted, so that each folder comes before its contents. */
    private final Map<Path, Entry> entries = new TreeMap<>();

    /** The attributes of each entry when it was created. */
    private final Map<Path, List<Object>> stamps = new HashMap<>();

    FolderContents(Path root) {
        this.root = root;
        entries.put(root, new Entry(Kind.FOLDER, root));
    }

    /** Adds an entry to the plan, with the folders that lead to it. */
    void add(Path place, Kind kind, Path original) {
        entries.putIfAbsent(place, new Entry(kind, original));
        for (Path above = place; !above.equals(root); above = requireNonNull(above.getParent())) {
            entries.putIfAbsent(above, new Entry(Kind.FOLDER, above));
        }
    }

    boolean has(Path place) {
        return entries.containsKey(place);
    }

    void restore() throws IOException {
        if (!entries.keySet().stream().allMatch(this::isUnchanged)) {
            Running.writeExecutables(this::repair);
        }
    }

    /**
     * Copies back each file that replaced one of our links. A program that saves by renaming does that, and the change
     * must still reach the original.
     */
    void copyBackSaved() throws IOException {
        for (Map.Entry<Path, Entry> entry : entries.entrySet()) {
            Path place = entry.getKey();
            Path original = entry.getValue().original();
            if (entry.getValue().kind() == Kind.LINK
                    && isInside(place)
                    && Files.isRegularFile(place, NOFOLLOW_LINKS)
                    && Files.isRegularFile(original)) {
                try (OutputStream out = Files.newOutputStream(original)) {
                    Files.copy(place, out);
                }
            }
        }
    }

    private void repair() throws IOException {
        copyBackSaved();
        for (Map.Entry<Path, Entry> entry : entries.entrySet()) {
            if (!isUnchanged(entry.getKey()) && isInside(entry.getKey())) {
                create(entry.getKey(), entry.getValue());
            }
        }
        for (Map.Entry<Path, Entry> entry : entries.entrySet()) {
            if (entry.getValue().kind() == Kind.FOLDER
                    && Folders.real(entry.getKey()).startsWith(root)) {
                Files.setLastModifiedTime(entry.getKey(), LONG_AGO);
            }
            stamps.put(entry.getKey(), stamp(entry.getKey()));
        }
    }

    /**
     * Tells whether a path is really in the private folder. Nothing is ever created or deleted through a link, which
     * leads to the user's own files.
     */
    private boolean isInside(Path place) {
        return place.equals(root)
                || Folders.real(requireNonNull(place.getParent())).startsWith(root);
    }

    /** An existing folder is emptied and not recreated, since it may be the working folder of a warm process. */
    private void create(Path place, Entry entry) throws IOException {
        boolean isFolder = entry.kind() == Kind.FOLDER || entry.kind() == Kind.KEPT_FOLDER;
        if (isFolder && Files.isDirectory(place, NOFOLLOW_LINKS)) {
            Folders.empty(place, inner -> entry.kind() == Kind.KEPT_FOLDER || has(inner));
            return;
        }
        Folders.delete(place);
        try {
            switch (entry.kind()) {
                case FOLDER, KEPT_FOLDER -> Files.createDirectory(place);
                case COPY -> Files.copy(entry.original(), place, StandardCopyOption.COPY_ATTRIBUTES);
                case FORWARD ->
                    Files.writeString(
                                    place,
                                    "#!/bin/sh\nexec "
                                            + ShellWords.join(
                                                    List.of(entry.original().toString())) + " \"$@\"\n")
                            .toFile()
                            .setExecutable(true);
                case LINK -> Files.createSymbolicLink(place, entry.original());
            }
        } catch (FileSystemException e) {
            if (entry.kind() == Kind.LINK) {
                // Windows lets few users make links.
                throw new UsageException(
                        "cannot link to " + entry.original() + ", so let the program name it by its absolute path", e);
            } else if (isFolder || Files.exists(entry.original())) {
                throw e;
            }
        }
    }

    boolean isUnchanged(Path place) {
        return stamp(place).equals(stamps.get(place));
    }

    private List<Object> stamp(Path place) {
        try {
            BasicFileAttributes file = Files.readAttributes(place, ATTRIBUTES, NOFOLLOW_LINKS);
            Object rights = file instanceof PosixFileAttributes posix ? posix.permissions() : Set.of();
            return requireNonNull(entries.get(place)).kind() == Kind.KEPT_FOLDER
                    ? List.of(file.isDirectory(), rights)
                    : List.of(file.isDirectory(), rights, file.size(), file.lastModifiedTime());
        } catch (IOException gone) {
            return List.of();
        }
    }
}
