package dev.solverkit.games;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Play can return to a position, so the game has no Grundy values and no score. {@link Retrograde} tells who wins it. */
public final class CycleException extends IllegalArgumentException {
    private static final int MAX_SHOWN = 20;

    private final transient List<Object> cycle;

    CycleException(String sought, List<Object> cycle) {
        super(sought + " need a game without cycles, but this one has "
                + cycle.stream().limit(MAX_SHOWN).map(Values::show).collect(joining(" -> "))
                + (cycle.size() > MAX_SHOWN ? " -> ... -> " : " -> ")
                + Values.show(cycle.get(0)));
        this.cycle = List.copyOf(cycle);
    }

    /** Returns the cycle's positions in the order of play. The last has a move to the first. */
    public List<Object> cycle() {
        return cycle;
    }
}
