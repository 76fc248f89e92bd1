package dev.solverkit.exec.program;

import dev.solverkit.exec.warm.WarmRule;

/**
 * What a program's runs are for. From this, {@link WarmRule} decides when a warm process may replace a new one.
 *
 * @param cases the number of cases, for a suite
 */
public record RunPurpose(Kind kind, int cases) {
    /** A solution in a search for a failing input, or a program that fills a table. */
    public static final RunPurpose SEARCH = new RunPurpose(Kind.SEARCH, 0);

    /** A program whose runs only pick out candidates. Other runs confirm each candidate before it is reported. */
    public static final RunPurpose SCREENING = new RunPurpose(Kind.SCREENING, 0);

    /** A generator, a reference or a validator. */
    public static final RunPurpose HELPER = new RunPurpose(Kind.HELPER, 0);

    public enum Kind {
        SUITE,
        SEARCH,
        SCREENING,
        HELPER
    }

    /** Returns the purpose of a solution whose every run gives a verdict. */
    public static RunPurpose suite(int cases) {
        return new RunPurpose(Kind.SUITE, cases);
    }
}
