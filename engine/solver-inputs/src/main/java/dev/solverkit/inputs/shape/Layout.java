package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the tokens of an input stand. It is the part of a {@link Shape} that says nothing about bounds.
 *
 * @param terminator a last line that only marks the end of the input, such as {@code 0 0}
 * @param constants the value of each numeric field that is the same in all tests
 */
record Layout(List<Part> outline, Optional<String> terminator, Map<Integer, Long> constants) {
    /** Returns the lines of an input that the outline describes, which are all but the terminator. */
    List<List<String>> withoutTerminator(List<List<String>> lines) {
        return terminator.isPresent() ? lines.subList(0, lines.size() - 1) : lines;
    }
}
