package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The state of one shrinking run: the smallest failing input so far, and the remaining budget. Inputs are ordered by
 * length, and then lexicographically. The budget counts attempts, so a run ends in the same way on any machine, unless
 * it reaches its time limit first.
 */
public final class Reduction {
    public static final int MAX_ATTEMPTS = 30_000;

    /**
     * A run has stalled when it has found nothing smaller for 1/STALL_SHARE of its time limit, and for STALL_ATTEMPTS
     * attempts.
     */
    private static final int STALL_SHARE = 15;

    private static final int STALL_ATTEMPTS = 15;

    private static final Comparator<String> SMALLER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /** Why shrinking ended. */
    public enum End {
        /** No pass has anything left to try. */
        FINISHED,
        OUT_OF_ATTEMPTS,
        /** The draws did not determine the input, so only other seeds were tried. */
        OUT_OF_SEEDS,
        OUT_OF_TIME,
        /** Nothing smaller was found for a long time. */
        STALLED,
        INTERRUPTED,
        NOT_TRIED
    }

    /** Unwinds the current pass when the budget is spent. */
    private static final class BudgetSpent extends RuntimeException {
        private final End end;

        BudgetSpent(End end) {
            super(null, null, false, false);
            this.end = end;
        }
    }

    /** The body of a shrinker. */
    interface Passes {
        End run() throws IOException;
    }

    private final CandidateJudge oracle;
    private final long deadline;
    private final Set<Long> tried;
    private final Map<Long, Boolean> legal = new HashMap<>();
    private Optional<String> best;
    private final long stallNanos;
    private int attemptsLeft;
    private long lastGain;
    private int attemptsSinceGain;

    /**
     * Starts a run.
     *
     * @param failing an input that is known to fail, if there is one yet
     * @param tried the {@link #fingerprint}s of the inputs that have been judged. The run adds to this set
     * @param timeLimit when to give up even though attempts are left
     */
    public Reduction(
            CandidateJudge oracle, Optional<String> failing, Set<Long> tried, int attempts, Duration timeLimit) {
        this.oracle = oracle;
        this.tried = tried;
        best = failing;
        attemptsLeft = attempts;
        deadline = System.nanoTime() + timeLimit.toNanos();
        stallNanos = timeLimit.toNanos() / STALL_SHARE;
    }

    /** Returns the 64-bit FNV-1a hash of an input, for sets in which whole inputs would take too much memory. */
    public static long fingerprint(String input) {
        long hash = 0xCBF29CE484222325L;
        for (int at = 0; at < input.length(); at++) {
            hash = (hash ^ input.charAt(at)) * 0x100000001B3L;
        }
        return hash;
    }

    public Optional<String> best() {
        return best;
    }

    End run(Passes passes) throws IOException {
        noteGain();
        try {
            return passes.run();
        } catch (BudgetSpent spent) {
            return spent.end;
        }
    }

    /** Counts one attempt, and ends the run if the budget is spent. */
    void spend() {
        if (attemptsLeft-- <= 0) {
            throw new BudgetSpent(End.OUT_OF_ATTEMPTS);
        }
        if (System.nanoTime() - deadline > 0) {
            throw new BudgetSpent(End.OUT_OF_TIME);
        }
        if (best.isPresent() && attemptsSinceGain++ > STALL_ATTEMPTS && System.nanoTime() - lastGain > stallNanos) {
            throw new BudgetSpent(End.STALLED);
        }
    }

    private void noteGain() {
        lastGain = System.nanoTime();
        attemptsSinceGain = 0;
    }

    boolean isSmaller(String input) {
        return best.isEmpty() || SMALLER.compare(input, best.get()) < 0;
    }

    /** Judges a legal input, and keeps it if it fails. An input that is not smaller or not new counts as passing. */
    CandidateJudge.Answer offer(String input) throws IOException {
        CandidateJudge.Answer answer = isSmaller(input) && tried.add(fingerprint(input))
                ? oracle.attempt(input)
                : CandidateJudge.Answer.PASSES;
        if (answer == CandidateJudge.Answer.FAILS) {
            best = Optional.of(input);
            oracle.keepLast();
            noteGain();
        }
        return answer;
    }

    /** Tells whether a legal input of any size fails, without keeping it. */
    boolean alsoFails(String input) throws IOException {
        return best.equals(Optional.of(input))
                || (tried.add(fingerprint(input)) && oracle.attempt(input) == CandidateJudge.Answer.FAILS);
    }

    boolean isLegal(String input) throws IOException {
        Boolean known = legal.get(fingerprint(input));
        if (known == null) {
            spend();
            known = oracle.isLegal(input);
            legal.put(fingerprint(input), known);
        }
        return known;
    }

    /** Judges an input if it is smaller and legal, and tells whether it was kept. */
    boolean keeps(String input) throws IOException {
        // The smallest input is a line break, never an empty file.
        return !input.isEmpty() && isSmaller(input) && isLegal(input) && offer(input) == CandidateJudge.Answer.FAILS;
    }
}
