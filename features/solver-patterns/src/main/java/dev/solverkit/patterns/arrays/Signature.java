package dev.solverkit.patterns.arrays;

import java.util.List;

/** What each input of a problem holds: some numbers, and some arrays or strings. */
public record Signature(List<String> numbers, List<Sequence> sequences) {
    /** An array, or a string as the codes of its letters. A string of digits is an array of them. */
    public record Sequence(String name, boolean hasLetters) {}

    /** One input with its answer. */
    public record Instance(List<Long> numbers, List<List<Long>> sequences, String answer) {
        /** Returns how many elements it has in all. */
        public int length() {
            return sequences.stream().mapToInt(List::size).sum();
        }
    }
}
