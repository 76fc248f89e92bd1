package dev.solverkit.exec.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * A folder of cache entries with a size limit, which evicts the least recently used.
 *
 * <p>An entry is a file or a folder whose name starts with a {@link Fingerprint}. Nothing else in the folder is ever
 * touched. Each file has a checksum beside it, so a damaged file counts as missing.
 *
 * @param minEntryBytes each entry counts as at least this large, which limits the number of entries
 */
public record Store(Path folder, long maxBytes, long minEntryBytes) {
    /** The ending of a checksum file. It holds the CRC-32 and the size, like the last eight bytes of a gzip file. */
    public static final String CHECKSUM = ".crc";

    private static final Pattern ENTRY = Pattern.compile("\\.?(\\p{XDigit}{16}){1,2}(\\.\\w+)*");

    /** Returns the path of an entry, whether or not it exists, and marks it as recently used. */
    public Path use(String name) {
        Path entry = folder.resolve(name);
        entry.toFile().setLastModified(System.currentTimeMillis());
        return entry;
    }

    /** Returns a file, if it exists and matches its checksum. */
    public Optional<Path> find(String name) {
        try {
            return Arrays.equals(Files.readAllBytes(use(name + CHECKSUM)), checksumOf(use(name)))
                    ? Optional.of(folder.resolve(name))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Writes a file atomically. It evicts nothing: call {@link #evict} for that. */
    public Path put(String name, WholeFile.Contents contents) throws IOException {
        Path file = Folders.createPrivate(folder).resolve(name);
        WholeFile.write(file, contents, StandardCopyOption.ATOMIC_MOVE);
        WholeFile.write(
                folder.resolve(name + CHECKSUM),
                sum -> Files.write(sum, checksumOf(file)),
                StandardCopyOption.ATOMIC_MOVE);
        return file;
    }

    /** Returns a folder entry as a store of its own. Its files are evicted together. */
    public Store inner(String name) {
        return new Store(use(name), maxBytes, 0);
    }

    /** Creates the store's folder, and evicts what does not fit. Returns none if the folder is not writable. */
    public Optional<Store> open() {
        try {
            Folders.createPrivate(folder);
            evict();
            return Files.isWritable(folder) ? Optional.of(this) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns a folder entry, and creates it if it is missing. */
    public Path openFolder(String name) throws IOException {
        Path entry = Folders.createPrivate(use(name)).toRealPath();
        evict();
        return entry;
    }

    /** Deletes the oldest entries that do not fit. The newest always stays, however large it is. */
    public void evict() throws IOException {
        long bytes = 0;
        for (Path entry : Folders.listNewestFirst(folder)) {
            if (ENTRY.matcher(String.valueOf(entry.getFileName())).matches()) {
                boolean isNewest = bytes == 0;
                bytes += Math.max(minEntryBytes, Folders.size(entry));
                if (bytes > maxBytes && !isNewest) {
                    Folders.delete(entry);
                }
            }
        }
    }

    private static byte[] checksumOf(Path file) throws IOException {
        CRC32 crc = new CRC32();
        try (FileChannel in = FileChannel.open(file)) {
            ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(in.size() + 1, 1 << 18));
            while (in.read(buffer.clear()) > 0) {
                crc.update(buffer.flip());
            }
            return ByteBuffer.allocate(Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt((int) crc.getValue())
                    .putInt((int) in.size())
                    .array();
        }
    }
}
