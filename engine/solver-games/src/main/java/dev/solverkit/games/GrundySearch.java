package dev.solverkit.games;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** The search behind {@link Grundy}. A state is a Grundy value. */
final class GrundySearch extends Search {
    /** Ends the parts of one move, in the stream of ints that lists a position's moves. */
    static final int END_OF_MOVE = -1;

    private final NumberedGame game;
    private final IntFunction<Object> positions;
    private final BitSet reached = new BitSet();

    GrundySearch(NumberedGame game, IntFunction<Object> positions) {
        this.game = game;
        this.positions = positions;
    }

    @Override
    void listMoves(int position, IntConsumer to) {
        game.moves(position, to);
    }

    @Override
    int computeState(int position, IntList listed, int from) {
        reached.clear();
        int sum = 0;
        for (int at = from; at < listed.size(); at++) {
            if (listed.get(at) == END_OF_MOVE) {
                reached.set(sum);
                sum = 0;
            } else {
                sum ^= states.get(listed.get(at));
            }
        }
        return reached.nextClearBit(0);
    }

    @Override
    void foundCycle(int position) {
        throw new CycleException("Grundy values", pathFrom(position, positions));
    }
}
