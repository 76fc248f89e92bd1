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
 * Keeps what can be made again, and drops what was used longest ago. An entry is a file or a folder whose name starts with a
 * {@link Fingerprint}. It never touches anything else in its folder. Beside each file lies its checksum, so a damaged file
 * counts as missing.
 *
 * @param minEntryBytes each entry counts as at least this, which keeps their number small
 */
public record Store(Path folder, long maxBytes, long minEntryBytes) {
    /** The ending of a checksum's file. That holds the CRC-32 and the size, as the last eight bytes of a gzip file do. */
    public static final String CHECKSUM = ".crc";

    private static final Pattern ENTRY = Pattern.compile("\\.?(\\p{XDigit}{16}){1,2}(\\.\\w+)*");

    /** Returns where an entry is, or would be, and notes that it is in use. */
    public Path use(String name) {
        Path entry = folder.resolve(name);
        entry.toFile().setLastModified(System.currentTimeMillis());
        return entry;
    }

    /** Returns a file, if it is there and whole. */
    public Optional<Path> find(String name) {
        try {
            return Arrays.equals(Files.readAllBytes(use(name + CHECKSUM)), checksumOf(use(name)))
                    ? Optional.of(folder.resolve(name))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Writes a file, which another run sees whole or not at all. It drops no other, which is left to {@link #evict}. */
    public Path put(String name, WholeFile.Contents contents) throws IOException {
        Path file = Folders.createPrivate(folder).resolve(name);
        WholeFile.write(file, contents, StandardCopyOption.ATOMIC_MOVE);
        WholeFile.write(
                folder.resolve(name + CHECKSUM),
                sum -> Files.write(sum, checksumOf(file)),
                StandardCopyOption.ATOMIC_MOVE);
        return file;
    }

    /** Returns an entry that is a folder as a store of its own. Its files are dropped together. */
    public Store inner(String name) {
        return new Store(use(name), maxBytes, 0);
    }

    /** Makes its folder, and drops what does not fit. Returns none if the folder cannot be written. */
    public Optional<Store> open() {
        try {
            Folders.createPrivate(folder);
            evict();
            return Files.isWritable(folder) ? Optional.of(this) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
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
