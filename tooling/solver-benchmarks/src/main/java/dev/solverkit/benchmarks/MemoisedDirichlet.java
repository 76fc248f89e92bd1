package dev.solverkit.benchmarks;

import dev.solverkit.games.Roots;
import java.util.HashMap;
import java.util.Map;

/** The baseline for Dirichlet: tries every move, and keeps each position's result in a hash map. For a, b ≥ 2. */
final class MemoisedDirichlet {
    private final long limit;
    private final Map<Long, Boolean> known = new HashMap<>();

    MemoisedDirichlet(long limit) {
        this.limit = limit;
    }

    boolean wins(long boxes, int items) {
        long key = (long) items << 20 | boxes;
        Boolean wins = known.get(key);
        if (wins == null) {
            boolean byBox = Roots.powerAtMost(boxes + 1, items, limit - 1) && !wins(boxes + 1, items);
            boolean byItem = Roots.powerAtMost(boxes, items + 1L, limit - 1) && !wins(boxes, items + 1);
            wins = byBox || byItem;
            known.put(key, wins);
        }
        return wins;
    }
}
