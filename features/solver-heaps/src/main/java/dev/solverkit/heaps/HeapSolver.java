package dev.solverkit.heaps;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Hosted;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.Input;
import dev.solverkit.api.Playable;
import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.api.Verifiable;
import dev.solverkit.games.Grundy;
import dev.solverkit.games.SplittingGame;
import dev.solverkit.games.heap.HeapGame;
import dev.solverkit.games.heap.Period;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The base of the solvers that read a game's rules and then some heaps, and print which player wins. */
abstract class HeapSolver implements Verifiable, Explainable, Playable, Impartial, Hosted {
    private static final int MAX_HEAPS = 10_000_000;
    private static final int MAX_BRUTE_FORCE_HEAP = 2000;
    private static final int MAX_MOVES_TO_PLAY = 2000;
    private static final int MAX_HEAPS_TO_PLAY = 100;
    private static final int MAX_HEAPS_SHOWN = 20;

    /**
     * An explanation searches this many heaps for a period even if its own heaps are smaller. That takes negligible
     * time.
     */
    private static final int HEAPS_FOR_A_PERIOD = 1 << 13;

    /** The most games whose values are kept in the host's cache. */
    private static final int MAX_KEPT = 8;

    private Host host = Host.NONE;

    /**
     * A game as the input describes it.
     *
     * @param key the cache key, which is equal for equal games
     * @param game creates the fast implementation
     * @param moves the rules for the brute force, which share no code with {@link HeapGame}
     */
    record Rules(Object key, Supplier<HeapGame> game, SplittingGame<Long> moves) {}

    abstract Rules readRules(Input in);

    /** Returns the sentence that says why the observed period continues for ever. */
    abstract String proof(Period period);

    @Override
    public final void attach(Host host) {
        this.host = host;
    }

    @Override
    public final void solve(Input in, PrintWriter out) {
        out.println(winner(read(in).value()));
    }

    @Override
    public final List<Long> grundyValues(Input in) {
        return List.of((long) read(in).value());
    }

    @Override
    public final void bruteForce(Input in, PrintWriter out) {
        Rules rules = readRules(in);
        List<Long> heaps = readHeaps(in);
        if (Collections.max(heaps) > MAX_BRUTE_FORCE_HEAP) {
            throw new TooLargeException("a heap must be at most " + MAX_BRUTE_FORCE_HEAP
                    + " for the brute force, but one is " + Collections.max(heaps));
        }
        out.println(winner(Grundy.ofSplitting(rules.moves()).valueOfSum(heaps)));
    }

    @Override
    public final Position play(Input in) {
        Heaps heaps = read(in);

        if (heaps.sizes().size() > MAX_HEAPS_TO_PLAY
                || heaps.sizes().stream()
                        .anyMatch(size -> heaps.game()
                                        .moves(size)
                                        .limit(MAX_MOVES_TO_PLAY + 1)
                                        .count()
                                > MAX_MOVES_TO_PLAY)) {
            throw new TooLargeException("to be played, a position may have " + MAX_HEAPS_TO_PLAY + " heaps with "
                    + MAX_MOVES_TO_PLAY + " moves each");
        }
        heaps.value();
        return heaps;
    }

    @Override
    public final Explanation explain(Input in) {
        Heaps heaps = read(in);
        int sum = heaps.value();
        Optional<Period> period = heaps.game().periodAmong(HEAPS_FOR_A_PERIOD);
        List<String> reasoning = new ArrayList<>();
        if (period.isPresent()) {
            reasoning.add("The Grundy values have period " + period.get().length() + " from the heap "
                    + period.get().start() + " on.");
            reasoning.add(proof(period.get()));
        } else {
            reasoning.add("The heaps so far prove no period, so each Grundy value is computed from those below it.");
        }
        heaps.sizes().stream()
                .limit(MAX_HEAPS_SHOWN)
                .forEach(size -> reasoning.add(
                        "  a heap of " + size + " has the value " + heaps.game().value(size)));
        if (heaps.sizes().size() > MAX_HEAPS_SHOWN) {
            reasoning.add("  and " + (heaps.sizes().size() - MAX_HEAPS_SHOWN) + " more");
        }
        List<String> winningMoves =
                heaps.winningMove().map(Position.Move::name).stream().toList();
        reasoning.add("The nim-sum is " + sum
                + (sum == 0
                        ? ". Any move changes that, and the second player restores it."
                        : ". The first player makes it 0 with " + winningMoves.get(0) + "."));
        return new Explanation(winner(sum), heaps.outcome(), winningMoves, reasoning);
    }

    /** Generates the heaps of an input. They are large enough to pass the start of many games' periods. */
    static String generateHeaps(Choices choices) {
        StringBuilder heaps = new StringBuilder();
        for (int left = choices.intBetween(1, 3); left > 0; left--) {
            heaps.append(' ').append(choices.between(0, 150));
        }
        return heaps + "\n";
    }

    private Heaps read(Input in) {
        Rules rules = readRules(in);
        List<Long> sizes = readHeaps(in);
        Map<Object, Object> memo = host.memo();
        if (memo.size() >= MAX_KEPT && !memo.containsKey(rules.key())) {
            memo.clear();
        }
        HeapGame game =
                (HeapGame) memo.computeIfAbsent(rules.key(), key -> rules.game().get());
        return new Heaps(
                game.withProgress(heaps -> host.progress("computed " + heaps + " heaps, with no period so far")),
                sizes);
    }

    private static List<Long> readHeaps(Input in) {
        List<Long> sizes = new ArrayList<>();
        do {
            sizes.add(in.nextLong("a heap", 0, Long.MAX_VALUE));
            if (sizes.size() > MAX_HEAPS) {
                throw in.reject("there may be " + MAX_HEAPS + " heaps, but there are more");
            }
        } while (in.hasNext());
        return sizes;
    }

    private static String winner(int nimSum) {
        return nimSum != 0 ? "first" : "second";
    }
}
