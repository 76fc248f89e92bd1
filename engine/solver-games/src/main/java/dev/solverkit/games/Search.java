package dev.solverkit.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * A depth-first search that gives each position a state after those of all that it leads to. Nothing recurses, and memory
 * follows the positions and not the moves. It keeps its states, so a later search costs only what is new.
 */
abstract class Search {
    /** The state of a position that play can return to, while its own moves are being searched. */
    static final int ON_PATH = Integer.MAX_VALUE - 1;

    static final int UNSEEN = Integer.MAX_VALUE;

    /** The moves of the positions on the path are kept up to about this many, and listed again if they had to go. */
    private static final int MOVES_KEPT = 1 << 20;

    final IntList states = new IntList();

    // One entry for each position on the path: which it is, where its moves start, and where those end that are left to
    // try.
    private final IntList path = new IntList();
    private final IntList firstMove = new IntList();
    private final IntList untried = new IntList();
    private final IntList moves = new IntList();
    private final IntConsumer addMove = this::addMove;

    /** The depth from which on the moves are kept. */
    private int keptFrom;

    /** Passes on the positions that the moves lead to. A negative number is no position, but a mark for {@link #settle}. */
    abstract void listMoves(int position, IntConsumer to);

    /** Returns a position's state, given what {@link #listMoves} passed on, which is the list from that index to its end. */
    abstract int settle(int position, IntList listed, int from);

    /** Is told of a move to a position on the path. */
    abstract void foundCycle(int position);

    /** Returns the position's state. */
    final int search(int start) {
        know(start);
        try {
            if (states.get(start) == UNSEEN) {
                enter(start);
            }
            while (path.size() > 0) {
                step(path.size() - 1);
            }
            return states.get(start);
        } finally {
            // A search that failed must leave no marks, or the next one would take them for a cycle.
            while (path.size() > 0) {
                leave(UNSEEN);
            }
            moves.truncate(0);
            keptFrom = 0;
        }
    }

    /** Returns the positions on the path from one of them on. */
    final List<Object> pathFrom(int position, IntFunction<Object> positions) {
        List<Object> found = new ArrayList<>();
        for (int depth = 0; depth < path.size(); depth++) {
            if (!found.isEmpty() || path.get(depth) == position) {
                found.add(positions.apply(path.get(depth)));
            }
        }
        return found;
    }

    /** It tries the last move first. That is mostly the largest, which keeps the path short. */
    private void step(int top) {
        if (top < keptFrom) {
            keptFrom = top;
            moves.truncate(0);
            list(top);
        }
        int first = firstMove.get(top);
        for (int move = untried.get(top) - 1; move >= first; move--) {
            int to = moves.get(move);
            int state = to < 0 ? 0 : states.get(to);
            if (state == UNSEEN) {
                untried.set(top, move);
                enter(to);
                return;
            } else if (state == ON_PATH) {
                foundCycle(to);
            }
        }
        leave(settle(path.get(top), moves, first));
        moves.truncate(first);
    }

    private void enter(int position) {
        int depth = path.size();
        // The lowest position's moves do not count, or very many of them would be listed again after each.
        if (keptFrom + 1 < depth && moves.size() > MOVES_KEPT + 2L * firstMove.get(keptFrom + 1)) {
            keptFrom = depth;
            moves.truncate(0);
        }
        firstMove.add(0);
        untried.add(0);
        path.add(position);
        states.set(position, ON_PATH);
        list(depth);
    }

    private void list(int depth) {
        firstMove.set(depth, moves.size());
        listMoves(path.get(depth), addMove);
        untried.set(depth, moves.size());
    }

    private void addMove(int to) {
        know(to);
        moves.add(to);
    }

    private void know(int position) {
        while (states.size() <= position) {
            states.add(UNSEEN);
        }
    }

    private void leave(int state) {
        int top = path.size() - 1;
        states.set(path.get(top), state);
        path.truncate(top);
        firstMove.truncate(top);
        untried.truncate(top);
    }
}
