package dev.solverkit.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.List;

/** Measures typical uses of the engine: records as positions, rules as a solver, a table, and a long octal game. */
record GameRules(ProcessTimer timer) {
    private static final String IMPORTS =
            "import dev.solverkit.api.*; import dev.solverkit.games.*; import java.util.function.*;\n";

    private static final String RECORDS = """
            @SolverInfo(id = "records")
            public class Records extends GameSolver<Records.P> {
                record P(int a, int b, int c) {}
                protected P start(Input in) { return new P(in.nextInt(), in.nextInt(), in.nextInt()); }
                protected String answer(Outcome outcome) { return outcome.name(); }
                public void moves(P p, BiConsumer<String, P> move) {
                    int a = p.a(), b = p.b(), c = p.c();
                    for (int take = 1; take <= 3; take++) {
                        if (a >= take) move.accept("a", new P(a - take, b, c));
                        if (b >= take) move.accept("b", new P(a, b - take, c));
                        if (c >= take) move.accept("c", new P(a, b, c - take));
                    }
                    if (a + b + c >= 300) {
                        if (a > 0 && b < 159) move.accept("a to b", new P(a - 1, b + 1, c));
                        if (b > 0 && c < 159) move.accept("b to c", new P(a, b - 1, c + 1));
                        if (c > 0 && a < 159) move.accept("c to a", new P(a + 1, b, c - 1));
                    }
                }
            }
            """;

    /** Reads K and a heap. A move takes 1 to K stones. */
    private static final String TAKE = """
            @SolverInfo(id = "take")
            public class Take extends GameSolver<Integer> {
                int most;
                protected Integer start(Input in) { most = in.nextInt(); return in.nextInt(); }
                protected String answer(Outcome outcome) { return outcome.name(); }
                public void moves(Integer stones, BiConsumer<String, Integer> move) {
                    for (int take = 1; take <= Math.min(most, stones); take++) move.accept("take " + take, stones - take);
                }
            }
            """;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        Files.writeString(timer.file("rules/Records.java"), IMPORTS + RECORDS);
        Files.writeString(timer.file("rules/Take.java"), IMPORTS + TAKE);
        ProcessBuilder records = timer.inHeap("800m", "run rules/Records.java 159 159 159");
        timer.seconds(timer.solver("run rules/Records.java 1 1 1"));
        timer.seconds(timer.solver("run rules/Take.java 1 1"));
        double[] times = timer.medians(
                5,
                records,
                timer.shell("exec java -Xmx800m " + ThreeHeaps.class.getName()),
                timer.inHeap("256m", "run rules/Take.java 100 1000000"),
                timer.inHeap("4g", "run rules/Take.java 100 1000000"),
                timer.solver("table rules/Take.java 1300 N --for N=0..1300"),
                timer.solver("run rules/Take.java 1300 1300"),
                timer.solver("run octal 0.6 1000000"));
        return List.of(
                Ratio.atMost(7, "three heaps in 800 MB: records / numbered", times[0], times[1]),
                Ratio.atMost(1.5, "take 1 to 100 from 10^6: in 256 MB / in 4 GB", times[2], times[3]),
                Ratio.atMost(2, "take any: table of 0..1300 / run 1300", times[4], times[5]),
                Ratio.atMost(166, "Officers to 10^6 / hello-world", times[6], timer.medians(31, timer.hello())[0]));
    }
}
