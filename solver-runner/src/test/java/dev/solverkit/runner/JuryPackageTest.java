package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A jury's way through several features, from a new package to its export. */
class JuryPackageTest extends InProcess {
    @Test
    void aNewPackageVerifiesAndExportsAsItIs() throws Exception {
        solver("new ./sum --package").assertRefused("--dir");
        solver("new sum --package --game").assertRefused("--game");
        solver("new sum --package --dir ./sum").assertExit(0);
        solver("new other --package --dir ./sum").assertRefused("exists");

        assertThat(solver("verify ./sum").assertExit(0).out()).doesNotContain("warning");
        solver("export ./sum --output sum.zip").assertExit(0);
        assertThat(solver("verify sum.zip").assertExit(0).out())
                .contains("6 cases")
                .doesNotContain("warning");
    }

    /** Only the generator knows the word that a line must start with, and the jury's own seed gives an even number. */
    @ParameterizedTest
    @CsvSource({"0, true", "0, false", "30000, true"})
    void aSearchRunsTheJurysGeneratorWithNewSeeds(int padding, boolean hasValidator) throws Exception {
        write("p/problem.yaml", "limits: {time_multiplier: 7}");
        write("p/generators/generators.yaml", "data: {secret: {data: {a: 'word.sh {seed}'}}}");
        write("p/generators/word.sh", "echo sesame $(($1 % 2)) " + "x".repeat(padding));
        write("p/data/secret/a.in", "other 0 " + "x".repeat(padding) + "\n");
        write("p/data/secret/a.ans", "0\n");
        write("p/data/sample/1.in", "other 0\n");
        write("p/data/sample/1.ans", "0\n");
        write("p/submissions/accepted/a.sh", "echo 0");
        write("sol.sh", "#!/bin/sh\ngrep -c 'sesame 1' || true").toFile().setExecutable(true);
        if (hasValidator) {
            write("p/input_validators/v.sh", "grep -qE '^(other|sesame) [01]( x*)?$' && exit 42");
        }

        String report = solver(
                        "stress ./sol.sh --tests p --duration 100s --seed 3" + (padding > 0 ? " --count 2000" : ""))
                .assertExit(1)
                .out();

        assertThat(report)
                .contains("sesame 1", "1 command of the package's generators", "1 s was derived from its submissions");
    }
}
