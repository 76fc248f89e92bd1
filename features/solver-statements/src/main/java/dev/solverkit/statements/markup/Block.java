package dev.solverkit.statements.markup;

/**
 * One line of a statement's text, or a whole preformatted block such as a sample. Formulas are in LaTeX, and code is in curly quotes.
 */
record Block(String text, boolean isPreformatted) {
    static Block line(String text) {
        return new Block(text, false);
    }
}
