package dev.solverkit.games;

import dev.solverkit.api.Input;
import java.util.List;

/**
 * A solver that is defined by a game's rules alone. A subclass reads the start, lists the moves and formats the result,
 * and the solver then supports {@code run}, {@code explain}, {@code table} and {@code play}.
 *
 * @param <P> a position, as in a {@link Game}
 */
public abstract class GameSolver<P> extends GraphSolver<P> {
    /** For subclasses. */
    protected GameSolver() {}

    /** Reads the first position, which is the whole input. */
    protected abstract P start(Input in);

    @Override
    protected final List<P> starts(Input in) {
        return List.of(start(in));
    }
}
