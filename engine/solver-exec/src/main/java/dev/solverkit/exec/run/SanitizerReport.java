package dev.solverkit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.data.BulkOutput;
import dev.solverkit.exec.program.Execution;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Passes on a program's standard error, and finds in it the first report of the address or the undefined-behaviour sanitizer. */
final class SanitizerReport extends BulkOutput {
    private static final int MAX_LINE = 4096;
    private static final Pattern UNDEFINED = Pattern.compile(
            "(?:.*?\\s)??(\\S+?):(\\d+):\\d+: runtime error: (.*?)(?: cannot be represented in type .*)?");
    private static final Pattern ADDRESS =
            Pattern.compile("==\\d+==ERROR: AddressSanitizer: (?:attempting )?(.*?)(?: on .*|:? \\(?0x.*)?");
    private static final Pattern FRAME =
            Pattern.compile("\\s+#\\d+ 0x\\p{XDigit}+ in .*? (/(?!usr/)[^:]+):(\\d+)(?::\\d+)?");

    /** What a program says before it aborts. */
    private static final Pattern LAST_WORDS = Pattern.compile(
            ".*: (Assertion .* failed)\\.?|(?:terminate called after|Error:) ((?:throwing|attempt) .*?)[ ,.]*");

    private final OutputStream next;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private String lastWords = "";
    private String fault = "";
    private String place = "";

    SanitizerReport(OutputStream next) {
        this.next = next;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int at = offset; at < offset + length && place.isEmpty(); at++) {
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

    /** Returns it in one line, such as "sol.cpp:12: signed integer overflow: 100000 * 100000". */
    synchronized Optional<String> summary() {
        return Optional.of((place.isEmpty() ? "" : place + ": ") + fault).filter(any -> !fault.isEmpty());
    }

    /** Returns its place and its kind, without the values. */
    synchronized Execution.Cause cause() {
        return new Execution.Cause(place + " " + fault.replaceFirst("-?\\d.*", ""), true);
    }

    /** Most lines are a program's own, so each pattern is tried only on one that has its words. */
    private void read(String text) {
        if (!fault.isEmpty()) {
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
                    .map(kind -> kind.equals("ABRT") && !lastWords.isEmpty()
                            ? lastWords
                            : kind.replace("SEGV", "access to a bad address"))
                    .orElse("");
        } else if (text.contains("Assertion ") || text.startsWith("terminate ") || text.startsWith("Error: attempt")) {
            lastWords = match(LAST_WORDS, text)
                    .map(found -> found.group(found.group(1) != null ? 1 : 2))
                    .orElse(lastWords);
        }
    }

    private static Optional<Matcher> match(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::matches);
    }

    private void locate(Matcher found) {
        place = found.group(1).substring(found.group(1).lastIndexOf('/') + 1) + ":" + found.group(2);
    }
}
