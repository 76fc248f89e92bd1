package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementsTest extends InProcess {
    private static final String STATEMENT = """
            # Sum
            Time limit: 3 s

            ## Input
            The only line has integers $a$ and $b$ ($1 \\le a \\le b \\le 50$). %s

            ## Output
            Print their sum. %s

            ## Sample Input
            ```
            1 2
            ```
            ## Sample Output
            ```
            3
            ```
            """;

    private static final String RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n";
    private static final String WRONG = "a, b = map(int, input().split())\nprint(a + b + (a == b))\n";

    @BeforeEach
    void writeFiles() throws IOException {
        write("sol.py", WRONG);
        write("brute.py", RIGHT);
    }

    @Test
    void aStatementBesideASourceGivesItsSamplesLimitsAndAVerdict() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));

        assertThat(solver("test sol.py").assertExit(0).out())
                .startsWith("sol.py: 1 case; limits 3 s, 256 MB; statement statement.md;");
        Result stress = solver("stress sol.py --reference brute.py --json").assertExit(1);
        assertThat(stress.json().path("inputsFrom").asText()).isEqualTo("statement");
        assertThat(stress.json().at("/counterexample/input").asText()).isEqualTo("1 1\n");
        assertThat(stress.json().at("/notes/0").asText())
                .isEqualTo("the inputs keep to this reading of statement.md: a (1 to 50), b (a to 50)");
        write("found/big.in", "7 7\n");
        assertThat(solver("shrink sol.py --reference brute.py --input found/big.in")
                        .assertExit(1)
                        .out())
                .contains("input:    1 1\n");
        assertThat(solver("inputs sol.py --bounds 'b <= 2'").out().split("\n\n?"))
                .containsExactlyInAnyOrder("1 1", "1 2", "2 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"70 70", "7"})
    void anInputWithNoAnswerDoesNotOverruleTheStatement(String input) throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write("37.in", input);

        solver("shrink sol.py --reference brute.py --input 37.in")
                .assertRefused("the case 37 is not legal by statement.md");
        pair("1", "3 4", "7");
        solver("shrink sol.py --reference brute.py --input 37.in").assertRefused("37.in is not a legal input");
        assertThat(solver("stress sol.py --reference brute.py").assertExit(1).out())
                .contains("left out the case 37", "a (1 to 50), b (a to 50)", "input:    1 1\n");
    }

    @ParameterizedTest
    @CsvSource({
        "3/1+2=3., 3, JE",
        "3/1+2=3., 4, WA",
        "yes/1+2=3., YES, JE",
        "3/It is the sum., 3/It is the sum., JE",
        "3/It is the sum., 3/3, WA",
        "3/0.5 2/YES, 3, WA"
    })
    void aGuessAtTheEndOfAPastedSampleDecidesNoVerdict(String sample, String printed, String verdict) throws Exception {
        write(
                "statement.txt",
                "Output\nAnswer in any case.\nSample Input\n1 2\nSample Output\n" + sample.replace('/', '\n'));
        write("sol.py", "print('" + printed.replace("/", "\\n") + "')");

        assertThat(solver("test sol.py").out()).contains(verdict + " sample-1");
    }

    @Test
    void optionsAndTestsOnDiskGoFirst() throws Exception {
        write("page.md", STATEMENT.formatted("", "An absolute error of 0.05 is allowed."));
        pair("tests/own", "2 3", "5.04");

        assertThat(solver("test sol.py --statement page.md --time-limit 1s --ignore-case --verbose")
                        .assertExit(0)
                        .out())
                .contains("2 cases; limits 1 s", "ignoring case, numbers within 0.05 absolute", "AC own");
    }

    @Test
    void aSampleOutlivesATestOfItsName() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write("b.py", "print(2)");
        pair("tests/sample-1", "1 1", "2");

        assertThat(solver("test b.py").assertExit(1).out()).contains("WA statement-sample-1");
    }

    @Test
    void aSourceWithOtherSamplesGetsTheRulesOfAStatementButNotItsSamples() throws Exception {
        write("statement.md", STATEMENT.formatted("", "An absolute error of 0.05 is allowed."));
        write("b.py", "print(2.01)");
        pair("b1", "1 1", "2");

        assertThat(solver("test b.py").assertExit(0).out())
                .contains("1 case; limits 3 s", "the samples of statement.md are left out, since b.py has others");
        assertThat(solver("test b.py --statement statement.md").out()).contains("2 cases");
    }

    @Test
    void theOnlySourceOfAFolderKeepsItsStatement() throws Exception {
        write("one/statement.md", STATEMENT.formatted("", ""));
        write("one/sol.py", "print(2)");
        pair("one/sol1", "1 1", "2");

        assertThat(solver("test one/sol.py").assertExit(1).out()).contains("WA sample-1");
    }

    @Test
    void inAContestsFolderEachSourceHasOnlyItsOwnCases() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        pair("sol1", "1 2", "3");
        write("b.py", "print(input())");
        pair("b1", "7", "7");

        assertThat(solver("test sol.py b.py").assertExit(0).out())
                .contains("no statement, since statement.md may belong to another source than b.py");
        solver("test brute.py").assertRefused("statement.md may belong to another source", "--statement");
        solver("stress sol.py --reference brute.py --save ./tests").assertRefused("cannot save in ./tests");
        assertThat(solver("stress sol.py --reference brute.py --save ./").err()).contains("sol-stress-1.in");
        assertThat(solver("test sol.py").assertExit(1).out()).contains("WA sol-stress-1");
    }

    @Test
    void theSamplesOfSeveralProblemsInOneFileAreNeverMixed() throws Exception {
        String first = STATEMENT.formatted("", "");
        String second = first.replace("1 2\n", "5 4\n").replace("\n3\n", "\n20\n");
        String sum = "```python\n" + RIGHT + "```\n";
        String product = sum.replace("a + b", "a * b");
        write("statement.md", first + second);
        write("both/all.md", first + sum + "Or:\n" + sum + second + product);
        write("both/reversed.md", sum + first + product + second);

        solver("test sol.py").assertRefused("statement.md states several problems");
        assertThat(solver("test both/all.md --json").assertExit(0).json().findValuesAsText("verdict"))
                .containsExactly("AC", "AC", "AC");
        assertThat(solver("test both/reversed.md").toString()).contains("states several problems");
        pair("both/tests/1", "2 3", "5");
        assertThat(solver("test both/all.md").toString()).contains("states several problems");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Two integers a and b.  ~ ## Sample Input/```/5 4/```/## Sample Output/```/20/```
            Two integers a and b.  ~ ## Sample Input/```/1 2/```/## Sample Output/```/2/```
            The line has x and y.  ~ No samples yet.
            The only line has integers $a$ and $b$ ($1 \\le a \\le b \\le 50$). ~ No samples yet.
            """)
    void aSecondDescriptionOfTheInputStartsAnotherProblem(String description, String samples) throws Exception {
        String first = STATEMENT.formatted("", "");
        String second = "# Product\n## Input\n" + description + "\n## Output\nThe product.\n"
                + samples.replace('/', '\n') + "\n";
        String solution = "## Solution\n```python\n" + RIGHT + "```\n";
        write("statement.md", first + second);
        write("one/statement.md", first);
        write("one/all.md", first + solution + second + solution.replace("a + b", "a * b"));

        solver("test sol.py").assertRefused("statement.md states several problems");
        assertThat(solver("test one/all.md --json").json().findValuesAsText("verdict"))
                .containsExactly("AC", samples.contains("`") ? "AC" : "JE");
    }

    @Test
    void aWholeProgramThatIsSkippedIsNamed() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write("a.md", "This passes the checker:\n```python\nprint(input())\n```\n");
        write(
                "b.md",
                "```python\n" + RIGHT + "```\nThe checker:\n```python\nprint(open(sys.argv[1]), input())\n```\n```\n"
                        + WRONG + "```\n");

        assertThat(solver("test a.md b.md").assertExit(1).out())
                .containsPattern("a.md:2 +WA")
                .contains("skipped b.md:6 (looks like a helper program), b.md:9 (no language)");
    }

    @Test
    void aSavedCaseJoinsTheSamplesAndATestWithASamplesInputReplacesThatSample() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write("two.py", "print(2)");
        write("four.py", "print(4)");
        pair("tests/saved", "1 1", "2");

        assertThat(solver("test two.py").assertExit(1).out()).contains("2 cases", "WA sample-1");
        assertThat(solver("test two.py brute.py").assertExit(1).out()).contains("sample-1");
        write("other/two.py", "print(2)");
        assertThat(solver("test brute.py other/two.py --case sample-1")
                        .assertExit(1)
                        .out())
                .contains("WA");
        solver("test two.py --tests tests").assertExit(0);
        pair("tests/own", "1  2\r\n", "4");
        assertThat(solver("test four.py --case own").assertExit(0).out()).doesNotContain("sample-1");
        assertThat(solver("test four.py").assertExit(1).out())
                .contains("2 cases")
                .doesNotContain("sample-1");
    }

    @Test
    void anUnreadSentenceOrSeveralAnswersCostTheVerdict() throws Exception {
        write("unread.md", STATEMENT.formatted("It is guaranteed that the pair is nice.", ""));
        write("several.md", STATEMENT.formatted("", "If there are several answers, print any."));
        write("other.py", "print(4)");

        assertThat(solver("stress sol.py --reference brute.py --statement unread.md")
                        .assertExit(3)
                        .out())
                .contains("  - not understood: \"It is guaranteed that the pair is nice.\"")
                .doesNotContain("WA");
        assertThat(solver("test other.py --statement several.md").assertExit(3).out())
                .contains("so a checker is needed")
                .doesNotContain("WA");
        assertThat(solver("stress sol.py --reference brute.py --statement several.md"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("so a checker is needed");
        solver("test other.py --statement several.md --compare tokens").assertExit(1);
        write("note.md", STATEMENT.formatted("", "") + "## Note\nPrint the numbers in any order.");
        solver("test other.py --statement note.md").assertExit(3);
    }

    @Test
    void aSmallDifferenceIsNoVerdictWhileTheToleranceIsUnknown() throws Exception {
        write("statement.md", STATEMENT.formatted("", "Be close.").replace("\n3\n", "\n3.001\n"));
        write("far.py", "print(4)");

        assertThat(solver("test brute.py").assertExit(3).out()).contains("no tolerance was found");
        solver("test far.py").assertExit(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            p.pdf ~ %PDF-1.4                         ~ 1        ~ p.pdf is a PDF, which cannot be read.
            p.md  ~ Hello                            ~ 1        ~ p.md has no samples, and no section with the heading Input.
            p.txt ~ Input/A number.                  ~ 1        ~ p.txt has no samples.
            p.txt ~ This is an interactive problem.  ~ 1        ~ p.txt is interactive, so its samples are no tests.
            p.txt ~ 0123456789                       ~ 1100000  ~ p.txt may hold 10 MB, but is larger
            """)
    void aStatementThatCannotBeUsedGetsOneLine(String file, String text, int times, String message) throws Exception {
        write(file, text.replace('/', '\n').repeat(times));

        solver("test sol.py --statement " + file).assertRefused(message);
    }

    @Test
    void aMarkdownFileIsAProgramWithTheLinesOfThatFile() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write("one.md", "```python\nx += 1\n```\n\n```python\n" + WRONG + "```\n");
        write("two.md", "```py\n" + RIGHT + "```\n```py\nprint(input())\n1 / 0\n```\n");

        assertThat(solver("run one.md 1 2"))
                .returns("3\n", Result::out)
                .returns("solver: running the block at one.md:5\n", Result::err);
        assertThat(solver("stress one.md --reference ./two.md:2").assertExit(1).out())
                .startsWith("one.md:5: stress");
        assertThat(solver("test two.md").assertExit(1).out()).contains("two.md:1", "two.md:5", "line 7");
        solver("run two.md 1 2").assertRefused("two.md has 2 solutions. Name one of two.md:1, two.md:5");
    }

    @Test
    void eachEditorialIsJudgedByItsOwnStatementOrTests() throws Exception {
        write("notes/a.md", STATEMENT.formatted("", "") + "## Solution\n```python\n" + RIGHT + "```\n");
        write("notes/b.md", "```python\n" + WRONG + "```\n");
        pair("notes/b1", "2 2", "4");
        write("notes/c.md", "```python\n" + RIGHT + "```\n");
        write("notes/d.md", "No code yet.");
        write("notes/README.md", "My editorials.");

        assertThat(solver("test notes/*.md").out().replaceAll(" +", " "))
                .contains(
                        "4 programs, each by its own",
                        "notes/a.md:19 AC 1/1",
                        "notes/b.md:1 WA 0/1",
                        "notes/c.md:1 JE",
                        "notes/d.md JE",
                        "skipped notes/README.md (no solution)");
    }

    @Test
    void aGapInAnEditorialHasTheLineOfTheMarkdownFile() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        write(
                "notes.md",
                "Add them.\n```python\na, b = map(int, input().split())\nprint(a + b if a < b else 2 * a)\n```\n");

        assertThat(solver("harden notes.md --count 30 --seed 1").assertExit(1).out())
                .contains("notes.md:4: `");
    }

    @Test
    void verifyComparesTheTestsAndTheValidatorWithTheStatement() throws Exception {
        write("p/problem.yaml", "name: Sum");
        write(
                "p/problem_statement/problem.en.tex",
                "\\section*{Input}\nThe only line has integers $a$ and $b$ ($1 \\le a, b \\le 50$).\n\\section*{Output}\nThe sum.");
        write("p/input_validators/v.ctd", "INT(1, 50) SPACE INT(1, 60) NEWLINE");
        write("p/submissions/accepted/a.py", RIGHT);
        write("p/data/sample/1.in", "1 2\n");
        write("p/data/sample/1.ans", "3\n");
        write("p/data/secret/1.in", "1 55\n");
        write("p/data/secret/1.ans", "56\n");

        assertThat(solver("verify p").assertExit(0).linesWith("it says"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("it says b <= 50, but every input validator accepts", " 51"),
                        line -> assertThat(line).endsWith("it says b <= 50, which secret/1 breaks"));
        solver("test brute.py --statement p/problem_statement/problem.en.tex").assertExit(0);
    }

    @Test
    void aCaseSavedBesideTheSourceDoesNotReplaceTheSamples() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        pair("stress-1", "2 3", "5");

        assertThat(solver("test sol.py").assertExit(0).out()).startsWith("sol.py: 2 cases");
    }

    @Test
    void oneFolderOfTestsBesideTheEditorialsOfTwoProblemsIsRefused() throws Exception {
        String editorial = STATEMENT.formatted("", "") + "## Solution\n```python\n" + RIGHT + "```\n";
        write("notes/a.md", editorial);
        write("notes/again.md", editorial);
        pair("notes/tests/1", "2 3", "5");
        solver("test notes/a.md").assertExit(0);

        write("notes/b.md", editorial.replace("1 2\n", "7 7\n"));
        solver("test notes/a.md").assertRefused("b.md state different problems");
    }

    @Test
    void anInputAtTheBoundsIsNotCountedTwice() throws Exception {
        write("statement.md", STATEMENT.formatted("", "").replace("le 50", "le 3"));
        write("right.py", RIGHT);

        assertThat(solver("stress right.py --reference brute.py").assertExit(0).out())
                .contains("passed: 6 cases");
    }

    @Test
    void aMissingBoundIsNamed() throws Exception {
        write("statement.md", STATEMENT.formatted("", "").replace(" \\le 50", ""));

        assertThat(solver("inputs sol.py --count 1").err()).contains("was not found, and is guessed from the samples");
    }

    @Test
    void aNewFolderOfTestsIsSaidToReplaceTheSamples() throws Exception {
        write("statement.md", STATEMENT.formatted("", ""));
        pair("1", "3 4", "7");

        assertThat(solver("stress sol.py --reference brute.py --save ./tests").err())
                .contains("takes the place of the samples beside sol.py");
    }

    @Test
    void aReadingWithNoNumberNeedsNoLargeInput() throws Exception {
        write(
                "statement.md",
                "## Input\nThe only line has a time hh:mm (0 ≤ hh ≤ 23, 0 ≤ mm ≤ 59).\n## Sample Input\n```\n08:30\n```\n## Sample Output\n```\n08:30\n```\n");
        write("echo.py", "print(input())");
        write("same.py", "print(input().strip())");

        solver("stress echo.py --reference same.py --count 250").assertExit(0);
    }
}
