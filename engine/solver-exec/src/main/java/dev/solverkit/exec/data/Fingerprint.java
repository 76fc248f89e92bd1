package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Short hashes in hexadecimal, which serve as cache keys and file names. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Returns 128 bits of SHA-256 over the files' contents, which resists even deliberate collisions. */
    public static String of(List<ByteSource> files) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (ByteSource file : files) {
                try (InputStream in = new DigestInputStream(file.open(), digest)) {
                    digest.update((" " + in.transferTo(OutputStream.nullOutputStream()) + " ").getBytes(UTF_8));
                }
            }
            return HexFormat.of().formatHex(digest.digest(), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Returns two different CRCs as 64 bits, which is enough to notice an edit. A JVM that has just started would take
     * far longer to hash 400 headers with SHA-256.
     */
    public static String quick(byte[] bytes) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes);
        second.update(bytes);
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
    }

    /** Returns a secure fingerprint of the values' {@code toString}. */
    public static String ofValues(Object... values) {
        try {
            return of(Stream.of(values)
                    .map(value -> ByteSource.of(String.valueOf(value)))
                    .toList());
        } catch (IOException e) {
            throw new IllegalStateException("the texts are in memory", e);
        }
    }

    /** Returns a secure fingerprint of files and their names. */
    public static String ofNamed(Map<String, ByteSource> files) throws IOException {
        return of(new TreeMap<>(files)
                .entrySet().stream()
                        .flatMap(file -> Stream.of(ByteSource.of(file.getKey()), file.getValue()))
                        .toList());
    }

    /** Returns a secure fingerprint of all the files in a folder, which does not depend on where the folder is. */
    public static String ofFolder(Path folder) throws IOException {
        Map<String, ByteSource> named = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> named.put(folder.relativize(file).toString(), () -> Files.newInputStream(file)));
        }
        return ofNamed(named);
    }
}
