package dev.solverkit.powers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * The Grundy values of the chains x, x², ..., x^length, precomputed by {@code ChainTableGenerator} in the tests. The class holds only a
 * constant, so a search need not load it anew for each input.
 */
final class ChainTable {
    /** The values for the lengths from 1, as one digit of base 36 each. A test checks them against {@code chains.txt}. */
    private static final String VALUES = "12143215621875987347421a936bced17af9afdbc563fcbh7iaih1ia2gf9a1";

    private ChainTable() {}

    static int value(int length) {
        return Character.digit(VALUES.charAt(length - 1), Character.MAX_RADIX);
    }

    /**
     * Returns an exponent to pick so that the rest of the chain has the given value, which must be below the chain's
     * value.
     */
    static int pickLeaving(int length, int value) {
        return Integer.parseInt(row(length)[2 + value]);
    }

    /** Returns a row of {@code chains.txt}: the length, its value, and then its picks. */
    static String[] row(int length) {
        return text().lines()
                .filter(line -> line.startsWith(length + " "))
                .findFirst()
                .orElseThrow()
                .split(" ");
    }

    static String text() {
        try (InputStream table = requireNonNull(ChainTable.class.getResourceAsStream("chains.txt"))) {
            return new String(table.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
