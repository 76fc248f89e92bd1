package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import org.junit.jupiter.api.Test;

/** Packages together with {@code test}, the report files and the problems' jars. */
class PackagesTest extends InProcess {
    @Test
    void aReportHasAPackagesFailuresAndWhatWasSkipped() throws Exception {
        write("pkg/problem.yaml", "limits: {time_limit: 9}");
        write("pkg/data/secret/1.in", "1\n");
        write("pkg/data/secret/1.ans", "1\n");
        write("pkg/submissions/accepted/zero.sh", "echo 0");
        write("pkg/input_validators/a.viva", "EOF");

        solver("verify pkg --junit-xml report.xml").assertExit(1);

        assertThat(read("report.xml")).contains("<failure", "submissions/accepted/zero.sh", "<skipped");
    }

    @Test
    void aProblemsOwnJarIsFitToShip() throws Exception {
        assertThat(solver("verify '" + Problems.jar("dirichlet") + "'"))
                .returns(0, Result::exit)
                .returns("", Result::err);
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
    void aVariantsJarIsCheckedAgainstItsProblem() throws Exception {
        Jar.solver("powers/parity", "out.println(in.nextLong() % 2 == 1 ? \"Vasya\" : \"Petya\");", "")
                .writeTo(folder.resolve("parity.jar"));

        Result result = solver("verify parity.jar --json").assertExit(1);

        assertThat(result.json().path("passed").asBoolean()).isFalse();
        assertThat(result.json().findValuesAsText("message"))
                .contains("it is not fit to ship")
                .noneMatch(message -> message.contains("not loaded"));
    }
}
