package dev.solverkit.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Workshop;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckersTest extends Workshop {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            echo 'on stdout'; exit 1            ~ WA ~ on stdout
            echo 'wrong answer 1st' >&2; exit 1 ~ WA ~ wrong answer 1st
            echo 'case: 3: edge not found' >&2; exit 1 ~ WA ~ edge not found
            if then fi (                        ~ JE ~ yntax error
            no-such-tool || exit 1              ~ JE ~ not found
            no-such-tool; exit 0                ~ JE ~ not found
            echo 'FAIL no answer' >&2; exit 3   ~ JE ~ FAIL no answer
            exit 7                              ~ JE ~ exit code 7
            echo points 20 >&2; exit 7          ~ AC ~ points 20
            echo points $(cat $2) >&2; exit 7   ~ WA ~ the answer gets 30 points
            cmp -s $2 $3 || { echo points 20 >&2; exit 7; } ~ WA ~ points 20
            """)
    void aTestlibCheckersEndAndWordsAreUnderstood(String script, String verdict, String words) throws IOException {
        write("check.sh", script);
        cases("20", "30");

        for (String shell : List.of("sh", "bash")) {
            events.clear();
            TestReport report = judge("cat", checkedBy(new Checking.Testlib(program(shell + " @/check.sh"))));

            assertThat(verdicts(report)).as(this::told).isEqualTo(verdict);
            assertThat(told()).contains(words);
            assertThat(report.cases().get(0).score())
                    .isEqualTo(script.contains("points") ? OptionalDouble.of(20) : OptionalDouble.empty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            echo reason > $3/teammessage.txt; exit 43  ~ WA
            echo reason; exit 43                       ~ WA
            echo reason > $3/judgemessage.txt; exit 1  ~ JE
            """)
    void aValidatorsReasonIsShownWhereverItIs(String script, String verdict) throws IOException {
        write("check.sh", script);
        cases("1", "1");

        assertThat(verdicts(judge("cat", checkedBy(new Checking.Kattis(program("sh @/check.sh"))))))
                .isEqualTo(verdict);
        assertThat(told()).contains("reason");
    }

    @Test
    void aCheckerMayBeASourceAndItsCompileErrorIsNotTheSolutions() throws IOException {
        needs("g++");
        cases("1", "2");
        write("check.cpp", "int main(int count, char**) { return count != 4; }");
        write("broken.cpp", "int main( {");

        assertThat(verdicts(judge("cat", checkedBy(new Checking.Testlib(program("check.cpp"))))))
                .isEqualTo("AC");
        assertThatThrownBy(() -> judge("cat", checkedBy(new Checking.Testlib(program("broken.cpp")))))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContainingAll("the checker", "does not compile");
    }

    @Test
    void onlyAskingForTokensReplacesAPackagesOwnChecker() {
        Checking custom = new Checking.Custom("");
        Checking tokens = new Checking.Comparing(Optional.of(Spacing.TOKENS), true, OptionalDouble.empty());

        assertThat(tokens.orElse(custom)).isEqualTo(tokens);
        assertThat(new Checking.Comparing(Optional.of(Spacing.LINES), false, OptionalDouble.empty()).orElse(custom))
                .isEqualTo(custom);
        assertThat(new Checking.Comparing(Optional.empty(), false, OptionalDouble.of(0.1)).orElse(custom))
                .isEqualTo(custom);
    }

    private static Rules checkedBy(Checking checking) {
        return Rules.of(Limits.UNSET, checking, Optional.empty());
    }
}
