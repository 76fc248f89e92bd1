package dev.solverkit.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Compares jobs of unusual size with the plain commands that do the same. */
record LargeJobs(ProcessTimer timer) {
    private static final int PROGRAMS = 300;
    private static final int HEADERS = 30;

    private static final String COPY = """
            #include <cstdio>
            char buffer[1 << 16];
            int main() { while (size_t count = fread(buffer, 1, sizeof buffer, stdin)) fwrite(buffer, 1, count, stdout); }
            """;

    private static final String SUCCESSOR = """
            #include <iostream>
            int main() { for (long asked; std::cin >> asked && asked >= 0;) std::cout << asked + 1 << std::endl; }
            """;

    private static final String INTERACTOR = """
            #include <iostream>
            int main() {
                for (long asked = 0, reply; asked < 100000; asked++) {
                    std::cout << asked << std::endl;
                    if (!(std::cin >> reply) || reply != asked + 1) return 1;
                }
                std::cout << -1 << std::endl;
            }
            """;

    /** Deletes ever smaller runs of numbers, for as long as the two programs differ. */
    private static final String SHRINKER = """
            import subprocess
            def differs(values):
                text = b"%d\\n%s\\n" % (len(values), b" ".join(values))
                return len({subprocess.run(name, input=text, capture_output=True).stdout for name in ("shrink/sol", "shrink/brute")}) > 1
            values = open("shrink/in", "rb").read().split()[1:]
            step = len(values)
            while step > 1:
                step, at = (step + 1) // 2, 0
                while at < len(values):
                    rest = values[:at] + values[at + step:]
                    values, at = (rest, at) if rest and differs(rest) else (values, at + step)
            assert len(values) == 2
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        return List.of(largeFiles(), interaction(), manyPrograms(), shrinking(), bundling());
    }

    private Ratio largeFiles() throws IOException, InterruptedException {
        timer.compileCpp("copy/sol", COPY);
        timer.seconds(
                timer.shell("mkdir -p copy/tests; seq 100000000 109999999 | tee copy/tests/1.in > copy/tests/1.out"));
        double[] times = timer.scriptAndSolver(
                "copy/sol < copy/tests/1.in > out; diff -w out copy/tests/1.out", "test copy/sol.cpp");
        timer.seconds(timer.shell("rm -r out copy/tests"));
        return Ratio.atMost(2, "100 MB in and out: test / a run and diff -w", times[1], times[0]);
    }

    private Ratio interaction() throws IOException, InterruptedException {
        timer.compileCpp("talk/sol", SUCCESSOR);
        timer.compileCpp("talk/judge", INTERACTOR);
        Files.writeString(timer.file("talk/tests/1.in"), "1\n");
        double[] times = timer.scriptAndSolver(
                "rm -f pipe; mkfifo pipe; talk/judge < pipe | talk/sol > pipe",
                "test talk/sol.cpp --interactor talk/judge.cpp");
        return Ratio.atMost(2, "100,000 exchanges: test / two pipes", times[1], times[0]);
    }

    private Ratio manyPrograms() throws IOException, InterruptedException {
        StringBuilder arguments = new StringBuilder("test");
        for (int number = 1; number <= PROGRAMS; number++) {
            Files.writeString(timer.file("class/s" + number + ".py"), "print(int(input()) + 1)  # " + number + "\n");
            arguments.append(" class/s" + number + ".py");
        }
        for (int number = 1; number <= 10; number++) {
            Files.writeString(timer.file("class/tests/" + number + ".in"), number + "\n");
            Files.writeString(timer.file("class/tests/" + number + ".out"), number + 1 + "\n");
        }
        String loop =
                "for source in class/*.py; do for case in class/tests/*.in; do python3 $source < $case | cmp - ${case%.in}.out; done; done";
        double[] times = timer.medians(1, timer.shell(loop), timer.solver(arguments.toString()));
        return Ratio.atLeast(1, "300 Python programs on 10 cases: loop / test", times[0], times[1]);
    }

    private Ratio shrinking() throws IOException, InterruptedException {
        timer.compileCpp("shrink/brute", PlainSources.CPP_SUM);
        timer.compileCpp(
                "shrink/sol",
                "int sevens;\n" + PlainSources.CPP_SUM.replace("+= value", "+= value + (value == 7 && ++sevens == 2)"));
        long[] values = new SplittableRandom(1)
                .longs(100_000, 100_000_000, 1_000_000_000)
                .toArray();
        values[31_337] = values[77_777] = 7;
        Files.writeString(
                timer.file("shrink/in"),
                values.length + "\n"
                        + LongStream.of(values).mapToObj(String::valueOf).collect(joining(" ")) + "\n");
        Files.writeString(timer.file("shrink/halve.py"), SHRINKER);
        Files.writeString(
                timer.file("shrink/bounds.ctd"),
                "INT(1, 100000, n) NEWLINE REP(n, SPACE) INT(0, 1000000000) END NEWLINE");
        ProcessBuilder solver = timer.solver(
                "shrink shrink/sol.cpp --reference shrink/brute.cpp --input shrink/in --input-validator shrink/bounds.ctd");
        ProcessBuilder script = timer.shell("python3 shrink/halve.py");
        double[] times = ProcessTimer.medians(3, List.of(() -> timer.seconds(solver, 1), () -> timer.seconds(script)));
        return Ratio.atMost(2, "1 MB: shrink / a script that halves the input", times[0], times[1]);
    }

    private Ratio bundling() throws IOException, InterruptedException {
        StringBuilder source = new StringBuilder();
        for (int number = 0; number < HEADERS; number++) {
            String function =
                    "template <class T> T least%d_%d(std::vector<T> all) { std::sort(all.begin(), all.end()); return all[0]; }\n";
            StringBuilder header =
                    new StringBuilder("#pragma once\n#include <algorithm>\n#include <iostream>\n#include <vector>\n");
            for (int line = 0; line < HEADERS; line++) {
                header.append(function.formatted(number, line));
            }
            Files.writeString(timer.file("bundled/one/library/part" + number + ".hpp"), header);
            source.append("#include \"library/part" + number + ".hpp\"\n");
        }
        ProcessTimer.Measurement bundle = () -> {
            Files.writeString(
                    timer.file("bundled/one/sol.cpp"),
                    source + "int main() { std::cout << least0_0<long>({" + System.nanoTime() + "}); }\n");
            return timer.seconds(timer.solver("bundle bundled/one/sol.cpp"));
        };
        ProcessBuilder plain = timer.shell(
                "cd bundled/one; (cat library/*; tail -1 sol.cpp) > all.cpp; g++ -O2 -std=gnu++2b -w all.cpp -o all; rm all*");
        double[] times = ProcessTimer.medians(3, List.of(bundle, () -> timer.seconds(plain)));
        return Ratio.atMost(2, "30 headers: bundle / cat and g++", times[0], times[1]);
    }
}
