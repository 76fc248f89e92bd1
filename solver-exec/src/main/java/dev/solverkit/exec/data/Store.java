package dev.solverkit.exec.data;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;

/**
 * Keeps what can be made again, and drops what was used longest ago. An entry is a file or a folder whose name starts with a
 * {@link Fingerprint}. It never touches anything else in its folder.
 *
 * @param minEntryBytes each entry counts as at least this, which keeps their number small
 */
public record Store(Path folder, long maxBytes, long minEntryBytes) {
    private static final Pattern ENTRY = Pattern.compile("\\.?(\\p{XDigit}{16}){1,2}(\\.\\w+)*");

    /** Returns where an entry is, or would be, and notes that it is in use. */
    public Path use(String name) {
        Path entry = folder.resolve(name);
        entry.toFile().setLastModified(System.currentTimeMillis());
        return entry;
    }

    /** Writes a file, which another run sees whole or not at all. The last of some is followed by {@link #evict}. */
    public void put(String name, WholeFile.Contents contents) throws IOException {
        WholeFile.write(Folders.createPrivate(folder).resolve(name), contents, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns an entry that is a folder, which it makes if that is not there. */
    public Path openFolder(String name) throws IOException {
        Path entry = Folders.createPrivate(use(name)).toRealPath();
        evict();
        return entry;
    }

    /** Drops what does not fit. The newest stays, however large it is. */
    public void evict() throws IOException {
        long bytes = 0;
        for (Path entry : Folders.listNewestFirst(folder)) {
            if (ENTRY.matcher(String.valueOf(entry.getFileName())).matches()) {
                boolean isNewest = bytes == 0;
                long inside = Folders.listIfReadable(entry).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum();
                bytes += Math.max(minEntryBytes, entry.toFile().length() + inside);
                if (bytes > maxBytes && !isNewest) {
                    Folders.delete(entry);
                }
            }
        }
    }
}
