package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Finds the {@link State} of every position that play can reach. Most are settled on the way back. Only those that lead to a
 * cycle keep their moves, and are then solved backwards together.
 */
final class OutcomeSearch<P> extends Search {
    /** This plus its index is the state of a position that waits for the others on its cycles. */
    private static final int WAITING = 2;

    private static final int NO_MOVE = Integer.MIN_VALUE;
    private static final Outcome[] OUTCOMES = Outcome.values();

    final Numbering<P> numbering;

    private final Game<P> game;

    // For each waiting position: which it is, the best state that a move settles, and where its other moves start.
    private final IntList waiting = new IntList();
    private final IntList bestSettled = new IntList();
    private final IntList firstOpen = new IntList();
    private final IntList openMoves = new IntList();

    OutcomeSearch(Game<P> game, int maxPositions) {
        this.game = game;
        numbering = new Numbering<>(maxPositions);
    }

    /** Solves all that the start leads to. The result also holds what earlier calls solved. */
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
    int settle(int position, IntList listed, int from) {
        if (from == listed.size()) {
            return State.atEnd(game.isMisere() ? Outcome.WIN : Outcome.LOSS);
        } else if (listed.get(from) < 0) {
            return State.atEnd(OUTCOMES[~listed.get(from)]);
        }
        int open = openMoves.size();
        int best = NO_MOVE;
        for (int move = from; move < listed.size(); move++) {
            int state = states.get(listed.get(move));
            if (state >= WAITING) {
                openMoves.add(listed.get(move));
            } else if (best == NO_MOVE || State.appeal(state) > State.appeal(best)) {
                best = state;
            }
        }
        if (open == openMoves.size()) {
            return State.before(best);
        }
        waiting.add(position);
        bestSettled.add(best);
        firstOpen.add(open);
        return WAITING + waiting.size() - 1;
    }

    @Override
    void foundCycle(int position) {
        // All that leads to it will wait.
    }

    /** Solves a game of the waiting positions, in which each has one more move, to an end that stands for its settled moves. */
    private void solveCycles() {
        int count = waiting.size();
        firstOpen.add(openMoves.size());
        for (int move = 0; move < openMoves.size(); move++) {
            openMoves.set(move, states.get(openMoves.get(move)) - WAITING);
        }
        int[] solved = MemoryGuard.ints(2L * count);
        for (int index = 0; index < count; index++) {
            solved[count + index] = bestSettled.get(index) == NO_MOVE ? State.DRAW : bestSettled.get(index);
        }
        Retrograde.analyse(
                (index, to) -> {
                    if (index < count) {
                        for (int move = firstOpen.get(index); move < firstOpen.get(index + 1); move++) {
                            to.accept(openMoves.get(move));
                        }
                        if (bestSettled.get(index) != NO_MOVE) {
                            to.accept(count + index);
                        }
                    }
                },
                solved);
        for (int index = 0; index < count; index++) {
            states.set(waiting.get(index), Math.min(solved[index], State.DRAW));
        }
        List.of(waiting, bestSettled, firstOpen, openMoves).forEach(IntList::clear);
    }
}
