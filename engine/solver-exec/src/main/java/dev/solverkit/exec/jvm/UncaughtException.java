package dev.solverkit.exec.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.data.BulkOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Passes a JVM's standard error on, and notes the first exception that ended a thread. The exit code does not show such
 * a crash.
 */
public final class UncaughtException extends BulkOutput {
    private static final int MAX_LENGTH = 300;

    private static final Pattern TYPE = Pattern.compile("\" ([\\w.$]+)");

    /** A real report continues with a stack trace. Without one, the program printed those words itself. */
    private static final String FRAME = "\tat ";

    private final OutputStream target;
    private final StringBuilder report = new StringBuilder();
    private boolean complete;

    /** How many characters of {@link #FRAME} have matched since the report's first line. */
    private int frameMatched;

    public UncaughtException(OutputStream target) {
        this.target = target;
    }

    /** Returns the thread's name and the exception, such as {@code "main" java.lang.Error}. */
    public synchronized Optional<String> first() {
        return frameMatched < FRAME.length()
                ? Optional.empty()
                : Optional.of(new String(
                                report.substring(Jvm.UNCAUGHT.length() - 1).getBytes(ISO_8859_1), UTF_8)
                        .strip());
    }

    /** Returns the class of the first exception. */
    public Optional<String> type() {
        return first().map(TYPE::matcher).filter(Matcher::find).map(found -> found.group(1));
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        target.write(bytes, offset, length);
        for (int at = offset; at < offset + length && frameMatched < FRAME.length(); at++) {
            char next = (char) (bytes[at] & 0xFF);
            if (complete) {
                frameMatched = next == FRAME.charAt(frameMatched) ? frameMatched + 1 : 0;
                continue;
            }
            if (report.length() >= Jvm.UNCAUGHT.length()) {
                complete = next == '\n' || report.append(next).length() > MAX_LENGTH;
                continue;
            }
            // The prefix has its first letter only once, so a failed match cannot overlap the next match.
            if (next != Jvm.UNCAUGHT.charAt(report.length())) {
                report.setLength(0);
            }
            if (next == Jvm.UNCAUGHT.charAt(report.length())) {
                report.append(next);
            }
        }
    }
}
