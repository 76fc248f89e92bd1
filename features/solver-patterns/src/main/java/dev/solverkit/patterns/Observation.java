package dev.solverkit.patterns;

import java.util.List;
import java.util.stream.LongStream;

/**
 * An input and its answer.
 *
 * @param answer a whole number, or any word
 */
public record Observation(List<Long> values, String answer) {
    public Observation {
        values = List.copyOf(values);
    }

    /** Takes the answer first, as the values may be several. */
    public static Observation of(Object answer, long... values) {
        return new Observation(LongStream.of(values).boxed().toList(), answer.toString());
    }
}
