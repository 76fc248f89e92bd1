package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Finds the {@link PackedOutcome} of every reachable position. Most positions are decided as the depth-first search
 * returns. A position that leads to a cycle has to wait: it keeps its undecided moves, and all such positions are then
 * solved together by {@link Retrograde}.
 */
final class OutcomeSearch<P> extends Search {
    /** The state of a waiting position is this plus its index among the waiting positions. */
    private static final int WAITING = 2;

    private static final int NO_MOVE = Integer.MIN_VALUE;
    private static final Outcome[] OUTCOMES = Outcome.values();

    final Numbering<P> numbering;

    private final Game<P> game;

    // For each waiting position: its number, the best state among its decided moves, and the start of its undecided
    // moves in openMoves.
    private final IntList waiting = new IntList();
    private final IntList bestDecided = new IntList();
    private final IntList firstOpen = new IntList();
    private final IntList openMoves = new IntList();

    OutcomeSearch(Game<P> game, int maxPositions) {
        this.game = game;
        numbering = new Numbering<>(maxPositions);
    }

    /**
     * Solves every position that is reachable from the start. The result also covers the positions of earlier calls.
     */
    Solution<P> solve(P start) {
        search(numbering.add(start));
        if (waiting.size() > 0) {
            solveCycles();
        }
        return new Solution<>(game, numbering::find, states::get, numbering.size());
    }

    @Override
    void listMoves(int number, IntConsumer to) {
        numbering.expand(number, (position, numbers) -> {
            Optional<Outcome> end = game.outcomeAtEnd(position);
            if (end.isPresent()) {
                to.accept(~end.get().ordinal());
            } else {
                game.forEachMove(position, next -> to.accept(numbers.applyAsInt(next)));
            }
        });
    }

    @Override
    int computeState(int position, IntList listed, int from) {
        if (from == listed.size()) {
            return PackedOutcome.atEnd(game.isMisere() ? Outcome.WIN : Outcome.LOSS);
        } else if (listed.get(from) < 0) {
            return PackedOutcome.atEnd(OUTCOMES[~listed.get(from)]);
        }
        int open = openMoves.size();
        int best = NO_MOVE;
        for (int move = from; move < listed.size(); move++) {
            int state = states.get(listed.get(move));
            if (state >= WAITING) {
                openMoves.add(listed.get(move));
            } else if (best == NO_MOVE || PackedOutcome.preference(state) > PackedOutcome.preference(best)) {
                best = state;
            }
        }
        if (open == openMoves.size()) {
            return PackedOutcome.before(best);
        }
        waiting.add(position);
        bestDecided.add(best);
        firstOpen.add(open);
        return WAITING + waiting.size() - 1;
    }

    @Override
    void foundCycle(int position) {
        // Nothing to do: every position that leads to the cycle will wait.
    }

    /**
     * Solves the subgame of the waiting positions. Each gets one extra move, to a terminal position that stands for its
     * best decided move.
     */
    private void solveCycles() {
        int count = waiting.size();
        firstOpen.add(openMoves.size());
        for (int move = 0; move < openMoves.size(); move++) {
            openMoves.set(move, states.get(openMoves.get(move)) - WAITING);
        }
        int[] solved = MemoryGuard.ints(2L * count);
        for (int index = 0; index < count; index++) {
            solved[count + index] = bestDecided.get(index) == NO_MOVE ? PackedOutcome.DRAW : bestDecided.get(index);
        }
        Retrograde.analyse(
                (index, to) -> {
                    if (index < count) {
                        for (int move = firstOpen.get(index); move < firstOpen.get(index + 1); move++) {
                            to.accept(openMoves.get(move));
                        }
                        if (bestDecided.get(index) != NO_MOVE) {
                            to.accept(count + index);
                        }
                    }
                },
                solved);
        for (int index = 0; index < count; index++) {
            states.set(waiting.get(index), Math.min(solved[index], PackedOutcome.DRAW));
        }
        List.of(waiting, bestDecided, firstOpen, openMoves).forEach(IntList::clear);
    }
}
