package dev.solverkit.harden;

import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.CombinedSource;

/** A solution with one change, and what is known about it so far. Only one thread works on it at a time. */
final class Mutant {
    enum Status {
        /** The mutant has not yet run on all the tests that could kill it. */
        UNDECIDED,
        KILLED,
        SURVIVED
    }

    private static final int SLOWDOWN = 5;
    private static final int CHEAP_SLACK_MILLIS = 200;
    private static final int SLACK_MILLIS = 1000;

    final OriginalSource original;
    final Change change;

    final BuiltSolution originalBuild;

    final TestCoverage coverage;

    /**
     * The mutant's build. It may be one copy in a {@link CombinedSource}, which is good enough for a search but not for
     * a proof.
     */
    final BuiltSolution searchBuild;

    final boolean isBuiltAlone;

    volatile Status status = Status.UNDECIDED;

    /** Whether an input has made the mutant fail, so that no more need to be tried. */
    boolean hasFailingInput;

    Mutant(
            OriginalSource original,
            Change change,
            BuiltSolution originalBuild,
            TestCoverage coverage,
            BuiltSolution searchBuild,
            boolean isBuiltAlone) {
        this.original = original;
        this.change = change;
        this.originalBuild = originalBuild;
        this.coverage = coverage;
        this.searchBuild = searchBuild;
        this.isBuiltAlone = isBuiltAlone;
    }

    /**
     * Returns a build of this mutant with a time limit just above the original's time, which ends an endless loop
     * early.
     *
     * @param isCheap whether it will run only on cheap tests and small inputs
     */
    BuiltSolution withShortLimit(BuiltSolution build, boolean isCheap) {
        long limit = originalBuild.conditions().limits().timeMillis();
        return build.within(Math.min(
                limit,
                SLOWDOWN * coverage.slowest(isCheap).orElse(limit) + (isCheap ? CHEAP_SLACK_MILLIS : SLACK_MILLIS)));
    }
}
