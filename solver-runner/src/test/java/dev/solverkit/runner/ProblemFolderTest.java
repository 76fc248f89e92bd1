package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem's folder that remembers its set-up, with the helpers that {@code solver new} writes. */
class ProblemFolderTest extends InProcess {
    private static final String GUESSER = """
            low, high = 1, int(input())
            while low < high:
                middle = (low + high) // 2
                print("?", middle, flush=True)
                low, high = (middle + 1, high) if input() == ">" else (low, middle)
            print("!", low)
            """;

    @BeforeEach
    void writeProblem() throws IOException {
        write("p/sol.py", "input(); print(*input().split()[::-1])");
        write("p/brute.py", "input(); print(input())");
        write("p/tests/1.in", "2\n1 2\n");
        write("p/tests/1.out", "1 2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"py", "cpp"})
    void theNewCheckerAndGeneratorWorkFromTheFile(String ending) throws Exception {
        solver("new p/checker." + ending).assertExit(0);
        solver("new p/gen." + ending).assertExit(0);
        write(
                "p/solver.properties",
                "\uFEFF# roles\r\n checker = checker.%1$s \r\n\r\ngenerator=gen.%1$s\r\nreference: brute.py"
                        .formatted(ending));

        assertThat(solver("test p/sol.py").assertExit(0).out())
                .contains("; checker, reference from p/solver.properties;");
        solver("stress p/sol.py --count 5").assertExit(0);
        write("p/sol.py", "print(0)");
        assertThat(solver("test p/sol.py").assertExit(1).out()).contains("expected 2 tokens, but found 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"py", "cpp"})
    void theNewInteractorJudgesADialogue(String ending) throws Exception {
        solver("new q/interactor." + ending).assertExit(0);
        write("q/solver.properties", "interactor = interactor." + ending);
        write("q/tests/1.in", "4 3\n");
        write("q/sol.py", GUESSER);

        assertThat(solver("test q/sol.py --verbose").assertExit(0).out()).contains("dialogue: < 4", "> ! 3");
        assertThat(solver("run q/sol.py", "4\n>\n=\n").assertExit(0).out()).isEqualTo("? 2\n? 3\n! 3\n");
        write("q/sol.py", "print('! 1')");
        assertThat(solver("test q/sol.py").assertExit(1).out()).contains("the secret is 3");
        write("q/tests/1.in", "nonsense\n");
        assertThat(solver("test q/sol.py").assertExit(3).out())
                .contains("the interactor failed")
                .doesNotContain("checker");
    }

    @Test
    void aFileBesideTheTestsHoldsForAWholeClass() throws Exception {
        write("p/solver.properties", "checker = true  # anything goes");
        write("q/solver.properties", "checker = false");
        write("q/sol.py", "print(0)");

        assertThat(solver("test q/sol.py p/sol.py --tests p/tests --html class.html")
                        .assertExit(0)
                        .out())
                .contains("checker from p/solver.properties");
        assertThat(read("class.html")).containsPattern("checker from .*p/solver.properties");
    }

    @Test
    void aComparisonAfterAnInteractorThatWritesNothingIsNoVerdict() throws Exception {
        solver("test p/brute.py --interactor 'sh -c \"echo 1; echo 1; cat > /dev/null\"' --ignore-case")
                .assertExit(3);
    }

    @Test
    void aStudentsFileDoesNotApplyToTheCoachsTests() throws Exception {
        write("q/solver.properties", "checker = true");
        write("q/sol.py", "print(0)");

        assertThat(solver("test q/sol.py --tests p/tests").assertExit(1).out())
                .contains("q/solver.properties is ignored");
    }

    @Test
    void aReferenceThatIsNotNeededNeedNotCompile() throws Exception {
        write("p/solver.properties", "reference = sol.py");
        write("p/sol.py", "half (");

        solver("test p/brute.py").assertExit(0);
    }

    @Test
    void aBadValueNamesTheFile() throws Exception {
        write("p/solver.properties", "time-limit = soon");

        solver("test p/sol.py").assertRefused("in p/solver.properties");
    }

    @Test
    void aFailedAssertionOfACheckerSaysHowToReject() throws Exception {
        write("p/check.py", "assert False");

        assertThat(solver("test p/sol.py --checker p/check.py").assertExit(3).out())
                .contains("call sys.exit(1)");
    }

    @Test
    void aSecondSolutionOfASearchSuggestsTheReference() throws Exception {
        solver("stress p/sol.py p/brute.py").assertRefused("pass --reference p/brute.py");
    }

    @Test
    void aCheckerIsNotWrittenWhereKattisWouldCallItInAnotherWay() throws Exception {
        solver("new p/output_validator/check.py").assertRefused("output validator");
    }
}
