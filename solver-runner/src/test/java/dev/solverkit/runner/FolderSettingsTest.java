package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem's folder that remembers its set-up, with the helpers that {@code solver new} writes. */
class FolderSettingsTest extends InProcess {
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
    void theCommandLineGoesFirst() throws Exception {
        write("p/solver.properties", "checker = true\ntime-limit = 3s");

        assertThat(solver("test p/sol.py --time-limit 5s").assertExit(0).out()).contains("limits 5 s");
        assertThat(solver("test p/sol.py --ignore-case").assertExit(1).out()).contains("limits 3 s", "ignoring case");
    }

    @Test
    void oneStudentsFileChangesNothingForAClass() throws Exception {
        write("p/solver.properties", "checker = true");
        write("q/sol.py", "print(0)");

        assertThat(solver("test p/sol.py q/sol.py --tests p/tests")
                        .assertExit(1)
                        .out())
                .contains("p/solver.properties is ignored", "2 WA");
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            refrence = brute.py | but is "refrence"
            allow-write = /     | but is "allow-write"
            html = page.html    | but is "html"
            flags = -wrapper    | but is "flags"
            checker =           | checker has no value
            checker = chek.py   | the checker p/chek.py does not exist
            bounds = a; bounds = b | bounds may be given only once
            checker = a; compare = lines | choose one of checker and compare
            time-limit = soon   | in p/solver.properties
            """)
    void onlyRolesLimitsAndComparisonsAreTaken(String line, String message) throws Exception {
        write("p/solver.properties", line.replace(';', '\n'));

        solver("test p/sol.py").assertRefused(message);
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
}
