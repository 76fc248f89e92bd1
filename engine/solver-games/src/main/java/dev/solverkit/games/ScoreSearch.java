package dev.solverkit.games;

import dev.solverkit.api.TooLargeException;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/**
 * Finds the best lead that the player to move can gain from each position. A state is an index into the list of leads.
 */
final class ScoreSearch<P> extends Search {
    /** A move is listed as its target and then its points, split into MARKS negative ints of BITS bits each. */
    private static final int MARKS = 3;

    private static final int BITS = 22;

    final Numbering<P> numbering;

    private final BiConsumer<P, ScoringSolver.Moves<P>> rules;
    private final IntList halvesOfLeads = new IntList();

    ScoreSearch(BiConsumer<P, ScoringSolver.Moves<P>> rules, int maxPositions) {
        this.rules = rules;
        numbering = new Numbering<>(maxPositions);
    }

    long lead(P position) {
        return leadOf(search(numbering.add(position)));
    }

    /** Returns the mover's lead after earning some points, given the lead that the opponent gains from then on. */
    static long leadBy(long points, long opponentsLead) {
        try {
            return Math.subtractExact(points, opponentsLead);
        } catch (ArithmeticException e) {
            throw new TooLargeException("a lead does not fit in 64 bits");
        }
    }

    @Override
    void listMoves(int number, IntConsumer to) {
        numbering.expand(
                number,
                (position, numbers) -> rules.accept(position, (name, points, next) -> {
                    to.accept(numbers.applyAsInt(next));
                    for (int mark = 0; mark < MARKS; mark++) {
                        to.accept(~(int) (points >>> mark * BITS & (1 << BITS) - 1));
                    }
                }));
    }

    @Override
    int computeState(int position, IntList listed, int from) {
        long best = from == listed.size() ? 0 : Long.MIN_VALUE;
        for (int move = from; move < listed.size(); move += 1 + MARKS) {
            long points = 0;
            for (int mark = 0; mark < MARKS; mark++) {
                points |= (long) ~listed.get(move + 1 + mark) << mark * BITS;
            }
            best = Math.max(best, leadBy(points, leadOf(states.get(listed.get(move)))));
        }
        halvesOfLeads.add((int) (best >> 32));
        halvesOfLeads.add((int) best);
        return halvesOfLeads.size() - 2;
    }

    @Override
    void foundCycle(int position) {
        throw new CycleException("Scores", pathFrom(position, numbering::position));
    }

    private long leadOf(int state) {
        return (long) halvesOfLeads.get(state) << 32 | Integer.toUnsignedLong(halvesOfLeads.get(state + 1));
    }
}
