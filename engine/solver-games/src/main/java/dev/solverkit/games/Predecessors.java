package dev.solverkit.games;

/** The reversed move graph in two flat arrays: for each position, the positions that have a move to it. */
final class Predecessors {
    private final int[] first;
    private final int[] sources;

    /**
     * Lists the game's moves twice, first to count them and then to store them. Adds each position's number of moves to
     * {@code moveCounts}.
     */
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
        // Each position's range is filled backwards, which turns its end offset into its start offset.
        int[] stored = MemoryGuard.ints(total);
        for (int position = 0; position < positions; position++) {
            int from = position;
            game.moves(from, to -> stored[--ends[to]] = from);
        }
        first = ends;
        sources = stored;
    }

    /** Returns the index of the first move into a position. Its moves end where those of the next position start. */
    int first(int position) {
        return first[position];
    }

    int source(int move) {
        return sources[move];
    }
}
