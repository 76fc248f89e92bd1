package dev.solverkit.core.oracle;

import dev.solverkit.core.Text;
import dev.solverkit.inputs.shape.Reading;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Learns how large an input may be for a program to answer it. An input has several sizes: its length, and the number of bits of each
 * of its fields. After the program has run out of time or memory, each size that was larger than ever before gets a limit. If that input
 * may merely have been illegal, a larger input is still tried now and then, at growing intervals.
 */
public final class InputSizeLimit {
    private static final int FIRST_PROBE = 16;
    private static final String LENGTH = "the length of the input";

    private final boolean probes;
    private final Map<String, Integer> largestAnswered = new HashMap<>();
    private final Map<String, Integer> limits = new HashMap<>();
    private long leftOut;
    private long nextProbe = FIRST_PROBE;

    /** Takes whether to try a larger input now and then. That is pointless for a generator's inputs, which are legal. */
    public InputSizeLimit(boolean probes) {
        this.probes = probes;
    }

    /** Tells whether to try an input whose fields have these ranges, as far as they are known. */
    public boolean admits(String input, Map<String, Reading.Span> ranges) {
        if (sizesOf(input, ranges).entrySet().stream()
                .allMatch(size -> size.getValue() < limits.getOrDefault(size.getKey(), Integer.MAX_VALUE))) {
            return true;
        }
        boolean isProbe = ++leftOut == nextProbe && probes;
        nextProbe *= isProbe ? FIRST_PROBE : 1;
        return isProbe;
    }

    public void record(String input, Map<String, Reading.Span> ranges, boolean isAnswered, boolean isTooHard) {
        sizesOf(input, ranges).forEach((name, size) -> {
            int answered = largestAnswered.getOrDefault(name, 0);
            if (isAnswered) {
                largestAnswered.merge(name, size, Math::max);
                limits.computeIfPresent(name, (same, limit) -> size < limit ? limit : 2 * size);
            } else if (isTooHard && size > answered) {
                // Halving the length also makes a single number far smaller.
                limits.merge(name, Math.max(answered, size / 2) + 1, Math::min);
            }
        });
    }

    public boolean isLimited() {
        return !limits.isEmpty();
    }

    /** Returns the line for the report, if any input was skipped. */
    public Optional<String> note() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("left out " + Text.count(leftOut, "input") + " that looked too large for the reference");
    }

    private static Map<String, Integer> sizesOf(String input, Map<String, Reading.Span> ranges) {
        Map<String, Integer> sizes = new HashMap<>(Map.of(LENGTH, input.length()));
        ranges.forEach((name, span) ->
                sizes.put(name, Long.SIZE - Long.numberOfLeadingZeros(Math.max(span.max(), -span.min()))));
        return sizes;
    }
}
