package dev.solverkit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The last things that were said in a dialogue. */
final class Transcript {
    private static final int CHUNKS_KEPT = 32;
    private static final int BYTES_PER_CHUNK = 400;
    private static final int LINES_SHOWN = 10;

    private record Chunk(String mark, String text) {}

    private final Deque<Chunk> said = new ArrayDeque<>();
    private long chunks;

    /** The mark tells who has spoken. */
    synchronized void add(String mark, byte[] bytes, int offset, int length) {
        int kept = Math.min(length, BYTES_PER_CHUNK);
        said.add(new Chunk(mark, new String(bytes, offset + length - kept, kept, UTF_8)));
        if (++chunks > CHUNKS_KEPT) {
            said.remove();
        }
    }

    /** Returns a number that grows whenever something is said. */
    synchronized long chunks() {
        return chunks;
    }

    synchronized List<String> lastLines() {
        List<Chunk> all = List.copyOf(said);
        List<String> lines = new ArrayList<>();
        StringBuilder speech = new StringBuilder();
        for (int index = 0; index < all.size(); index++) {
            String mark = all.get(index).mark();
            speech.append(all.get(index).text());
            if (index + 1 == all.size() || !all.get(index + 1).mark().equals(mark)) {
                speech.toString().lines().forEach(line -> lines.add(mark + Text.clip(line, 100)));
                speech.setLength(0);
            }
        }
        return lines.isEmpty()
                ? List.of("(nothing was said)")
                : lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
    }
}
