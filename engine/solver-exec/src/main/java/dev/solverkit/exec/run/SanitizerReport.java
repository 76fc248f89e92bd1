package dev.solverkit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.solverkit.exec.data.BulkOutput;
import dev.solverkit.exec.program.Execution;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Passes a program's standard error on, and finds the first report of the address or undefined-behaviour sanitizer in
 * it.
 */
final class SanitizerReport extends BulkOutput {
    private static final int MAX_LINE = 4096;
    private static final Pattern UNDEFINED = Pattern.compile(
            "(?:.*?\\s)??(\\S+?):(\\d+):\\d+: runtime error: (.*?)(?: cannot be represented in type .*)?");
    private static final Pattern ADDRESS =
            Pattern.compile("==\\d+==ERROR: AddressSanitizer: (?:attempting )?(.*?)(?: on .*|:? \\(?0x.*)?");
    private static final Pattern FRAME =
            Pattern.compile("\\s+#\\d+ 0x\\p{XDigit}+ in .*? (/(?!usr/)[^:]+):(\\d+)(?::\\d+)?");

    /** The message that a failed assertion or an uncaught C++ exception prints before the program aborts. */
    private static final Pattern ABORT_MESSAGE = Pattern.compile(
            ".*: (Assertion .* failed)\\.?|(?:terminate called after|Error:) ((?:throwing|attempt) .*?)[ ,.]*");

    private final OutputStream next;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private @Nullable String abortMessage;
    private @Nullable String fault;
    private @Nullable String location;

    SanitizerReport(OutputStream next) {
        this.next = next;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int at = offset; at < offset + length && location == null; at++) {
            if (bytes[at] == '\n') {
                read(line.toString(UTF_8));
                line.reset();
            } else if (line.size() < MAX_LINE) {
                line.write(bytes[at]);
            }
        }
        try {
            next.write(bytes, offset, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the report in one line, such as "sol.cpp:12: signed integer overflow: 100000 * 100000". */
    synchronized Optional<String> summary() {
        return Optional.ofNullable(fault).map(found -> location == null ? found : location + ": " + found);
    }

    /** Returns the report's location and kind without the values, so that one bug always gives the same cause. */
    synchronized Execution.Cause cause() {
        return new Execution.Cause(
                requireNonNullElse(location, "") + " " + requireNonNull(fault).replaceFirst("-?\\d.*", ""), true);
    }

    /** Most lines are the program's own, so a pattern is tried only on a line that has its key words. */
    private void read(String text) {
        if (fault != null) {
            match(FRAME, text).ifPresent(this::locate);
        } else if (text.contains(": runtime error: ")) {
            match(UNDEFINED, text).ifPresent(found -> {
                fault = found.group(3);
                if (!found.group(1).startsWith("/usr/")) {
                    locate(found);
                }
            });
        } else if (text.contains("==ERROR: ")) {
            fault = match(ADDRESS, text)
                    .map(found -> found.group(1))
                    .map(kind -> kind.equals("ABRT") && abortMessage != null
                            ? abortMessage
                            : kind.replace("SEGV", "access to a bad address"))
                    .filter(kind -> !kind.isEmpty())
                    .orElse(null);
        } else if (text.contains("Assertion ") || text.startsWith("terminate ") || text.startsWith("Error: attempt")) {
            abortMessage = match(ABORT_MESSAGE, text)
                    .map(found -> found.group(found.group(1) != null ? 1 : 2))
                    .orElse(abortMessage);
        }
    }

    private static Optional<Matcher> match(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::matches);
    }

    private void locate(Matcher found) {
        location = found.group(1).substring(found.group(1).lastIndexOf('/') + 1) + ":" + found.group(2);
    }
}
