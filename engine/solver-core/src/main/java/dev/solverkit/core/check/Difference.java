package dev.solverkit.core.check;

/** Where a comparison found the first difference, in the answer and in the output. */
public record Difference(Place inAnswer, Place inOutput) {
    /**
     * A token, or the part of a long token from which it differs. Where a line or the text ends too soon, the length is 0.
     *
     * @param line counted from 1
     * @param column the number of bytes before it in its line
     * @param length in bytes
     */
    public record Place(long line, long column, int length) {}
}
