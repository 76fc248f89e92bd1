package dev.solverkit.benchmarks;

import dev.solverkit.dirichlet.DirichletSolver;
import dev.solverkit.powers.PowersGame;
import dev.solverkit.powers.PowersSolver;
import dev.solverkit.stones.StonesSolver;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Compares {@code test} and {@code stress} with the shell loops that they replace, on the same solver code. */
record Judging(ProcessTimer timer) {
    private static final int CASES = 1000;
    private static final int LOOP_CASES = 50;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(timer.file("cases/" + n + ".in"), n + "\n");
            Files.writeString(
                    timer.file("cases/" + n + ".out"), PowersGame.winner(n).displayName() + "\n");
        }
        timer.seconds(timer.solver("--version"));
        String java = "java " + StandaloneSolver.class.getName();
        double loop = timer.seconds(timer.shell("for case in cases/*.in; do " + java + " "
                + PowersSolver.class.getName() + " solve < $case | cmp - ${case%.in}.out; done"));
        double test = timer.medians(3, timer.solver("test powers --tests cases"))[0];
        timer.seconds(timer.solver("new MaxSum.java"));
        timer.compile("classes", Map.of("MaxSum", Files.readString(timer.file("MaxSum.java"))));
        // The generators of the three problems soon repeat themselves, and that of Powers has only 4,200 inputs.
        return List.of(
                Ratio.atLeast(15, "1,000 cases: shell loop / test", loop, test),
                stress(300, "MaxSum.java", "MaxSum", 50_000),
                stress(100, "dirichlet", DirichletSolver.class.getName(), 10_000),
                stress(100, "stones", StonesSolver.class.getName(), 10_000),
                stress(100, "powers", PowersSolver.class.getName(), 4000));
    }

    private Ratio stress(double target, String solver, String className, int count)
            throws IOException, InterruptedException, URISyntaxException {
        String program = "java -cp $CLASSPATH:classes " + StandaloneSolver.class.getName() + " " + className;
        String script = "for seed in $(seq " + LOOP_CASES + "); do " + program + " generate $seed > in; " + program
                + " brute < in > answer; " + program + " solve < in | cmp - answer; done";
        return Ratio.atLeast(
                target,
                solver + ", one case: shell loop / stress",
                timer.seconds(timer.shell(script)) / LOOP_CASES,
                timer.seconds(timer.solver("stress " + solver + " --count " + count)) / count);
    }
}
