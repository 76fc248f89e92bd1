package dev.solverkit.benchmarks;

import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Solver;
import dev.solverkit.dirichlet.DirichletGame;
import dev.solverkit.powers.Player;
import dev.solverkit.powers.PowersGame;
import dev.solverkit.powers.SieveSolver;
import dev.solverkit.stones.SegmentTreeSolver;
import dev.solverkit.stones.StonesGame;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Compares one warm query of each problem with the slower methods, and with a query at the largest input. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-Xss64m")
public class Queries {
    // Not final, so that the JIT cannot fold the answers into constants.
    long two = 2;
    long million = 1_000_000;
    long billion = 1_000_000_000;
    long largest = Long.MAX_VALUE;

    static List<Ratio> measure() throws RunnerException {
        Jmh jmh = new Jmh(Queries.class);
        List<Ratio> ratios = new ArrayList<>(List.of(
                Ratio.atLeast(100, "powers at 10^9: sieve / fast", jmh.seconds("powersSieve"), jmh.seconds("powers")),
                Ratio.atLeast(
                        5000,
                        "dirichlet 2 2 10^9: memoised search / fast",
                        jmh.seconds("dirichletSearch"),
                        jmh.seconds("dirichlet")),
                Ratio.atLeast(
                        50_000,
                        "stones at 10^6: segment tree / fast",
                        jmh.seconds("stonesTree"),
                        jmh.seconds("stonesMillion"))));
        for (String id : List.of("dirichlet", "powers", "stones")) {
            ratios.add(Ratio.atMost(4, id + ": at 2^63 - 1 / at 10^9", jmh.seconds(id + "Largest"), jmh.seconds(id)));
        }
        return ratios;
    }

    @Benchmark
    public Outcome dirichlet() {
        return DirichletGame.outcome(two, two, billion);
    }

    @Benchmark
    public Outcome dirichletLargest() {
        return DirichletGame.outcome(two, two, largest);
    }

    @Benchmark
    public boolean dirichletSearch() {
        return new MemoisedDirichlet(billion).wins(two, (int) two);
    }

    @Benchmark
    public Player powers() {
        return PowersGame.winner(billion);
    }

    @Benchmark
    public Player powersLargest() {
        return PowersGame.winner(largest);
    }

    @Benchmark
    public String powersSieve() {
        return answer(new SieveSolver(), "" + billion);
    }

    @Benchmark
    public long stones() {
        return StonesGame.countWins(two, 1, billion);
    }

    @Benchmark
    public long stonesLargest() {
        return StonesGame.countWins(two, 1, largest);
    }

    @Benchmark
    public long stonesMillion() {
        return StonesGame.countWins(two, 1, million);
    }

    @Benchmark
    public String stonesTree() {
        return answer(new SegmentTreeSolver(), two + " 1 " + million);
    }

    private static String answer(Solver solver, String input) {
        StringWriter out = new StringWriter();
        solver.solve(Input.of(input), new PrintWriter(out));
        return out.toString();
    }
}
