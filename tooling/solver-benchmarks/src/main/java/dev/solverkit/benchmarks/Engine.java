package dev.solverkit.benchmarks;

import dev.solverkit.api.Outcome;
import dev.solverkit.games.Retrograde;
import dev.solverkit.games.Solution;
import java.io.IOException;
import java.util.List;

/** Compares the engine's search on numbered positions with a solver written for {@link ThreeHeaps} alone, each in a heap of 300 MB. */
record Engine(ProcessTimer timer) {
    List<Ratio> measure() throws IOException, InterruptedException {
        Solution<Integer> solution = Retrograde.solveNumbered(new ThreeHeaps(), ThreeHeaps.POSITIONS);
        ThreeHeaps.requireKnownTotals(
                solution::outcome, position -> solution.movesToEnd(position).orElse(0));
        int[] distances = ThreeHeapsSolver.distances();
        ThreeHeaps.requireKnownTotals(
                position -> distances[position] < 0
                        ? Outcome.DRAW
                        : distances[position] % 2 == 1 ? Outcome.WIN : Outcome.LOSS,
                position -> distances[position]);
        double[] times = timer.medians(
                7,
                timer.shell("exec java -Xmx300m " + ThreeHeaps.class.getName()),
                timer.shell("exec java -Xmx300m " + ThreeHeapsSolver.class.getName()));
        return List.of(Ratio.atMost(1.5, "a game of 4 million positions: engine / its own solver", times[0], times[1]));
    }
}
