package dev.solverkit.benchmarks;

import dev.solverkit.powers.PowersSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Compares {@code stress} on a plugin with the shell loop that it replaces, on the same solver code. */
record Judging(ProcessTimer timer) {
    private static final int LOOP_CASES = 50;

    List<Ratio> measure() throws IOException, InterruptedException {
        Files.deleteIfExists(timer.file("MaxSum.java"));
        timer.seconds(timer.solver("new MaxSum.java"));
        timer.compile("classes", Map.of("MaxSum", Files.readString(timer.file("MaxSum.java"))));
        // The generator of Powers has only 4,200 inputs.
        return List.of(
                stress(300, "MaxSum.java", "MaxSum", 50_000),
                stress(200, "powers", PowersSolver.class.getName(), 4000));
    }

    private Ratio stress(double target, String solver, String className, int count)
            throws IOException, InterruptedException {
        String program = "java -cp $CLASSPATH:classes " + StandaloneSolver.class.getName() + " " + className;
        String script = "for seed in $(seq " + LOOP_CASES + "); do " + program + " generate $seed > in; " + program
                + " brute < in > answer; " + program + " solve < in | cmp - answer; done";
        return Ratio.atLeast(
                target,
                "one case: loop / stress " + solver,
                timer.seconds(timer.shell(script)) / LOOP_CASES,
                timer.seconds(timer.solver("stress " + solver + " --count " + count)) / count);
    }
}
