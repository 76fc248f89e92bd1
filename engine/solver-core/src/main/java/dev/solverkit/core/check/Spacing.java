package dev.solverkit.core.check;

/** How much the white space between tokens matters. */
public enum Spacing {
    /** White space does not matter. */
    TOKENS("tokens"),
    /** Each line has the same tokens. Blank lines at the end do not count. */
    LINES("tokens, line by line"),
    /** Each line is the same. The kind of line end, and blank lines at the end, do not count. */
    EXACT_LINES("whole lines"),
    /** Every byte of white space matters. */
    EXACT("tokens and all white space");

    private final String description;

    Spacing(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    boolean keeps(int space) {
        return this != TOKENS && (this != LINES || space == '\n');
    }
}
