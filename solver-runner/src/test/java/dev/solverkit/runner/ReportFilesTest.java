package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files a report replaces, and what it says about a run that was not whole. */
class ReportFilesTest extends InProcess {
    private static final String TEST = "test --program cat --tests tests ";

    @BeforeEach
    void writeTwoCases() throws IOException {
        pair("tests/first", "1", "1");
        pair("tests/second", "2", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test --program cat --tests tests --csv       | (?m)^(?=.) | name,
            test --program cat --tests tests --csv       | ^          | Marks
            test --program cat --tests tests --csv       | ,AC,       | ,WA,
            test --program cat --tests tests --html      | </main>    | <p>Note</p></main>
            test --program cat --tests tests --junit-xml | second     | third
            table powers N --for N=1..2 --svg            | white      | black
            """)
    void aReportIsReplacedUntilItIsEdited(String command, String pattern, String replacement) throws Exception {
        solver(command + " report.txt").assertExit(0);
        solver(command + " report.txt").assertExit(0);
        String edited = read("report.txt").replaceAll(pattern, replacement);
        write("report.txt", edited);

        solver(command + " report.txt").assertRefused("has been edited");
        assertThat(read("report.txt")).isEqualTo(edited);
    }

    @Test
    void aSheetIsStillRecognisedInACopyOfItsFolder() throws Exception {
        solver(TEST + "--csv here/marks.csv").assertExit(0);
        shell("cp -r here there").assertExit(0);

        solver("test --program true --tests tests --csv there/marks.csv").assertExit(1);
        assertThat(read("there/marks.csv"))
                .startsWith("program,verdict,score,passed,cases,millis,memoryBytes,remark\ntrue,WA,")
                .hasLineCount(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--case third", "--time-limit soon", "--plugins ./absent"})
    void aRefusedRunLeavesNoEarlierResults(String fault) throws Exception {
        solver(TEST + "--csv r.csv --html r.html").assertExit(0);

        solver(TEST + "--csv r.csv --html r.html " + fault).assertRefused("solver: ");
        assertThat(read("r.csv")).hasLineCount(1);
        assertThat(read("r.html")).contains("the run did not finish").doesNotContain("passed: 1");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("tests", "r.csv", ".r.csv.checksum", "r.html");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.csv", "r.html", "r.xml"})
    void oneEditedReportLeavesNoneOfTheOthersWithEarlierResults(String edited) throws Exception {
        String command = TEST + "--csv r.csv --html r.html --junit-xml r.xml";
        solver(command).assertExit(0);
        write(edited, "mine");

        solver(command).assertRefused(edited);
        assertThat(read("r.csv") + read("r.html") + read("r.xml")).doesNotContain("cat,AC", "passed: 1", "\"second\"");
    }

    @Test
    void aRefusedTableLeavesNoEarlierPicture() throws Exception {
        solver("table powers N --for N=1..2 --svg map.svg").assertExit(0);

        solver("table powers N --for K=1..2 --svg map.svg").assertRefused("K");
        assertThat(read("map.svg")).contains("the run did not finish").endsWith("</svg>");
    }

    @Test
    void everyReportNamesTheCasesThatWereLeftOut() throws Exception {
        Result result = solver(TEST + "--case first --json --csv r.csv --html r.html --junit-xml r.xml")
                .assertExit(0);

        assertThat(result.json().at("/runs/0/notRun")).hasToString("[\"second\"]");
        assertThat(read("r.csv")).contains("not run: second");
        assertThat(read("r.html")).contains("1 AC; left out second");
        assertThat(read("r.xml")).containsPattern("name=\"second\"[^>]*>\n<skipped");
        assertThat(solver(TEST + "--case first").out()).contains("passed: 1 AC, 1 not run");
    }

    @Test
    void everyReportNamesTheSubmissionsThatWereLeftOut() throws Exception {
        write("p/problem.yaml", "limits: {time_limit: 5}\n");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/right.py", "print(1)\n");
        write("p/submissions/accepted/wrong.py", "print(2)\n");

        Result result = solver("verify p --only 'right.*' --json --html r.html --junit-xml r.xml")
                .assertExit(0);

        assertThat(result.out()).contains("LEFT_OUT", "submissions/accepted/wrong.py");
        assertThat(read("r.html"))
                .contains("left out submissions/accepted/wrong.py")
                .doesNotContain("all is as expected");
        assertThat(read("r.xml")).containsPattern("wrong.py\"[^>]*>\n<skipped");
    }
}
