package dev.solverkit.core.choice;

import dev.solverkit.api.Choices;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a generator's {@link Choices} what to return. A draw is recorded as its distance from the simplest value of
 * its range, the one nearest to zero, so that it keeps its meaning when an earlier draw moves the range.
 *
 * @param draws the first draws, each clamped to its range
 * @param seed for the draws after those
 * @param bits how large those may be. With 0, they are all the simplest
 */
public record Recipe(List<Long> draws, long seed, int bits) {
    public static Recipe random(long seed, int bits) {
        return new Recipe(List.of(), seed, bits);
    }

    public static Recipe replay(List<Long> draws) {
        return new Recipe(draws, 0, 0);
    }

    public Content encode(Path spare) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (draws.size() + 2))
                .putLong(seed)
                .putLong(bits);
        draws.forEach(bytes::putLong);
        return Spool.of(bytes.array(), spare);
    }

    public static Recipe decode(InputStream encoded) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(encoded.readAllBytes());
        long seed = bytes.getLong();
        int bits = (int) bytes.getLong();
        List<Long> draws = new ArrayList<>();
        while (bytes.hasRemaining()) {
            draws.add(bytes.getLong());
        }
        return new Recipe(draws, seed, bits);
    }
}
