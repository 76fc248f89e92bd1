package dev.solverkit.games;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Thrown when play can return to a position, so that the game has no Grundy values and no score. {@link Retrograde} can
 * still find its winner.
 */
public final class CycleException extends IllegalArgumentException {
    private static final int MAX_SHOWN = 20;

    private final transient List<Object> cycle;

    CycleException(String sought, List<Object> cycle) {
        super(sought + " need a game without cycles, but this one has "
                + cycle.stream().limit(MAX_SHOWN).map(StructuralEquality::show).collect(joining(" -> "))
                + (cycle.size() > MAX_SHOWN ? " -> ... -> " : " -> ")
                + StructuralEquality.show(cycle.get(0)));
        this.cycle = List.copyOf(cycle);
    }

    /** Returns the cycle's positions in the order of play. The last has a move to the first. */
    public List<Object> cycle() {
        return cycle;
    }
}
