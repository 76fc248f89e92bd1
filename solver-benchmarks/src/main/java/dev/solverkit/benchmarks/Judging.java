package dev.solverkit.benchmarks;

import dev.solverkit.powers.PowersGame;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** {@code test} and {@code stress} against the shell loops that they replace, on the same solver code. */
record Judging(Workbench workbench) {
    private static final int CASES = 1000;
    private static final int LOOP_CASES = 50;
    private static final int STRESS_CASES = 10_000;

    /** Its generator has no more than 4,200 inputs. */
    private static final int POWERS_CASES = 4000;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        for (int n = 1; n <= CASES; n++) {
            Files.writeString(workbench.file("cases/" + n + ".in"), n + "\n");
            Files.writeString(
                    workbench.file("cases/" + n + ".out"), PowersGame.winner(n).displayName() + "\n");
        }
        workbench.seconds(workbench.solver("--version"));
        String java = "java " + Standalone.class.getName();
        double loop = workbench.seconds(workbench.shell(
                "for case in cases/*.in; do " + java + " powers solve < $case | cmp - ${case%.in}.out; done"));
        double test = workbench.medians(3, workbench.solver("test powers --tests cases"))[0];
        List<Ratio> ratios = new ArrayList<>(List.of(Ratio.atLeast(15, "1,000 cases: shell loop / test", loop, test)));
        for (String id : List.of("dirichlet", "powers", "stones")) {
            String program = java + " " + id;
            String script = "for seed in $(seq " + LOOP_CASES + "); do " + program + " generate $seed > in; " + program
                    + " brute < in > answer; " + program + " solve < in | cmp - answer; done";
            double loopCase = workbench.seconds(workbench.shell(script)) / LOOP_CASES;
            int count = id.equals("powers") ? POWERS_CASES : STRESS_CASES;
            double stressCase =
                    workbench.seconds(workbench.solver("stress " + id + " --seed 1 --count " + count)) / count;
            ratios.add(Ratio.atLeast(100, id + ", one case: shell loop / stress", loopCase, stressCase));
        }
        return ratios;
    }
}
