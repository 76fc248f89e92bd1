package dev.solverkit.powers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The Grundy values of the chains x, x², ..., x^length, precomputed by {@code ChainTableGenerator} in the tests. */
final class ChainTable {
    /** One row for each length: the length, its value, and then its picks, which are parsed only when needed. */
    private static final String[] ROWS = rows();

    private static final int[] VALUES = values();

    private ChainTable() {}

    static int value(int length) {
        return VALUES[length];
    }

    /**
     * Returns an exponent to pick so that the rest of the chain has the given value, which must be below the chain's
     * value.
     */
    static int pickLeaving(int length, int value) {
        return Integer.parseInt(ROWS[length].split(" ")[2 + value]);
    }

    static String text() {
        try (InputStream table = requireNonNull(ChainTable.class.getResourceAsStream("chains.txt"))) {
            return new String(table.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String[] rows() {
        String text = text();
        // The blank line after the comment stands for length 0.
        return text.substring(text.indexOf("\n\n") + 1).split("\n");
    }

    private static int[] values() {
        int[] values = new int[ROWS.length];
        for (int length = 1; length < ROWS.length; length++) {
            values[length] = Integer.parseInt(ROWS[length].split(" ", 3)[1]);
        }
        return values;
    }
}
