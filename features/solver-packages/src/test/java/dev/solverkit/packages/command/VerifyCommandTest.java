package dev.solverkit.packages.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.testing.FeatureTest;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerifyCommandTest extends FeatureTest {
    VerifyCommandTest() {
        super(new VerifyFeature());
    }

    @Test
    void eachPackageGetsItsOwnResultAndTheWorstIsTheExitCode() throws Exception {
        for (String name : List.of("sound", "unsound", "partial")) {
            write(name + "/problem.yaml", "");
            write(name + "/data/secret/1.in", "1\n");
            write(name + "/data/secret/1.ans", "1\n");
            write(name + "/submissions/accepted/cat.sh", "cat");
        }
        write("unsound/submissions/accepted/two words.sh", "is ignored, as the format says");
        write("unsound/submissions/accepted/zero.sh", "echo 0");
        write("partial/input_validators/a.viva", "EOF");
        write("broken/problem.yaml", "limits: [");
        write("broken/data/secret/1.in", "");

        Result all = solver("verify broken sound unsound partial --json");

        assertThat(all.exit()).isEqualTo(2);
        assertThat(all.err()).startsWith("solver: broken: problem.yaml, line 1").hasLineCount(1);
        assertThat(all.json().path("problems"))
                .map(problem -> problem.path("passed").asBoolean())
                .containsExactly(false, true, false, false);
        assertThat(solver("verify partial unsound"))
                .returns(1, Result::exit)
                .returns("", Result::err)
                .extracting(Result::out)
                .asString()
                .contains(
                        "solver verify unsound --only submissions/accepted/zero.sh", "skipped input_validators/a.viva");
        assertThat(solver("verify partial").exit()).isEqualTo(3);
        assertThat(solver("verify unsound --only 'cat.*'").exit()).isZero();
    }

    @Test
    void theAnswersThatAreKeptAreThoseThatWereMade() throws Exception {
        write(
                "pkg/problem.yaml",
                "{problem_format_version: 2025-09, name: x, constants: {k: 5}, limits: {time_limit: 9}}");
        write("pkg/data/secret/1.in", "1\n");
        write("pkg/data/secret/1.yaml", "args: ['7']");
        write("pkg/submissions/accepted/b.sh", "echo 0");
        write("pkg/submissions/accepted/a.sh", "echo $(cat) $1 {{k}}");
        String advice = solver("verify pkg").linesWith("save the answers with").get(0);
        try (SolverKit kit = SolverKit.create()) {
            assertThat(kit.test(Job.empty()
                                    .program("echo 3")
                                    .reference("echo 3")
                                    .tests(folder.resolve("pkg")))
                            .passed())
                    .isTrue();
        }

        String keeping = advice.substring(advice.indexOf("solver verify"));

        assertThat(follow(keeping).out()).contains("no answer was saved");
        write("pkg/submissions/accepted/b.sh", "echo 1 7 5");
        assertThat(follow(keeping).out()).contains("saved 1 answer");

        assertThat(read("pkg/data/secret/1.ans")).isEqualTo("1 7 5\n");
    }

    @Test
    void aJarGetsTheChecksOfTheMavenGoal() throws Exception {
        Jar.of("""
            @SolverInfo(id = "echo") @Example(input = "1", output = "2") public class Echo implements Solver {
                public void solve(Input in, PrintWriter out) { out.println(in.nextInt()); }
            }""").writeTo(folder.resolve("echo.jar"));

        assertThat(solver("verify echo.jar"))
                .returns(1, Result::exit)
                .extracting(Result::out)
                .asString()
                .contains("expected \"2\"");
    }

    @Test
    void aJarWithoutASolverIsNotFitToShip() throws Exception {
        Jar.solver("a", "", "").keeping(name -> name.endsWith(".class")).writeTo(folder.resolve("a.jar"));

        Result result = solver("verify a.jar");

        assertThat(result.exit()).isOne();
        assertThat(result.out()).contains("has no solver");
    }

    @Test
    void aContestsPackagesAreFoundButNotTheirExports() throws Exception {
        for (String name : List.of("contest/a", "contest/finals/b", "contest/testdata_tools/example")) {
            write(name + "/problem.yaml", "limits: {time_limit: 9}");
            write(name + "/data/secret/1.in", "1\n");
            write(name + "/data/secret/1.ans", "1\n");
            write(name + "/submissions/accepted/cat.sh", "cat");
        }
        write("contest/a.zip", "an export");

        assertThat(solver("verify contest --json").assertExit(0).json().path("problems"))
                .map(problem -> problem.path("name").asText())
                .containsExactly("a", "b");
    }
}
