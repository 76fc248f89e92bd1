package dev.solverkit.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * An iterative depth-first search that computes a state for each position from the states of its successors. A subclass
 * defines the moves and the states. Memory is proportional to the positions, not to the moves. States are kept, so a
 * later search pays only for new positions.
 */
abstract class Search {
    /** The state of a position on the current path. A move to such a position closes a cycle. */
    static final int ON_PATH = Integer.MAX_VALUE - 1;

    static final int UNSEEN = Integer.MAX_VALUE;

    /**
     * About this many moves of the positions on the path are stored. Beyond that they are dropped, and listed again
     * when needed.
     */
    private static final int MOVES_KEPT = 1 << 20;

    final IntList states = new IntList();

    // For each position on the path: its number, the start of its moves, and the end of those not yet tried.
    private final IntList path = new IntList();
    private final IntList firstMove = new IntList();
    private final IntList untried = new IntList();
    private final IntList moves = new IntList();
    private final IntConsumer addMove = this::addMove;

    /** The positions at this depth and deeper have their moves stored. */
    private int keptFrom;

    /**
     * Lists the successors of a position. A negative number is not a position, but extra data for {@link
     * #computeState}.
     */
    abstract void listMoves(int position, IntConsumer to);

    /**
     * Returns a position's state once its successors have theirs. The output of {@link #listMoves} is in {@code
     * listed}, from index {@code from} to the end.
     */
    abstract int computeState(int position, IntList listed, int from);

    /** Called for a move to a position on the current path. */
    abstract void foundCycle(int position);

    /** Returns the position's state. */
    final int search(int start) {
        ensureCapacity(start);
        try {
            if (states.get(start) == UNSEEN) {
                enter(start);
            }
            while (path.size() > 0) {
                step(path.size() - 1);
            }
            return states.get(start);
        } finally {
            // A failed search must clear its path, or the next search would mistake it for a cycle.
            while (path.size() > 0) {
                leave(UNSEEN);
            }
            moves.truncate(0);
            keptFrom = 0;
        }
    }

    /** Returns the current path, starting at a position on it. */
    final List<Object> pathFrom(int position, IntFunction<Object> positions) {
        List<Object> found = new ArrayList<>();
        for (int depth = 0; depth < path.size(); depth++) {
            if (!found.isEmpty() || path.get(depth) == position) {
                found.add(positions.apply(path.get(depth)));
            }
        }
        return found;
    }

    /**
     * Advances the search at the top of the path. The last move is tried first: it is usually the largest, which keeps
     * the path short.
     */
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
        leave(computeState(path.get(top), moves, first));
        moves.truncate(first);
    }

    private void enter(int position) {
        int depth = path.size();
        // The moves of the shallowest stored position are not counted. Otherwise a position with very many moves would
        // be listed again after each of them.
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
        ensureCapacity(to);
        moves.add(to);
    }

    private void ensureCapacity(int position) {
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
