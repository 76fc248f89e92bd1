package dev.solverkit.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Formats values for messages, and makes untrusted text safe to print. */
public final class Text {
    /** A regular expression for a number such as 2, -1.5 or 1e-6. It has no capturing groups. */
    public static final String DECIMAL = "[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+";

    /** Compiles the pattern on first use, since most runs never need it. */
    private static final class Decimal {
        static final Pattern PATTERN = Pattern.compile(DECIMAL);
    }

    private Text() {}

    /**
     * Escapes control and invisible characters, such as {@code \r}. Whatever the text held, the result is one line that
     * is harmless in a terminal and legal in XML.
     */
    public static String visible(String text) {
        StringBuilder visible = new StringBuilder();
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int character = text.codePointAt(at);
            int named = "\n\r\t".indexOf(character);
            if (named >= 0) {
                visible.append('\\').append("nrt".charAt(named));
            } else if (isInvisible(character)) {
                visible.append(String.format("\\u%04X", character));
            } else {
                visible.appendCodePoint(character);
            }
        }
        return visible.toString();
    }

    /** Applies {@link #visible} to each line, and keeps the line breaks. */
    public static String visibleLines(String text) {
        return text.lines().map(Text::visible).collect(joining("\n"));
    }

    /** Cuts text to a length, and marks the cut with "...". */
    public static String clip(String text, int maxLength) {
        return text.length() <= maxLength ? text : text.substring(0, maxLength) + "...";
    }

    /** Returns the first items with commas, as in "a, b and 5 more". */
    public static String some(List<String> items, int most) {
        return String.join(", ", items.subList(0, Math.min(most, items.size())))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** Aligns rows that all have the same number of cells. */
    public static List<String> columns(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        return rows.stream().map(row -> inColumns(row, widths)).toList();
    }

    /** Aligns one row. A cell that is too wide pushes the rest to the right, and a column of width 0 is left out. */
    public static String inColumns(List<String> row, int... widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            line.append(widths[column] == 0 ? "" : cell + " ".repeat(Math.max(0, widths[column] - cell.length()) + 2));
        }
        return line.toString().stripTrailing();
    }

    /** Tells whether the text is a {@link #DECIMAL} number. Java's own parser would also accept NaN, 0x1p3 and 1.5d. */
    public static boolean isDecimal(CharSequence text) {
        return Decimal.PATTERN.matcher(text).matches();
    }

    /** Formats a number to 12 significant digits, with no exponent and no trailing zeros. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    /** Returns "1 case" or "2 cases". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String time(long millis) {
        return millis < 1000
                ? millis + " ms"
                : BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }

    public static String size(long bytes) {
        if (bytes < Limits.MEGABYTE) {
            return bytes < 1024 ? bytes + " bytes" : bytes / 1024 + " KB";
        }
        return bytes / Limits.MEGABYTE + " MB";
    }

    /** Decodes a file that a person saved: UTF-8, with or without a byte order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Returns why a file operation failed. The JDK often gives the reason only as the class of the exception. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        return requireNonNullElse(
                e instanceof FileSystemException fault ? fault.getReason() : e.getMessage(), e.toString());
    }

    private static boolean isInvisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> true;
            default -> character != ' ' && Character.isSpaceChar(character);
        };
    }
}
