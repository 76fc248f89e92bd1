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

    /** Creates an observation. The answer comes first, because there may be several values. */
    public static Observation of(Object answer, long... values) {
        return new Observation(LongStream.of(values).boxed().toList(), answer.toString());
    }
}
