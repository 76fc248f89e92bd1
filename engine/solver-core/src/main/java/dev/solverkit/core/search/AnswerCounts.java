package dev.solverkit.core.search;

import dev.solverkit.core.oracle.Decision;

/** Counts the inputs of a search that the reference has answered and failed on, and tells when going on makes no sense. */
final class AnswerCounts {
    /** The search ends after this many consecutive inputs that the reference does not answer. */
    private static final int MAX_UNANSWERED = 2000;

    /** A generator is given up after this many consecutive inputs that are too long for the reference. */
    private static final int MAX_TOO_LONG = 50;

    /** A reference that crashes this many times for each answer is broken, even if the inputs are only guessed. */
    private static final int MAX_CRASHES_PER_ANSWER = 20;

    private long answered;
    private long crashes;

    /** The number of consecutive inputs that got no answer. */
    private long unanswered;

    void add(Decision decision) {
        if (decision.unanswered().isEmpty()) {
            answered++;
            unanswered = 0;
        } else {
            unanswered++;
            crashes += decision.isTooHard() ? 0 : 1;
        }
    }

    /** Counts inputs that were not run, since the reference has failed on others like them. */
    void addSkipped(int inputs) {
        unanswered += inputs;
    }

    boolean hasAnyAnswer() {
        return answered > 0;
    }

    /** Tells whether more inputs are likely to get answers. A few crashes at the start do not decide that. */
    boolean isWorthGoingOn() {
        return unanswered <= MAX_UNANSWERED && crashes <= MAX_CRASHES_PER_ANSWER * (answered + 5);
    }

    /** Tells whether the reference has no answer yet, or has had none for many inputs. */
    boolean lacksRecentAnswers() {
        return answered == 0 || unanswered > MAX_TOO_LONG;
    }

    /** Tells whether the crashes are so frequent that inputs of another shape should be tried. */
    boolean suggestsAWrongShape() {
        return crashes > MAX_CRASHES_PER_ANSWER / 2 * (answered + 1);
    }

    /** Tells whether the answers are too few to call the search a pass. */
    boolean hasTooFewAnswers() {
        return answered == 0 || crashes > MAX_CRASHES_PER_ANSWER * answered;
    }
}
