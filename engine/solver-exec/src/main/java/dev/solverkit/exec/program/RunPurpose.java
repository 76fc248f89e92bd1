package dev.solverkit.exec.program;

import dev.solverkit.exec.warm.WarmRule;

/**
 * What the runs of a program are for, from which {@link WarmRule} tells how real they have to be.
 *
 * @param cases how many a suite has
 */
public record RunPurpose(Kind kind, int cases) {
    /** A solution in a search for a failing input, or a program that fills a table. */
    public static final RunPurpose SEARCH = new RunPurpose(Kind.SEARCH, 0);

    /** A program whose runs only show where to look, since nothing is reported that other runs have not confirmed. */
    public static final RunPurpose SIFT = new RunPurpose(Kind.SIFT, 0);

    /** A generator, a reference or a validator. */
    public static final RunPurpose HELP = new RunPurpose(Kind.HELP, 0);

    public enum Kind {
        SUITE,
        SEARCH,
        SIFT,
        HELP
    }

    /** Each run gives a verdict. */
    public static RunPurpose suite(int cases) {
        return new RunPurpose(Kind.SUITE, cases);
    }
}
