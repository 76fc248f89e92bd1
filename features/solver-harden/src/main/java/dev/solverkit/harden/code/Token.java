package dev.solverkit.harden.code;

/**
 * A token of a source, from the offset {@code start} up to {@code end}.
 *
 * @param inMacro whether it is on a {@code #define} line
 */
record Token(Kind kind, String text, int start, int end, int line, boolean inMacro) {
    enum Kind {
        WORD,
        NUMBER,
        STRING,
        /** An operator, a bracket, or the line break that ends a statement of Python. */
        SYMBOL,
        /** An angle bracket of a generic type, as opposed to a comparison. */
        ANGLE,
        /** A whole line of the preprocessor, or the {@code #define} that starts one. */
        DIRECTIVE
    }

    Token as(Kind other) {
        return new Token(other, text, start, end, line, inMacro);
    }
}
