package dev.solverkit.games;

/** A game's moves turned round, in two flat arrays: for each position, the positions with a move to it. */
final class Predecessors {
    private final int[] first;
    private final int[] sources;

    /** Lists the game's moves twice, to count and then to file them. Fills in how many each position has. */
    Predecessors(NumberedGame game, int[] moveCounts) {
        int positions = moveCounts.length;
        int[] ends = MemoryGuard.ints(positions + 1L);
        for (int position = 0; position < positions; position++) {
            int from = position;
            game.moves(from, to -> {
                ends[Numbering.requireInRange(to, positions)]++;
                moveCounts[from]++;
            });
        }
        long total = 0;
        for (int position = 0; position <= positions; position++) {
            total += ends[position];
            ends[position] = (int) total;
        }
        // Each run is filled from its end, which leaves its start in the same array.
        int[] filed = MemoryGuard.ints(total);
        for (int position = 0; position < positions; position++) {
            int from = position;
            game.moves(from, to -> filed[--ends[to]] = from);
        }
        first = ends;
        sources = filed;
    }

    /** Returns the first move into the position. Its last move is just before the next position's first. */
    int first(int position) {
        return first[position];
    }

    int source(int move) {
        return sources[move];
    }
}
