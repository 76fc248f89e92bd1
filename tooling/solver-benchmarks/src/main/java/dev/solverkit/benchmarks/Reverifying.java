package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Compares {@code verify} after an edit to one of ten submissions with its first run. */
record Reverifying(ProcessTimer timer) {
    private static final int CASES = 40;
    private static final long PRIME = 1_000_003;

    private static final String CPP = """
            #include <iostream>
            int main() {
                long long n, p;
                %s sum = 0;
                std::cin >> n >> p;
                for (int round = 0; round < %d; round++) {
                    sum = 0;
                    for (volatile long long i = 0; i < n; i = i + 1) sum += i * i %% p;
                }
                std::cout << sum << "\\n";
            }
            """;

    private static final String JAVA = """
            public class Sum {
                public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    long n = in.nextLong(), p = in.nextLong(), sum = 0;
                    for (long i = 0; i < n; i++) sum += i * i % p;
                    System.out.println(sum);
                }
            }
            """;

    private static final String PYTHON = """
            n, p = map(int, input().split())
            print(n // p * sum(i * i % p for i in range(p)) + sum(i * i % p for i in range(n % p)))
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        Map<String, String> sources = new LinkedHashMap<>();
        IntStream.rangeClosed(1, 5)
                .forEach(number -> sources.put("accepted/sum" + number + ".cpp", CPP.formatted("long long", 1)));
        sources.put("accepted/Sum.java", JAVA);
        sources.put("accepted/period1.py", PYTHON);
        sources.put("accepted/period2.py", PYTHON);
        sources.put("wrong_answer/narrow.cpp", CPP.formatted("unsigned", 1));
        sources.put("time_limit_exceeded/again.cpp", CPP.formatted("long long", 1000));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.writeString(timer.file("squares/submissions/" + source.getKey()), source.getValue());
        }
        Files.writeString(timer.file("squares/problem.yaml"), "limits: {time_limit: 2}\n");
        Files.writeString(
                timer.file("squares/input_validators/legal.py"),
                "n, p = map(int, input().split())\nexit(42 if 0 < p <= n else 43)\n");
        long period = LongStream.range(0, PRIME).map(i -> i * i % PRIME).sum();
        for (int test = 1; test <= CASES; test++) {
            long periods = 15L + test;
            Files.writeString(timer.file("squares/data/secret/" + test + ".in"), periods * PRIME + " " + PRIME + "\n");
            Files.writeString(timer.file("squares/data/secret/" + test + ".ans"), periods * period + "\n");
        }

        double first = timer.seconds(timer.solver("verify squares --fresh"));
        DoubleSummaryStatistics again = new DoubleSummaryStatistics();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.writeString(
                    timer.file("squares/submissions/" + source.getKey()),
                    source.getValue() + (source.getKey().endsWith(".py") ? "# " : "// ") + System.nanoTime() + "\n");
            again.accept(timer.seconds(timer.solver("verify squares")));
        }
        return List.of(
                Ratio.atMost(0.2, "verify, one submission of ten edited / its first run", again.getAverage(), first));
    }
}
