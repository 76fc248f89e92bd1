package dev.solverkit.exec.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.UsageException;
import java.util.Arrays;

/**
 * Rejects a source that is not UTF-8. A compiler would replace the other bytes with U+FFFD, and so change what the
 * program prints.
 */
public final class Encoding {
    private Encoding() {}

    /**
     * Checks a source in a language whose comments look like Java's.
     *
     * @throws UsageException if it has bytes that are not UTF-8 outside a comment
     */
    public static void requireUtf8(String name, byte[] source) {
        String text = new String(source, UTF_8);
        if (Arrays.equals(text.getBytes(UTF_8), source)) {
            return;
        }
        String masked = JavaText.masked(text);
        for (int at = text.indexOf('\uFFFD'); at >= 0; at = text.indexOf('\uFFFD', at + 1)) {
            if (masked.charAt(at) != JavaText.COMMENT) {
                long line = text.substring(0, at + 1).lines().count();
                throw new UsageException(name + ", line " + line + ": the text is not UTF-8. Save the file as UTF-8");
            }
        }
    }
}
