package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackagesTest extends InProcess {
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

        Result all = solver("verify broken sound unsound partial --json --junit-xml report.xml");

        assertThat(all.exit()).isEqualTo(2);
        assertThat(all.err()).startsWith("solver: broken: problem.yaml, line 1").hasLineCount(1);
        assertThat(all.json().path("problems"))
                .map(problem -> problem.path("passed").asBoolean())
                .containsExactly(false, true, false, false);
        assertThat(read("report.xml")).contains("<failure", "submissions/accepted/zero.sh", "<skipped");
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
    void testUsesAPackagesCheckerAndShowsItsScore() throws Exception {
        write("pkg/problem.yaml", "{type: scoring, validation: custom score}");
        write("pkg/output_validators/points.sh", "cat > $3/score.txt; exit 42");
        write("pkg/data/secret/1.in", "12.5\n");
        write("pkg/data/secret/1.ans", "");

        assertThat(solver("test --program cat --tests pkg").out()).contains("output_validators/points.sh", "12.5");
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
        String advice = solver("verify pkg").linesWith("To keep them").get(0);
        solver("test --program 'echo 3' --reference 'echo 3' --tests pkg").assertExit(0);

        String keeping = advice.substring(advice.indexOf("solver verify"));

        assertThat(follow(keeping).out()).contains("no answer was saved");
        write("pkg/submissions/accepted/b.sh", "echo 1 7 5");
        assertThat(follow(keeping).out()).contains("saved 1 answer");

        assertThat(read("pkg/data/secret/1.ans")).isEqualTo("1 7 5\n");
    }

    @Test
    void anInteractorJudgesLooseInputs() throws Exception {
        write("jury.sh", "cat $1; read said; [ \"$said\" = 7 ] || { echo 'wrong answer not seven' >&2; exit 1; }");
        write("tests/7.in", "7\n");
        write("tests/8.in", "8\n");

        assertThat(solver("test --program 'head -n 1' --interactor 'sh jury.sh' --tests tests"))
                .returns(1, Result::exit)
                .extracting(Result::out)
                .asString()
                .contains("not seven", "< 8", "> 8", "1 AC, 1 WA");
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
        assertThat(solver("verify '" + Problems.jar("dirichlet") + "'"))
                .returns(0, Result::exit)
                .returns("", Result::err);
    }

    @Test
    void aVariantsJarIsCheckedAgainstItsProblem() throws Exception {
        Jar.solver("powers/parity", "out.println(in.nextLong() % 2 == 1 ? \"Vasya\" : \"Petya\");", "")
                .writeTo(folder.resolve("parity.jar"));

        Result result = solver("verify parity.jar --json").assertExit(1);

        assertThat(result.json().path("passed").asBoolean()).isFalse();
        assertThat(result.json().findValuesAsText("message"))
                .contains("it is not fit to ship")
                .noneMatch(message -> message.contains("not loaded"));
    }

    @Test
    void aJarWithoutASolverIsNotFitToShip() throws Exception {
        Jar.solver("a", "", "").keeping(name -> name.endsWith(".class")).writeTo(folder.resolve("a.jar"));

        Result result = solver("verify a.jar");

        assertThat(result.exit()).isOne();
        assertThat(result.out()).contains("has no solver");
    }
}
