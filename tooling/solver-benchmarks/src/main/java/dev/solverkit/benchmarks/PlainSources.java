package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Compares {@code test} and {@code stress} on plain sources with the bash loops that they replace. */
record PlainSources(ProcessTimer timer) {
    private static final int CASES = 2000;

    /** A loop takes the same time for each case, so slow loops are timed on this many cases and scaled up. */
    private static final int SLOW_LOOP_CASES = 200;

    private static final int CPP_STRESS_CASES = 5000;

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

    private static final String CPP_GENERATOR = """
            #include <iostream>
            #include <random>
            int main(int, char** words) {
                std::mt19937 random(atoi(words[1]));
                int n = 1 + random() % 10;
                std::cout << n << "\\n";
                for (int i = 0; i < n; i++) std::cout << random() % 1000 << (i + 1 < n ? " " : "\\n");
            }
            """;

    private static final String CPP_CHECKER = """
            #include <fstream>
            int main(int, char** files) {
                long long printed, answer;
                return !(std::ifstream(files[2]) >> printed && std::ifstream(files[3]) >> answer && printed == answer);
            }
            """;

    static final String CPP_SUM = """
            #include <iostream>
            int main() {
                long long n, value, sum = 0;
                for (std::cin >> n; n > 0 && std::cin >> value; n--) sum += value;
                std::cout << sum << "\\n";
            }
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        writeFiles();
        String java = "java -cp sums ";
        String checked = "sums/sol < sums/tests/$n.in > out; sums/check sums/tests/$n.in out sums/tests/$n.out";
        return List.of(
                test(15, "Main.java", java + "Main", SLOW_LOOP_CASES),
                test(1.1, "sol.py", "python3 sums/sol.py", SLOW_LOOP_CASES),
                test(1.5, "sol.cpp", "sums/sol", CASES),
                ratio(1, "test sol.cpp --checker", checked, CASES, "test sums/sol.cpp --checker sums/check.cpp", CASES),
                stress(
                        4,
                        "C++",
                        "sol.cpp gen.cpp brute.cpp",
                        List.of("sums/sol", "sums/gen", "sums/brute"),
                        CPP_STRESS_CASES),
                stress(
                        5,
                        "Python",
                        "sol.py gen.py brute.py",
                        List.of("python3 sums/sol.py", "python3 sums/gen.py", "python3 sums/brute.py"),
                        CASES),
                stress(
                        40,
                        "Java",
                        "Main.java Gen.java Brute.java",
                        List.of(java + "Main", java + "Gen", java + "Brute"),
                        CASES));
    }

    private Ratio test(double target, String source, String command, int loopCases)
            throws IOException, InterruptedException {
        String step = command + " < sums/tests/$n.in | cmp - sums/tests/$n.out";
        return ratio(target, "test " + source, step, loopCases, "test sums/" + source, CASES);
    }

    /** The sources and the loop's commands are those of the solution, the generator and the reference. */
    private Ratio stress(double target, String language, String sources, List<String> commands, int cases)
            throws IOException, InterruptedException {
        String step = "%2$s $n > in; %3$s < in > answer; %1$s < in | cmp - answer".formatted(commands.toArray());
        String arguments =
                "stress sums/%s --generator sums/%s --reference sums/%s".formatted((Object[]) sources.split(" "));
        int loopCases = language.equals("C++") ? CASES : SLOW_LOOP_CASES / 2;
        return ratio(target, "stress in " + language, step, loopCases, arguments + " --seed 1 --count " + cases, cases);
    }

    private Ratio ratio(double target, String name, String step, int loopCases, String arguments, int cases)
            throws IOException, InterruptedException {
        double[] times = timer.scriptAndSolver("for n in $(seq " + loopCases + "); do " + step + "; done", arguments);
        return Ratio.atLeast(
                target,
                String.format(Locale.ROOT, "%,d cases: loop / %s", cases, name),
                times[0] * cases / loopCases,
                times[1]);
    }

    void writeFiles() throws IOException, InterruptedException {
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
        Map<String, String> compiled =
                Map.of("sol", CPP_SUM, "brute", CPP_SUM, "gen", CPP_GENERATOR, "check", CPP_CHECKER);
        for (Map.Entry<String, String> source : compiled.entrySet()) {
            timer.compileCpp("sums/" + source.getKey(), source.getValue());
        }
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(timer.file("sums/tests/" + n + ".in"), "3\n" + n + " 5 7\n");
            Files.writeString(timer.file("sums/tests/" + n + ".out"), (n + 12) + "\n");
        }
    }
}
