package dev.solverkit.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.TestSystem;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"OWN", "WINDOWS"})
class CheckersTest extends JudgingFixture {
    CheckersTest(TestSystem system) {
        platform = system.platform();
    }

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
            TestReport report = judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program(shell + " @/check.sh"))));

            assertThat(verdicts(report)).as(this::narration).isEqualTo(verdict);
            assertThat(narration()).contains(words);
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

        assertThat(verdicts(judge("cat", checkedBy(Checking.Convention.KATTIS.of(program("sh @/check.sh"))))))
                .isEqualTo(verdict);
        assertThat(narration()).contains("reason");
    }

    @Test
    void anInputValidatorIsRefusedAsAnOutputValidator() throws IOException {
        write("legal.sh", "read n && exit 42; exit 43");
        cases("1", "2");

        assertThatThrownBy(() -> judge("cat", checkedBy(Checking.Convention.KATTIS.of(program("sh @/legal.sh")))))
                .hasMessageContaining("looks like an input validator");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            echo 1.0                             ~ AC ~ AC
            echo 0; echo translate:wrong >&2     ~ WA ~ the output is wrong
            echo 0.5; echo translate:partial >&2 ~ WA ~ the output is partially correct
            echo 100                             ~ JE ~ must print a number from 0 to 1
            echo right                           ~ JE ~ must print a number from 0 to 1
            echo 1; exit 2                       ~ JE ~ exit code 2
            """)
    void aCmsCheckerAcceptsOnlyByGivingAllThePoints(String script, String verdict, String words) throws IOException {
        write("check.sh", script);
        cases("1", "2");

        assertThat(verdicts(judge("cat", checkedBy(Checking.Convention.CMS.of(program("sh @/check.sh"))))))
                .isEqualTo(verdict);
        assertThat(narration()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, WA", "1, 1, WA", "3, 3, WA", "7, 7, WA", "50, 50, WA", "0, 50, WA", "100, 100, AC"})
    void aPartlyRightOutputHasItsPointsWhateverTheExitCode(int points, int exit, String verdict) throws IOException {
        write("slow.sh", "echo 1; sleep 0.1");
        write("jury.sh", "echo 'partially correct (" + points + ") so far' >&2; exit " + exit);
        cases("1", "1");
        Program jury = program("sh @/jury.sh");

        for (Rules rules : List.of(
                checkedBy(Checking.Convention.TESTLIB.of(jury)), Rules.UNSTATED.with(new Protocol.Interactor(jury)))) {
            TestReport report = judge("sh @/slow.sh", rules);

            assertThat(verdicts(report)).as(this::narration).isEqualTo(verdict);
            assertThat(report.cases().get(0).score()).hasValue(points);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, WA", "2.5, AC"})
    void anInteractorThatGivesNoPointsRejects(double points, String verdict) throws IOException {
        write("jury.sh", "read said; echo points " + points + " >&2; exit 7");
        cases("1", "1");
        TestReport report = judge("echo 1", Rules.UNSTATED.with(new Protocol.Interactor(program("sh @/jury.sh"))));

        assertThat(verdicts(report)).isEqualTo(verdict);
        assertThat(report.cases().get(0).score()).hasValue(points);
        assertThat(narration()).contains("): points " + points, "; total points " + (points == 0 ? "0" : "2.5"));
    }

    @ParameterizedTest
    @CsvSource({"31, 30, AC", "20, 30, WA", "gold-1, gold-2, AC", "tin-1, gold-2, WA"})
    void whatQuitpiGivesIsComparedWithWhatTheAnswerGets(String output, String answer, String verdict)
            throws IOException {
        write("check.sh", "echo points points_info=$(cut -d- -f1 $2) done >&2; exit 7");
        cases(output, answer);
        TestReport report = judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program("sh @/check.sh"))));

        assertThat(verdicts(report)).as(this::narration).isEqualTo(verdict);
        assertThat(narration()).contains("points_info=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            sys.exit(said != asked)  ~ AC
            sys.exit(3)              ~ WA
            assert said != asked     ~ WA
            misspelt(said)           ~ JE
            """)
    void theCheckerOfACphFileGetsTheInputAndTheOutput(String end, String verdict) throws IOException {
        needs("python3");
        write("check.py", "import sys\nasked, said = [open(name).read() for name in sys.argv[1:]]\n" + end);

        assertThat(verdicts(judgeByCph(folder.resolve("check.py").toString()))).isEqualTo(verdict);
    }

    @Test
    void theCheckerOfACphFileIsLookedForBesideTheSourceAndMustBeThere() throws IOException {
        needs("python3");
        write("check.py", "");

        assertThat(verdicts(judgeByCph(" check.py "))).isEqualTo("AC");
        assertThat(verdicts(judgeByCph(""))).isEqualTo("WA");
        assertThatThrownBy(() -> judgeByCph("gone.py")).hasMessageContaining("gone.py, which is not there");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            Permission denied     ~ 0 ~ AC
            Permission denied     ~ 1 ~ WA
            File "a.py", line 3   ~ 0 ~ AC
            File "a.py", line 3   ~ 1 ~ WA
            sh: 1: foo: not found ~ 0 ~ AC
            """)
    void whatACheckerQuotesChangesNoVerdict(String answer, int code, String verdict) throws IOException {
        cases(answer, answer);
        write("check.sh", "cat $3 >&2; exit " + code);

        assertThat(verdicts(judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program("sh @/check.sh"))))))
                .isEqualTo(verdict);
    }

    @Test
    void aCheckersOwnNoteIsNoErrorOfItsShell() throws IOException {
        cases("1", "1");
        write("check.sh", "echo 'note: 1: key: not found' >&2");

        assertThat(verdicts(judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program("sh @/check.sh"))))))
                .isEqualTo("AC");
    }

    @Test
    void aCheckerMayBeASourceAndItsCompileErrorIsNotTheSolutions() throws IOException {
        needs("g++");
        cases("1", "2");
        write("check.cpp", "int main(int count, char**) { return count != 4; }");
        write("broken.cpp", "int main( {");

        assertThat(verdicts(judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program("check.cpp"))))))
                .isEqualTo("AC");
        assertThatThrownBy(() -> judge("cat", checkedBy(Checking.Convention.TESTLIB.of(program("broken.cpp")))))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContainingAll("the checker", "does not compile");
    }

    @Test
    void onlyAskingForTokensReplacesAPackagesOwnChecker() {
        Checking custom = new Checking.Custom("", Remedy.GIVE_CHECKER);
        Checking tokens = new Checking.Comparing(Optional.of(Spacing.TOKENS), true, OptionalDouble.empty());

        assertThat(tokens.orElse(custom)).isEqualTo(tokens);
        assertThat(new Checking.Comparing(Optional.of(Spacing.LINES), false, OptionalDouble.empty()).orElse(custom))
                .isEqualTo(custom);
        assertThat(new Checking.Comparing(Optional.empty(), false, OptionalDouble.of(0.1)).orElse(custom))
                .isEqualTo(custom);
    }

    private TestReport judgeByCph(String checker) throws IOException {
        Path file = write(".cph/a.prob", """
            {"customCheckerPath": "%s", "tests": [{"input": "1\\n", "output": "other"}]}""".formatted(checker));
        return new Judge(events::add).test(Subject.of(program("cat")), file, TestOptions.DEFAULT);
    }

    private static Rules checkedBy(Checking checking) {
        return Rules.of(Limits.UNSET, checking, Optional.empty());
    }
}
