package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Compares {@code verify} on a package with a bash loop that makes the same runs. */
record Packages(ProcessTimer timer) {
    private static final int CASES = 50;
    private static final String VALIDATOR = """
        import sys
        count, values = sys.stdin.read().splitlines()
        sys.exit(42 if len(values.split()) == int(count) else 43)
        """;
    private static final String LOOP = """
        for input in sum/data/secret/*.in; do
          python3 sum/input_validators/validate.py < $input || [ $? = 42 ]
          for run in sums/sol 'python3 sums/sol.py' 'java -cp sums Main'; do
            $run < $input | cmp - ${input%.in}.ans
          done
        done
        """;

    List<Ratio> measure() throws IOException, InterruptedException {
        new PlainSources(timer).writeFiles();
        Files.writeString(timer.file("sum/problem.yaml"), "name: Sum\n");
        Files.writeString(timer.file("sum/input_validators/validate.py"), VALIDATOR);
        for (String source : List.of("sol.cpp", "sol.py", "Main.java")) {
            Files.writeString(
                    timer.file("sum/submissions/accepted/" + source), Files.readString(timer.file("sums/" + source)));
        }
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(timer.file("sum/data/secret/" + n + ".in"), "2\n" + n + " 1\n");
            Files.writeString(timer.file("sum/data/secret/" + n + ".ans"), (n + 1) + "\n");
        }
        double[] times = timer.scriptAndSolver(LOOP, "verify sum --fresh");
        return List.of(Ratio.atLeast(1.5, "a package of 50 cases: loop / verify", times[0], times[1]));
    }
}
