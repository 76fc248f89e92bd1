package dev.solverkit.dirichlet;

import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.games.Grundy;
import dev.solverkit.games.NamedGame;
import dev.solverkit.games.Retrograde;
import java.util.function.BiConsumer;

/** The rules as the statement gives them, for the engine to search. A move that loses at once is left out. */
final class DirichletRules implements NamedGame<DirichletRules.State> {
    static final String ADD_BOX = "add a box";
    static final String ADD_ITEM = "add an item";

    private static final int MAX_POSITIONS = 2_000_000;

    record State(long boxes, long items) {}

    private final long limit;

    DirichletRules(long limit) {
        this.limit = limit;
    }

    Position solve(long boxes, long items) {
        State start = new State(boxes, items);
        return position(start, Retrograde.solve(this, start, MAX_POSITIONS));
    }

    int grundyValue(long boxes, long items) {
        if (boxes == 1) {
            throw new TooLargeException(
                    "Grundy values need a game that ends, but with one box, items can be added for ever");
        }
        return Grundy.of(this, MAX_POSITIONS).value(new State(boxes, items));
    }

    @Override
    public void moves(State state, BiConsumer<String, State> move) {
        if (belowLimit(state.boxes() + 1, state.items())) {
            move.accept(ADD_BOX, new State(state.boxes() + 1, state.items()));
        }
        if (isEndless(state)) {
            move.accept(ADD_ITEM, state);
        } else if (belowLimit(state.boxes(), state.items() + 1)) {
            move.accept(ADD_ITEM, new State(state.boxes(), state.items() + 1));
        }
    }

    @Override
    public String describe(State state) {
        return "boxes: " + state.boxes() + ", items: " + state.items() + (isEndless(state) ? " or more" : "")
                + " (boxes^items must stay below " + limit + ")";
    }

    /**
     * Tells whether there is one box and too many items to add a second. More items then change nothing, so all such
     * positions are merged into one.
     */
    private boolean isEndless(State state) {
        return state.boxes() == 1 && !belowLimit(2, state.items());
    }

    private boolean belowLimit(long boxes, long items) {
        long power = 1;
        for (long item = 0; item < items && boxes > 1; item++) {
            if (power > (limit - 1) / boxes) {
                return false;
            }
            power *= boxes;
        }
        return true;
    }
}
