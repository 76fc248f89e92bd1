package dev.solverkit.exec.program;

import dev.solverkit.exec.warm.WarmRule;

/**
 * What the runs of a program are for, from which {@link WarmRule} tells how real they have to be.
 *
 * @param cases how many a suite has
 */
public record Purpose(Kind kind, int cases) {
    /** A solution in a search for a failing input, or a program that fills a table. */
    public static final Purpose SEARCH = new Purpose(Kind.SEARCH, 0);

    /** A program whose runs only show where to look, since nothing is reported that other runs have not confirmed. */
    public static final Purpose SIFT = new Purpose(Kind.SIFT, 0);

    /** A generator, a reference or a validator. */
    public static final Purpose HELP = new Purpose(Kind.HELP, 0);

    public enum Kind {
        SUITE,
        SEARCH,
        SIFT,
        HELP
    }

    /** Each run gives a verdict. */
    public static Purpose suite(int cases) {
        return new Purpose(Kind.SUITE, cases);
    }
}
