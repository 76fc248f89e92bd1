package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jury says a number, and the solution must say it back. */
class InteractionTest {
    private static final String KATTIS = "cat $1; read said || exit 43; [ \"$said\" = 7 ] && exit 42; exit 43";
    private static final String TESTLIB = "cat $1; read said || exit 1; [ \"$said\" = 7 ]";
    private static final String POLYGON = """
        <problem><judging input-file="" output-file=""><testset name="tests"><time-limit>200</time-limit><test-count>1</test-count>
          <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern></testset></judging>
        <assets><checker name="std::wcmp.cpp"/><interactor><source path="jury.sh"/></interactor>
          <solutions><solution tag="failed"><source path="solutions/s.sh"/></solution></solutions></assets></problem>
        """;

    @TempDir
    Path root;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        is right                     | read n; echo $n                   | AC
        is wrong                     | read n; echo 8                    | WA
        says nothing                 | read n                            | WA
        never flushes                | sed s/x/y/                        | TLE
        crashes before it guesses    | read n; exit 1                    | RTE
        crashes after a wrong guess  | read n; echo 8; read n; exit 1    | WA
        hangs after a wrong guess    | read n; echo 8; sleep 60          | WA
        crashes after the right one  | read n; echo $n; exit 1           | RTE
        hangs after the right one    | read n; echo $n; sleep 60         | TLE
        loops after the right one    | read n; echo $n; while :; do :; done | TLE
        """)
    void theFailureThatCameFirstCounts(String how, String solution, Verdict verdict) throws IOException {
        Draft polygon = new Draft(root)
                .with("problem.xml", POLYGON)
                .with("tests/01", "7\n")
                .with("tests/01.a", "")
                .with("jury.sh", TESTLIB)
                .with("solutions/s.sh", solution);
        assertThat(List.of(result(kattis("interactive", KATTIS, solution)), result(polygon)))
                .map(CaseResult::verdict)
                .as(how)
                .containsOnly(verdict);
    }

    @Test
    void aFailureShowsTheEndOfTheDialogue() throws IOException {
        assertThat(result(kattis("interactive", KATTIS, "read n; echo 8")).excerpts())
                .anySatisfy(excerpt -> assertThat(excerpt.lines()).containsExactly("< 7", "> 8"));
    }

    @Test
    void aJuryThatCrashesIsNoFaultOfTheSolution() throws IOException {
        assertThat(result(kattis("interactive", "exit 1", "read n || exit 1")).verdict())
                .isEqualTo(Verdict.JE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        multi-pass                | 9  | read n; echo $((n + 1)) | AC
        multi-pass                | 9  | echo 8                  | WA
        multi-pass                | 10 | read n; echo $((n + 1)) | JE
        [interactive, multi-pass] | 9  | read n; echo $((n + 1)) | AC
        [interactive, multi-pass] | 9  | read n; echo 8          | WA
        """)
    void eachPassGetsTheInputThatTheLastOneLeft(String type, int last, String solution, Verdict verdict)
            throws IOException {
        String jury = "read n < $1; echo $n; read said; [ \"$said\" = $((n + 1)) ] || exit 43; [ $said = " + last
                + " ] || echo $said > $3/nextpass.in; exit 42";
        assertThat(result(kattis(type, jury, solution)).verdict()).isEqualTo(verdict);
    }

    private Draft kattis(String type, String jury, String solution) {
        return new Draft(root)
                .with("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.2}\ntype: " + type)
                .cases("secret/1 7 7")
                .with("output_validator/jury.sh", jury)
                .with("submissions/other/s.sh", solution);
    }

    private static CaseResult result(Draft draft) throws IOException {
        return row(draft.audit(), "s.sh").results().get(0);
    }
}
