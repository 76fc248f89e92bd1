package dev.solverkit.harden;

import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.JointSource;

/** A solution with one change, and what is known of it so far. One thread works on it at a time. */
final class Mutant {
    enum Fate {
        /** It has not been run on all the tests that could kill it. */
        OPEN,
        KILLED,
        SURVIVED
    }

    private static final int SLOWDOWN = 5;
    private static final int CHEAP_MILLIS = 200;
    private static final int OTHER_MILLIS = 1000;

    final Original original;
    final Change change;

    /** The original, built. */
    final BuiltSolution witness;

    final TestCoverage coverage;

    /** It may be a copy in a {@link JointSource}, and is then good only for a search. */
    final BuiltSolution quick;

    final boolean isAlone;

    volatile Fate fate = Fate.OPEN;

    /** Whether no further input is to be tried on it. */
    boolean isSettled;

    Mutant(
            Original original,
            Change change,
            BuiltSolution witness,
            TestCoverage coverage,
            BuiltSolution quick,
            boolean isAlone) {
        this.original = original;
        this.change = change;
        this.witness = witness;
        this.coverage = coverage;
        this.quick = quick;
        this.isAlone = isAlone;
    }

    /** Returns a build of it with a limit that soon ends an endless loop: on cheap tests and small inputs, or on any. */
    BuiltSolution hurried(BuiltSolution build, boolean isCheap) {
        long limit = witness.conditions().limits().timeMillis();
        return build.within(Math.min(
                limit, SLOWDOWN * coverage.slowest(isCheap).orElse(limit) + (isCheap ? CHEAP_MILLIS : OTHER_MILLIS)));
    }
}
