package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps the first and the last bytes of a stream of any length. The start is where a compiler or a stack trace says
 * most.
 */
public final class Tail extends BulkOutput {
    private static final int MAX_BYTES = 4096;
    private static final int FIRST_LINES = 10;
    private static final int LAST_LINES = 10;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private byte[] end = new byte[0];
    private long length;

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) {
        int early = Math.min(count, MAX_BYTES - start.size());
        start.write(bytes, offset, early);
        int fresh = Math.min(count - early, MAX_BYTES);
        int old = Math.min(end.length, MAX_BYTES - fresh);
        end = Arrays.copyOfRange(end, end.length - old, end.length + fresh);
        System.arraycopy(bytes, offset + count - fresh, end, old, fresh);
        length += count;
    }

    /** Returns the number of bytes written, including those that were dropped. */
    public synchronized long length() {
        return length;
    }

    public synchronized void clear() {
        start.reset();
        end = new byte[0];
        length = 0;
    }

    /** Returns the first and the last lines that are not blank. */
    public synchronized String text() {
        if (length == 0) {
            return "";
        }
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.writeBytes(start.toByteArray());
        kept.writeBytes((length > 2 * MAX_BYTES ? "\n...\n" : "").getBytes(UTF_8));
        kept.writeBytes(end);
        List<String> lines = new ArrayList<>(
                kept.toString(UTF_8).lines().filter(line -> !line.isBlank()).toList());
        if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
            lines.subList(FIRST_LINES, lines.size() - LAST_LINES).clear();
            lines.add(FIRST_LINES, "...");
        }
        return String.join("\n", lines).replace("\t", "  ");
    }
}
