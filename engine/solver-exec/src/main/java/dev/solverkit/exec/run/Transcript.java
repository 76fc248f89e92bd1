package dev.solverkit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The last lines that the two sides of an {@link Interaction} printed. */
final class Transcript {
    private static final int CHUNKS_KEPT = 32;
    private static final int BYTES_PER_CHUNK = 400;
    private static final int LINES_SHOWN = 10;

    private record Chunk(String prefix, String text) {}

    private final Deque<Chunk> kept = new ArrayDeque<>();
    private long chunks;

    /** Adds output. The prefix shows which side printed it. */
    synchronized void add(String prefix, byte[] bytes, int offset, int length) {
        int keptBytes = Math.min(length, BYTES_PER_CHUNK);
        kept.add(new Chunk(
                prefix,
                (keptBytes < length ? "..." : "") + new String(bytes, offset + length - keptBytes, keptBytes, UTF_8)));
        if (++chunks > CHUNKS_KEPT) {
            kept.remove();
        }
    }

    /** Returns a count that grows whenever either side prints. */
    synchronized long chunks() {
        return chunks;
    }

    synchronized List<String> lastLines() {
        List<Chunk> all = List.copyOf(kept);
        List<String> lines = new ArrayList<>();
        StringBuilder turn = new StringBuilder();
        for (int index = 0; index < all.size(); index++) {
            String prefix = all.get(index).prefix();
            turn.append(all.get(index).text());
            if (index + 1 == all.size() || !all.get(index + 1).prefix().equals(prefix)) {
                turn.toString().lines().forEach(line -> lines.add(prefix + Text.clip(line, 100)));
                turn.setLength(0);
            }
        }
        if (lines.size() > LINES_SHOWN || chunks > CHUNKS_KEPT) {
            lines.subList(0, Math.max(0, lines.size() - LINES_SHOWN)).clear();
            lines.add(0, "...");
        }
        return lines.isEmpty() ? List.of("(nothing was said)") : lines;
    }
}
