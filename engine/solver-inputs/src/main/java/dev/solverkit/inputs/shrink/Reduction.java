package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The smallest failing input so far, and the budget for finding a smaller one. Of two inputs the shorter is smaller, and
 * then the one that sorts first. The budget counts attempts, so that a search ends in the same way on any machine.
 */
public final class Reduction {
    public static final int MAX_ATTEMPTS = 30_000;

    /** It has stalled when it has gained nothing for this part of its time, and in at least so many attempts. */
    private static final int STALL_SHARE = 15;

    private static final int STALL_ATTEMPTS = 15;

    private static final Comparator<String> SMALLER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /** Why a search ended. */
    public enum End {
        /** No pass has anything left to try. */
        FINISHED,
        OUT_OF_ATTEMPTS,
        /** The draws did not decide the input, so only other seeds were tried. */
        OUT_OF_SEEDS,
        OUT_OF_TIME,
        /** It has long found nothing smaller. */
        STALLED,
        INTERRUPTED,
        NOT_TRIED
    }

    /** Ends all passes at once. */
    private static final class Spent extends RuntimeException {
        private final End end;

        Spent(End end) {
            super(null, null, false, false);
            this.end = end;
        }
    }

    /** A shrinker's work. */
    interface Passes {
        End run() throws IOException;
    }

    private final Oracle oracle;
    private final long deadline;
    private final Set<Long> tried;
    private final Map<Long, Boolean> legal = new HashMap<>();
    private Optional<String> best;
    private final long patience;
    private int attemptsLeft;
    private long lastGain;
    private int attemptsSinceGain;

    /**
     * Starts a search.
     *
     * @param failing an input that is known to fail, if there is one yet
     * @param tried the {@link #fingerprint}s of inputs that need no second try. It adds to them
     * @param lastResort when to give up even though attempts are left
     */
    public Reduction(Oracle oracle, Optional<String> failing, Set<Long> tried, int attempts, Duration lastResort) {
        this.oracle = oracle;
        this.tried = tried;
        best = failing;
        attemptsLeft = attempts;
        deadline = System.nanoTime() + lastResort.toNanos();
        patience = lastResort.toNanos() / STALL_SHARE;
    }

    /** Returns a 64-bit FNV-1a hash, which stands for an input where keeping them all would take too much memory. */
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
        } catch (Spent spent) {
            return spent.end;
        }
    }

    /** Counts one attempt. */
    void spend() {
        if (attemptsLeft-- <= 0) {
            throw new Spent(End.OUT_OF_ATTEMPTS);
        }
        if (System.nanoTime() - deadline > 0) {
            throw new Spent(End.OUT_OF_TIME);
        }
        if (best.isPresent() && attemptsSinceGain++ > STALL_ATTEMPTS && System.nanoTime() - lastGain > patience) {
            throw new Spent(End.STALLED);
        }
    }

    private void noteGain() {
        lastGain = System.nanoTime();
        attemptsSinceGain = 0;
    }

    boolean isSmaller(String input) {
        return best.isEmpty() || SMALLER.compare(input, best.get()) < 0;
    }

    /** Tries a legal input if it is smaller and new, and keeps it if it fails. Any other counts as passing. */
    Oracle.Answer offer(String input) throws IOException {
        Oracle.Answer answer =
                isSmaller(input) && tried.add(fingerprint(input)) ? oracle.attempt(input) : Oracle.Answer.PASSES;
        if (answer == Oracle.Answer.FAILS) {
            best = Optional.of(input);
            oracle.keepLast();
            noteGain();
        }
        return answer;
    }

    /** Tries a legal input that is no smaller, only to learn about the failure. */
    boolean alsoFails(String input) throws IOException {
        return best.equals(Optional.of(input))
                || (tried.add(fingerprint(input)) && oracle.attempt(input) == Oracle.Answer.FAILS);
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

    /** Tries an input that may be illegal, and tells whether it was kept. */
    boolean keeps(String input) throws IOException {
        // An input has at least a line break, so that it can be told from none.
        return !input.isEmpty() && isSmaller(input) && isLegal(input) && offer(input) == Oracle.Answer.FAILS;
    }
}
