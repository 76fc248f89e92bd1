package dev.solverkit.patterns;

import java.util.List;
import java.util.Optional;

/** What a {@link Guesser} found. */
public sealed interface Guess permits Conjecture, Guess.NoRule, Guess.TooFew, Guess.NoResidue {
    /**
     * No rule can be believed.
     *
     * @param tried the kinds of rule, in words
     * @param refuted a rule that fits the smaller inputs and not the larger
     * @param mayNeedMore whether a rule of those kinds may have been missed for lack of inputs
     */
    record NoRule(int inputs, List<String> tried, Optional<String> refuted, boolean mayNeedMore) implements Guess {}

    /** So many inputs cannot tell a rule from chance. */
    record TooFew(int inputs) implements Guess {}

    /** A modulus was given, but this answer cannot have been taken by it. */
    record NoResidue(String answer) implements Guess {}
}
