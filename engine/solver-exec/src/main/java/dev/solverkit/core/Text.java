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

/** Puts values into words. */
public final class Text {
    /** The regular expression for a number such as 2, -1.5 or 1e-6. It has no groups that capture. */
    public static final String DECIMAL = "[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+";

    /** Most runs need no number read, and so need not compile it. */
    private static final class Decimal {
        static final Pattern PATTERN = Pattern.compile(DECIMAL);
    }

    private Text() {}

    /**
     * Spells out control and invisible characters, such as {@code \r}. The result is one line that is plain text in a
     * terminal and legal in XML, whatever a user's file held.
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

    /** Does the same to each line, and keeps the breaks between them. */
    public static String visibleLines(String text) {
        return text.lines().map(Text::visible).collect(joining("\n"));
    }

    /** Cuts text to a length, and marks the cut. */
    public static String clip(String text, int maxLength) {
        return text.length() <= maxLength ? text : text.substring(0, maxLength) + "...";
    }

    /** Lists the first items with commas, and says how many more there are. */
    public static String some(List<String> items, int most) {
        return String.join(", ", items.subList(0, Math.min(most, items.size())))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** Lines up rows of equally many cells. */
    public static List<String> columns(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        return rows.stream().map(row -> inColumns(row, widths)).toList();
    }

    /** Lines up one row. A cell that is wider than its column moves the rest. One of no width is left out. */
    public static String inColumns(List<String> row, int... widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            line.append(widths[column] == 0 ? "" : cell + " ".repeat(Math.max(0, widths[column] - cell.length()) + 2));
        }
        return line.toString().stripTrailing();
    }

    /** Tells whether it is a {@link #DECIMAL} number. Java would also read NaN, 0x1p3 and 1.5d. */
    public static boolean isDecimal(CharSequence text) {
        return Decimal.PATTERN.matcher(text).matches();
    }

    /** Returns a number in plain digits, without zeros at its end. */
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

    /** Returns why a file operation failed, which the JDK often puts only in the exception's class. */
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
