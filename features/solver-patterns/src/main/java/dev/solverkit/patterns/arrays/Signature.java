package dev.solverkit.patterns.arrays;

import java.util.List;

/** What each input of a problem holds: some numbers, and some arrays or strings. */
public record Signature(List<String> numbers, List<Sequence> sequences) {
    /**
     * An array, or a string as its character codes. A string of digits is treated as an array of the digits' values.
     */
    public record Sequence(String name, boolean hasLetters) {}

    /** One input with its answer. */
    public record Instance(List<Long> numbers, List<List<Long>> sequences, String answer) {
        /** Returns the total number of elements in the sequences. */
        public int length() {
            return sequences.stream().mapToInt(List::size).sum();
        }
    }
}
