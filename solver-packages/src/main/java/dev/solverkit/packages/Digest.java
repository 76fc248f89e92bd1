package dev.solverkit.packages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.data.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Stands for what some files hold. */
final class Digest {
    private Digest() {}

    static String of(List<ByteSource> files) throws IOException {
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
}
