package dev.solverkit.patterns;

import java.util.List;
import java.util.Optional;

/** What a {@link Guesser} found. */
public sealed interface Guess permits Conjecture, Guess.NoRule, Guess.TooFew, Guess.NoResidue {
    /**
     * No credible rule was found.
     *
     * @param inputs the number of inputs
     * @param tried the kinds of rule that were tried, in words
     * @param refuted a rule that fits the smaller inputs but not the larger
     * @param mayNeedMore whether more inputs might reveal a rule of those kinds
     */
    record NoRule(int inputs, List<String> tried, Optional<String> refuted, boolean mayNeedMore) implements Guess {}

    /** There are too few inputs to tell a rule from chance. */
    record TooFew(int inputs) implements Guess {}

    /** A modulus was given, but this answer is not a number from 0 to the modulus minus 1. */
    record NoResidue(String answer) implements Guess {}
}
