package dev.solverkit.benchmarks;

import dev.solverkit.api.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Compares Java code under {@code test} with the same class under plain {@code java}. Our JVM flags must not slow any
 * kind of code.
 */
record JavaCode(ProcessTimer timer) {
    private static final int ROUNDS = 7;
    private static final List<String> KINDS = List.of("BigInteger", "Scanner", "printf", "HashMap", "array");
    private static final Pattern MILLIS = Pattern.compile("\"verdict\":\"AC\",\"millis\":(\\d+)");

    private static final String SOURCE = """
            import dev.solverkit.api.*;
            import java.io.*;
            import java.math.BigInteger;
            import java.util.*;

            public class Main {

                public static void main(String[] args) {
                    PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
                    work(new Scanner(System.in).next(), out);
                    out.flush();
                }

                @SolverInfo(id = "work")
                public static class Plugin implements Solver {
                    public void solve(Input in, PrintWriter out) { work(in.nextToken(), out); }
                }

                static void work(String kind, PrintWriter out) {
                    Random random = new Random(1);
                    long sum = 0;
                    if (kind.equals("BigInteger")) {
                        BigInteger modulus = new BigInteger(2048, random).setBit(0);
                        for (int i = 0; i < 200; i++) {
                            sum += new BigInteger(2048, random).modPow(new BigInteger(2048, random), modulus).intValue();
                        }
                    } else if (kind.equals("Scanner")) {
                        byte[] text = "123456 78 -9012\\n".repeat(500_000).getBytes();
                        for (Scanner in = new Scanner(new ByteArrayInputStream(text)); in.hasNextInt(); ) sum += in.nextInt();
                    } else if (kind.equals("printf")) {
                        for (int i = 0; i < 500_000; i++) out.printf("%d %.3f%n", i, i / 7.0);
                    } else if (kind.equals("HashMap")) {
                        Map<Integer, Integer> counts = new HashMap<>();
                        for (int i = 0; i < 4_000_000; i++) counts.merge(random.nextInt(1_000_000), 1, Integer::sum);
                        sum = counts.size();
                    } else if (kind.equals("array")) {
                        int[] values = random.ints(5_000_000, 0, 1 << 30).toArray();
                        Arrays.sort(values);
                        long[][] paths = new long[3000][3000];
                        for (int round = 0; round < 10; round++)
                            for (int i = 1; i < 3000; i++)
                                for (int j = 1; j < 3000; j++)
                                    paths[i][j] = (paths[i - 1][j] + paths[i][j - 1] + values[i + j]) % 1_000_000_007;
                        sum = paths[2999][2999];
                    }
                    out.println(sum);
                }

            }
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        timer.compile("code", Map.of("Main", SOURCE));
        Files.writeString(timer.file("code/META-INF/services/" + Solver.class.getName()), "Main$Plugin");
        timer.seconds(timer.shell("jar cfe code.jar Main -C code ."));
        List<Ratio> ratios = new ArrayList<>();
        for (String kind : KINDS) {
            Files.writeString(timer.file("kinds/" + kind + ".in"), kind);
            ProcessBuilder plain = timer.java("-cp code Main")
                    .redirectInput(timer.file("kinds/" + kind + ".in").toFile())
                    .redirectOutput(timer.file("kinds/" + kind + ".out").toFile());
            double[] times = ProcessTimer.medians(
                    ROUNDS,
                    List.of(
                            () -> timer.seconds(plain),
                            () -> chargedSeconds("code.jar", kind),
                            () -> chargedSeconds("work", kind)));
            ratios.add(Ratio.atMost(
                    1.15,
                    "Java under test / plain java, at worst (" + kind + ")",
                    Math.max(times[1], times[2]),
                    times[0]));
        }
        return List.of(Collections.max(ratios, Comparator.comparingDouble(Ratio::value)));
    }

    /** Returns the seconds that {@code test} charges for one case. */
    private double chargedSeconds(String solver, String kind) throws IOException, InterruptedException {
        Path report = timer.file("report.json");
        timer.seconds(timer.solver(
                        "test " + solver + " --plugins code.jar --tests kinds/" + kind + ".in --time-limit 9s --json")
                .redirectOutput(report.toFile()));
        return Long.parseLong(MILLIS.matcher(Files.readString(report))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1))
                / 1e3;
    }
}
