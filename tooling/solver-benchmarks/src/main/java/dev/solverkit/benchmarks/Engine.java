package dev.solverkit.benchmarks;

import dev.solverkit.api.Outcome;
import dev.solverkit.games.Retrograde;
import dev.solverkit.games.Solution;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Compares the engine's search on numbered positions with a solver written for {@link ThreeHeaps} alone, each in a heap
 * of 300 MB.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 3)
@Measurement(iterations = 7)
@Fork(value = 1, jvmArgs = "-Xmx300m")
public class Engine {
    static List<Ratio> measure() throws RunnerException {
        Solution<Integer> solution = new Engine().engine();
        ThreeHeaps.requireKnownTotals(
                solution::outcome, position -> solution.movesToEnd(position).orElse(0));
        int[] distances = new Engine().byHand();
        ThreeHeaps.requireKnownTotals(
                position -> distances[position] < 0
                        ? Outcome.DRAW
                        : distances[position] % 2 == 1 ? Outcome.WIN : Outcome.LOSS,
                position -> distances[position]);
        Jmh jmh = new Jmh(Engine.class);
        return List.of(Ratio.atMost(
                1.5, "three heaps in 300 MB: engine / one-game solver", jmh.seconds("engine"), jmh.seconds("byHand")));
    }

    @Benchmark
    public Solution<Integer> engine() {
        return Retrograde.solveNumbered(new ThreeHeaps(), ThreeHeaps.POSITIONS);
    }

    @Benchmark
    public int[] byHand() {
        return ThreeHeapsSolver.distances();
    }
}
