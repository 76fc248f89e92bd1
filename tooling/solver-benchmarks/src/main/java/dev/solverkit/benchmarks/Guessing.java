package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Compares the time of {@code guess} on a fast brute force, in a heap of 1 GB, with its target. */
record Guessing(ProcessTimer timer) {
    /** Each entry is a Java expression for the answers of a game or a count, and the ranges to sweep. */
    private static final Map<String, String> TABLES = Map.of(
            "min(a, b) == (long) (abs(a - b) * 1.6180339887) ? \"second\" : \"first\"", "A=0..40 --for B=0..40",
            "(a ^ b ^ c) == 0 ? \"second\" : \"first\"", "A=0..15 --for B=0..15 --for C=0..15",
            "a % (b + c) / b", "A=0..60 --for B=1..5 --for C=5..10",
            "a % 2 == 1 || Long.bitCount(a) == 1 && a % 3 == 2 ? \"second\" : \"first\"", "A=1..600",
            "a * a * (a * a - 1) / 2 - 4 * (a - 1) * (a - 2)", "A=1..30",
            "2 * (a - Long.highestOneBit(a)) + 1", "A=1..200");

    /** Tables whose rules need factorials, number theory or cases. */
    private static final Map<String, String> HARDER = Map.of(
            "java.util.stream.LongStream.range(0, a).boxed().reduce(java.math.BigInteger.ONE, (p, i) -> p.multiply(big(4 * i + 2)).divide(big(i + 2)), (one, other) -> one)",
            "A=0..50",
            "java.util.stream.LongStream.rangeClosed(1, a).reduce(1, (d, i) -> Math.floorMod(d * i + 1 - i % 2 * 2, 1000000007))",
            "A=1..40",
            "java.util.stream.LongStream.rangeClosed(1, 2 * b).boxed().reduce(big(1), (p, i) -> p.multiply(big(a + i - 1)).divide(big(i)), (one, other) -> one).mod(big(1000000007))",
            "A=1..30 --for B=1..10",
            "a != 2 && Long.bitCount(a) == 1 || a % 4 == 2 && big(a / 2).isProbablePrime(64) ? \"second\" : \"first\"",
            "A=1..300",
            "(b % 3 == 0 ? a % (b + 1) % 3 == 0 && a % (b + 1) != b : a % 3 == 0) ? \"second\" : \"first\"",
            "A=0..60 --for B=3..18");

    private static final String MISERE = """
            input()
            a = list(map(int, input().split()))
            xor = 0
            for x in a:
                xor ^= x
            print('first' if (xor != 0) == (max(a) > 1) else 'second')
            """;

    private static final String NOISE = "new java.util.SplittableRandom(1000 * a + b).nextInt(3)";

    List<Ratio> measure() throws IOException, InterruptedException {
        double slowest = slowestOf(TABLES);
        double harder = slowestOf(HARDER);
        Files.writeString(timer.file("guess/misere.py"), MISERE);
        Files.writeString(timer.file("guess/heaps.ctd"), "INT(1, 8, n) NEWLINE REP(n, SPACE) INT(1, 7) END NEWLINE");
        double onArrays = timer.seconds(timer.inHeap("1g", "guess guess/misere.py --input-validator guess/heaps.ctd")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        return List.of(
                Ratio.atMost(1, "guess, the slowest of six known rules / 5 s", slowest, 5),
                Ratio.atMost(1, "guess, the slowest of five counts and cases / 10 s", harder, 10),
                Ratio.atMost(1, "guess, misere Nim with its sweep / 10 s", onArrays, 10),
                Ratio.atMost(1, "guess, giving up on noise / 30 s", seconds(NOISE, "A=1..25 --for B=1..25", 3), 30));
    }

    private double slowestOf(Map<String, String> tables) throws IOException, InterruptedException {
        double slowest = 0;
        for (Map.Entry<String, String> table : tables.entrySet()) {
            slowest = Math.max(slowest, seconds(table.getKey(), table.getValue(), 0));
        }
        return slowest;
    }

    private double seconds(String answer, String ranges, int exitCode) throws IOException, InterruptedException {
        Files.writeString(timer.file("guess/Answers.java"), """
                import static java.lang.Math.*;
                import dev.solverkit.api.*;
                @SolverInfo(id = "answers") public class Answers implements Solver {
                    static java.math.BigInteger big(long value) { return java.math.BigInteger.valueOf(value); }

                    public void solve(Input in, java.io.PrintWriter out) {
                        long a = in.nextLong(), b = in.hasNext() ? in.nextLong() : 0, c = in.hasNext() ? in.nextLong() : 0;
                        out.println(%s);
                    }
                }
                """.formatted(answer));
        timer.seconds(timer.solver("run guess/Answers.java 1 1 1"));
        String names = ranges.replaceAll("=\\S+( --for)?", "");
        ProcessBuilder guess = timer.inHeap("1g", "guess guess/Answers.java " + names + " --for " + ranges);
        return timer.seconds(guess.redirectError(ProcessBuilder.Redirect.DISCARD), exitCode);
    }
}
