package dev.solverkit.patterns.code;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes values as Java. */
public final class Literals {
    private Literals() {}

    /** Returns a text as a Java literal in ASCII. */
    public static String quoted(String text) {
        return text.chars()
                .mapToObj(next -> "\"\\\n\t".indexOf(next) >= 0
                        ? "\\" + "\"\\nt".charAt("\"\\\n\t".indexOf(next))
                        : next < ' '
                                ? String.format("\\%03o", next)
                                : next > '~' ? String.format("\\u%04x", next) : Character.toString(next))
                .collect(joining("", "\"", "\""));
    }

    /** Returns a number as a Java literal. */
    public static String literal(long value) {
        return value + (value == (int) value ? "" : "L");
    }

    static String array(List<Long> values) {
        return values.stream().map(Literals::literal).collect(joining(", ", "new long[] {", "}"));
    }

    /** Returns an expression for the value as a {@code BigInteger}. */
    static String number(long value) {
        return "big(" + literal(value) + ")";
    }
}
