package dev.solverkit.packages.kattis;

import dev.solverkit.core.problem.Scoring;

/** Lets the tests of all formats reach into this one. */
public final class LegacyScores {
    private LegacyScores() {}

    public static boolean isBest(Scoring legacy, double points) {
        return ((LegacyScoring) legacy).isBest(points);
    }
}
