package dev.solverkit.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Measures how fast each source generates inputs, and how soon a search that has only samples finds a bug. */
record DerivedInputs(ProcessTimer timer) {
    private static final int COUNT = 2000;

    /**
     * The part of testlib that a validator needs to run backwards. The real header takes longer to compile, but runs no
     * slower.
     */
    private static final String HEADER = """
            #pragma once
            #include <cstdio>
            #include <cstdlib>
            struct {
                int readInt(int min, int max) { int x; if (scanf("%d", &x) != 1 || x < min || x > max) exit(3); return x; }
                void readSpace() {}
                void readEoln() {}
            } inf;
            struct pattern { const char* src() const { return ""; } };
            void registerValidation() {}
            void disableFinalizeGuard() {}
            """;

    private static final Map<String, String> FILES = Map.of(
            "tests/1.in", "3\n1 -2 3\n",
            "tests/2.in", "5\n4 4 -1000 700 2\n",
            "tests/3.in", "2\n0 5\n",
            "bounds.ctd", "INT(1, 200000, n) NEWLINE REP(n, SPACE) INT(-1000, 1000) END NEWLINE",
            "testlib.h", HEADER,
            "validator.cpp", """
            #include "testlib.h"
            int main() {
                registerValidation();
                int n = inf.readInt(1, 200000);
                inf.readEoln();
                while (n--) { inf.readInt(-1000, 1000); if (n) inf.readSpace(); else inf.readEoln(); }
            }
            """,
            "Max.java", """
            import dev.solverkit.api.*;
            @SolverInfo(id = "max") public class Max implements Solver {
                public void solve(Input in, java.io.PrintWriter out) {
                    int best = -1000;
                    for (int left = in.nextInt("n", 1, 200_000); left > 0; left--) best = Math.max(best, in.nextInt("a", -1000, 1000));
                    out.println(best);
                }
            }
            """,
            "sol.cpp", """
            #include <bits/stdc++.h>
            int main() { int n, x, best = 0; std::cin >> n; while (std::cin >> x) best = std::max(best, x); std::cout << best; }
            """,
            "brute.py", "input(); print(max(map(int, input().split())))",
            "gen.py",
                    "from random import *; n = randint(1, 10); print(n); print(*[randint(-1000, 1000) for _ in range(n)])");

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Files.writeString(timer.file("max/" + file.getKey()), file.getValue());
        }
        return List.of(
                perSecond("the samples", "--tests max/tests"),
                perSecond("a .ctd file", "--input-validator max/bounds.ctd"),
                perSecond("a testlib validator", "--input-validator max/validator.cpp"),
                perSecond("a solver's reads", "max/Max.java"),
                perSecond("a Python generator", "--generator max/gen.py"),
                firstCounterexample());
    }

    private Ratio perSecond(String source, String options) throws IOException, InterruptedException {
        ProcessBuilder command =
                timer.solver("inputs --count " + COUNT + " " + options).redirectError(ProcessBuilder.Redirect.DISCARD);
        timer.seconds(command);
        return Ratio.atLeast(4, "Inputs a second from " + source, 1, timer.medians(3, command)[0] / COUNT);
    }

    /** Each round edits both sources, so that no build is cached. */
    private Ratio firstCounterexample() throws IOException, InterruptedException, URISyntaxException {
        ProcessBuilder compiling = timer.shell("g++ -O2 max/sol.cpp -o max/sol");
        double[] times = ProcessTimer.medians(
                5,
                List.of(
                        () -> {
                            Files.writeString(
                                    timer.file("max/sol.cpp"),
                                    "// " + System.nanoTime() + "\n",
                                    StandardOpenOption.APPEND);
                            Files.writeString(
                                    timer.file("max/brute.py"), "\n# " + System.nanoTime(), StandardOpenOption.APPEND);
                            return timer.seconds(timer.solver("stress max/sol.cpp --reference max/brute.py"), 3);
                        },
                        () -> timer.seconds(compiling)));
        return Ratio.withoutTarget("From samples to a shrunk counterexample / g++ -O2", times[0], times[1]);
    }
}
