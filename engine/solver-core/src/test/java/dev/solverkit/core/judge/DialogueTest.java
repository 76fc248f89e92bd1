package dev.solverkit.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.Limits;
import dev.solverkit.core.TestSystem;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The jury says a number, and the solution must say it back. */
@ParameterizedClass
@EnumSource(names = {"OWN", "WINDOWS"})
class DialogueTest extends JudgingFixture {
    private static final String JURY =
            "cat $1; read said || exit $WRONG; [ \"$said\" = 7 ] || exit $WRONG; exit $RIGHT";

    DialogueTest(TestSystem system) {
        platform = system.platform();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        is right                    | read n; echo $n                | AC
        is wrong                    | read n; echo 8                 | WA
        says nothing                | read n                         | WA
        never flushes               | sed s/x/y/                     | TLE
        crashes before it guesses   | read n; kill -SEGV $$          | RTE
        crashes after a wrong guess | read n; echo 8; read n; exit 1 | WA
        hangs after a wrong guess   | read n; echo 8; sleep 60       | WA
        crashes after the right one | read n; echo $n; kill -SEGV $$ | RTE
        hangs after the right one   | read n; echo $n; sleep 60      | TLE
        """)
    void theFailureThatCameFirstCounts(String how, String solution, Verdict verdict) throws IOException {
        assertThat(verdictsWith(JURY, solution, verdict == Verdict.TLE ? 200 : 10_000))
                .as(this::narration)
                .isEqualTo(verdict + " " + verdict);
        assertThat(narration().contains("segmentation fault")).isEqualTo(solution.contains("SEGV"));
    }

    @Test
    void printingForEverToASlowJuryIsTooSlow() throws IOException {
        assertThat(verdictsWith(
                        "while read query; do sleep 0.01; echo no; done; exit $WRONG", "while :; do echo 1; done", 200))
                .as(this::narration)
                .isEqualTo("TLE TLE");
    }

    @Test
    void aLongAnswerMayWaitForTheJury() throws IOException {
        assertThat(verdictsWith("sleep 0.3; [ $(wc -l) = 200000 ] || exit $WRONG; exit $RIGHT", "seq 200000", 10_000))
                .as(this::narration)
                .isEqualTo("AC AC");
    }

    /** Returns those under testlib's convention and under Kattis's. */
    private String verdictsWith(String jury, String solution, long millis) throws IOException {
        cases("7", "");
        write("sol.sh", solution);
        write("testlib.sh", "RIGHT=0 WRONG=1\n" + jury);
        write("kattis.sh", "RIGHT=42 WRONG=43\n" + jury);
        Rules testlib = limits(millis, 0).with(new Protocol.Interactor(program("sh @/testlib.sh")));
        Rules kattis = Rules.of(
                        Limits.ofTime(millis),
                        Checking.Convention.KATTIS.of(program("sh @/kattis.sh")),
                        Optional.empty())
                .with(new Protocol.Validated(true, 1));
        return verdicts(judge("sh @/sol.sh", testlib)) + " " + verdicts(judge("sh @/sol.sh", kattis));
    }
}
