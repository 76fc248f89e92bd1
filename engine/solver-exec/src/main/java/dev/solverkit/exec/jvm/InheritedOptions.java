package dev.solverkit.exec.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.solverkit.exec.data.BulkOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Passes options through the environment to any JVM that a script starts. Such a JVM prints a "Picked up" notice. The
 * notice tells us that a JVM has started, and is removed from the program's output.
 */
public final class InheritedOptions {
    private final Map<String, String> variables = new HashMap<>();
    private final List<byte[]> notices = new ArrayList<>();
    private volatile boolean werePickedUp;

    public InheritedOptions(List<String> options) {
        // _JAVA_OPTIONS overrides the JVM's command line. But the main thread gets its stack size from the launcher,
        // which reads only JDK_JAVA_OPTIONS.
        set("_JAVA_OPTIONS", "Picked up ", options.stream());
        set("JDK_JAVA_OPTIONS", "NOTE: Picked up ", options.stream().filter(option -> option.startsWith("-Xss")));
    }

    public Map<String, String> variables() {
        return variables;
    }

    /** Tells whether a JVM has started with these options. */
    public boolean werePickedUp() {
        return werePickedUp;
    }

    /** Returns a stream that passes on everything except the notices. */
    public OutputStream watch(OutputStream target) {
        return new Filter(target);
    }

    private void set(String variable, String notice, Stream<String> options) {
        String value = options.map(option -> option.contains(" ") || option.contains("'") ? '"' + option + '"' : option)
                .collect(joining(" "));
        if (!value.isEmpty()) {
            variables.put(variable, value);
            notices.add((notice + variable + ": " + value + "\n").getBytes(UTF_8));
            notices.add((notice + variable + ": " + value + "\r\n").getBytes(UTF_8));
        }
    }

    /** Holds back the start of a line only while it may still turn out to be a notice. */
    private final class Filter extends BulkOutput {
        private final OutputStream target;
        private final byte[] held = new byte
                [notices.stream().mapToInt(notice -> notice.length).max().orElseThrow() + 1];
        private int count;
        private boolean mayBeNotice = true;

        Filter(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            byte[] kept = new byte[count + length];
            int size = 0;
            for (int at = offset; at < offset + length; at++) {
                if (!mayBeNotice) {
                    kept[size++] = bytes[at];
                } else {
                    held[count++] = bytes[at];
                    if (!startsNotice()) {
                        System.arraycopy(held, 0, kept, size, count);
                        size += count;
                        count = 0;
                    } else if (bytes[at] == '\n') {
                        werePickedUp = true;
                        count = 0;
                    }
                }
                mayBeNotice = count > 0 || bytes[at] == '\n';
            }
            if (size > 0) {
                target.write(kept, 0, size);
            }
        }

        @Override
        public void close() throws IOException {
            try (target) {
                if (count > 0) {
                    target.write(held, 0, count);
                }
            }
        }

        private boolean startsNotice() {
            for (byte[] notice : notices) {
                if (notice[0] == held[0] && count <= notice.length && Arrays.equals(notice, 0, count, held, 0, count)) {
                    return true;
                }
            }
            return false;
        }
    }
}
