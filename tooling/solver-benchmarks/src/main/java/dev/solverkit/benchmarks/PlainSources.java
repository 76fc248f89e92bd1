package dev.solverkit.benchmarks;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Compares {@code test} and {@code stress} on plain sources with the bash loops that they replace. */
record PlainSources(ProcessTimer timer) {
    private static final int CASES = 2000;

    /** A loop takes the same time for each case, so slow loops are timed on this many cases and scaled up. */
    private static final int SLOW_LOOP_CASES = 200;

    private static final int ROUNDS = 3;

    private static final String JAVA_SUM = """
            import java.util.Scanner;
            public class %s {
                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    long sum = 0;
                    for (int left = in.nextInt(); left > 0; left--) sum += in.nextLong();
                    System.out.println(sum);
                }
            }
            """;

    private static final String JAVA_GENERATOR = """
            import java.util.Random;
            public class Gen {
                public static void main(String[] args) {
                    Random random = new Random(Long.parseLong(args[0]));
                    int n = 1 + random.nextInt(10);
                    System.out.println(n);
                    for (int i = 0; i < n; i++) System.out.print(random.nextInt(1000) + (i + 1 < n ? " " : "\\n"));
                }
            }
            """;

    private static final String PYTHON_GENERATOR = """
            import random, sys
            random.seed(int(sys.argv[1]))
            n = random.randint(1, 10)
            print(n)
            print(*[random.randrange(1000) for _ in range(n)])
            """;

    private static final String CPP_SUM = """
            #include <iostream>
            int main() {
                long long n, value, sum = 0;
                for (std::cin >> n; n > 0 && std::cin >> value; n--) sum += value;
                std::cout << sum << "\\n";
            }
            """;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        writeFiles();
        String java = "java -cp sums ";
        return List.of(
                test(15, "Main.java", java + "Main", SLOW_LOOP_CASES),
                test(1.1, "sol.py", "python3 sums/sol.py", SLOW_LOOP_CASES),
                test(1, "sol.cpp", "sums/sol", CASES),
                stress(
                        5,
                        "Python and C++",
                        "sol.cpp gen.py brute.py",
                        "sums/sol",
                        "python3 sums/gen.py",
                        "python3 sums/brute.py"),
                stress(40, "Java", "Main.java Gen.java Brute.java", java + "Main", java + "Gen", java + "Brute"));
    }

    private Ratio test(double target, String source, String command, int loopCases)
            throws IOException, InterruptedException, URISyntaxException {
        String step = command + " < sums/tests/$n.in | cmp - sums/tests/$n.out";
        return ratio(target, "test " + source, step, loopCases, "test sums/" + source);
    }

    private Ratio stress(
            double target, String name, String sources, String solution, String generator, String reference)
            throws IOException, InterruptedException, URISyntaxException {
        String step = generator + " $n > in; " + reference + " < in > answer; " + solution + " < in | cmp - answer";
        String arguments =
                "stress sums/%s --generator sums/%s --reference sums/%s".formatted((Object[]) sources.split(" "));
        return ratio(target, "stress in " + name, step, SLOW_LOOP_CASES / 2, arguments + " --seed 1 --count " + CASES);
    }

    private Ratio ratio(double target, String name, String step, int loopCases, String arguments)
            throws IOException, InterruptedException, URISyntaxException {
        double[] times = timeBoth("for n in $(seq " + loopCases + "); do " + step + "; done", arguments);
        return Ratio.atLeast(target, "2,000 cases: bash loop / " + name, times[0] * CASES / loopCases, times[1]);
    }

    /**
     * Returns the median seconds of a script and of a {@code solver} command, after a first run has filled the build
     * cache.
     */
    double[] timeBoth(String script, String arguments) throws IOException, InterruptedException, URISyntaxException {
        ProcessBuilder loop = timer.shell(script);
        ProcessBuilder solver = timer.solver(arguments);
        // A version manager's python3 is a script, which would make the loop several times slower than it has to be.
        for (ProcessBuilder command : List.of(loop, solver)) {
            command.environment()
                    .merge("PATH", timer.file("sums/bin").toString(), (path, bin) -> bin + File.pathSeparator + path);
        }
        timer.seconds(solver);
        return timer.medians(ROUNDS, loop, solver);
    }

    void writeFiles() throws IOException, InterruptedException, URISyntaxException {
        timer.compile(
                "sums",
                Map.of(
                        "Main",
                        JAVA_SUM.formatted("Main"),
                        "Brute",
                        JAVA_SUM.formatted("Brute"),
                        "Gen",
                        JAVA_GENERATOR));
        for (String name : List.of("sol.py", "brute.py")) {
            Files.writeString(timer.file("sums/" + name), "input()\nprint(sum(map(int, input().split())))\n");
        }
        Files.writeString(timer.file("sums/gen.py"), PYTHON_GENERATOR);
        Files.writeString(timer.file("sums/sol.cpp"), CPP_SUM);
        timer.seconds(timer.shell("""
                g++ -O2 sums/sol.cpp -o sums/sol
                mkdir -p sums/bin && ln -sf "$(python3 -c 'import sys; print(sys.executable)')" sums/bin/python3"""));
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(timer.file("sums/tests/" + n + ".in"), "3\n" + n + " 5 7\n");
            Files.writeString(timer.file("sums/tests/" + n + ".out"), (n + 12) + "\n");
        }
    }
}
