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

/** {@code test} and {@code stress} against the shell loops that they replace, on the same solver code. */
record Judging(Workbench workbench) {
    private static final int CASES = 1000;
    private static final int LOOP_CASES = 50;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(workbench.file("cases/" + n + ".in"), n + "\n");
            Files.writeString(
                    workbench.file("cases/" + n + ".out"), PowersGame.winner(n).displayName() + "\n");
        }
        workbench.seconds(workbench.solver("--version"));
        String java = "java " + Standalone.class.getName();
        double loop = workbench.seconds(workbench.shell("for case in cases/*.in; do " + java + " "
                + PowersSolver.class.getName() + " solve < $case | cmp - ${case%.in}.out; done"));
        double test = workbench.medians(3, workbench.solver("test powers --tests cases"))[0];
        workbench.seconds(workbench.solver("new MaxSum.java"));
        workbench.compile("classes", Map.of("MaxSum", Files.readString(workbench.file("MaxSum.java"))));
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
        String program = "java -cp $CLASSPATH:classes " + Standalone.class.getName() + " " + className;
        String script = "for seed in $(seq " + LOOP_CASES + "); do " + program + " generate $seed > in; " + program
                + " brute < in > answer; " + program + " solve < in | cmp - answer; done";
        return Ratio.atLeast(
                target,
                solver + ", one case: shell loop / stress",
                workbench.seconds(workbench.shell(script)) / LOOP_CASES,
                workbench.seconds(workbench.solver("stress " + solver + " --count " + count)) / count);
    }
}
