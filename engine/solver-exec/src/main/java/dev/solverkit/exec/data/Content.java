package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An input or an output: in memory if it is small, and otherwise in a scratch file. */
public final class Content {
    public static final int MAX_IN_MEMORY = 1 << 20;
    public static final Content EMPTY = new Content(new byte[0], null);

    private final byte[] bytes;
    private final @Nullable Path file;

    Content(byte[] bytes, @Nullable Path file) {
        this.bytes = bytes;
        this.file = file;
    }

    /** Wraps an existing file of any size, without copying it. */
    public static Content ofFile(Path file) {
        return new Content(new byte[0], file.toAbsolutePath());
    }

    public InputStream open() throws IOException {
        return file == null ? new ByteArrayInputStream(bytes) : Files.newInputStream(file);
    }

    public boolean isInMemory() {
        return file == null;
    }

    public long size() {
        return file == null ? bytes.length : file.toFile().length();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Returns all the bytes. Use it only for content that is known to fit in memory. */
    public byte[] readAll() throws IOException {
        return file == null ? bytes.clone() : Files.readAllBytes(file);
    }

    public boolean hasSameBytesAs(Content other) throws IOException {
        return size() == other.size()
                && (file != null && other.file != null
                        ? Files.mismatch(file, other.file) < 0
                        : Arrays.equals(readAll(), other.readAll()));
    }

    /** Returns the first megabyte as text. */
    public String text() throws IOException {
        try (InputStream in = open()) {
            return new String(in.readNBytes(MAX_IN_MEMORY), UTF_8);
        }
    }

    /** Copies the content to a file that does not exist yet. */
    public void copyTo(Path target) throws IOException {
        try (InputStream in = open()) {
            Files.copy(in, target);
        }
    }

    /** Returns this content if it is in memory. Otherwise copies it over the target, and returns the copy. */
    public Content copyIfFile(Path target) throws IOException {
        if (file == null) {
            return this;
        }
        return ofFile(Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING));
    }

    /** Returns a file with this content. Content in memory is first written to the spare path. */
    public Path asFile(Path spare) throws IOException {
        if (file != null) {
            return file;
        }
        // Creating a file is slow, and so is emptying one, which some file systems then flush to disk.
        // A program may have locked the last file, or replaced it with a symbolic link.
        if (!Files.isRegularFile(spare, NOFOLLOW_LINKS) || !Files.isWritable(spare) || !Files.isReadable(spare)) {
            Folders.delete(spare);
        }
        try (SeekableByteChannel out =
                Files.newByteChannel(spare, StandardOpenOption.CREATE, StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
            Channels.newOutputStream(out).write(bytes);
            out.truncate(bytes.length);
        }
        return spare;
    }

    /** Serialises the content for another process on this machine, as its bytes or as its file's path. */
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(file == null ? "" : file.toString());
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static Content readFrom(DataInputStream in) throws IOException {
        String file = in.readUTF();
        return new Content(in.readNBytes(in.readInt()), file.isEmpty() ? null : Path.of(file));
    }
}
