package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static dev.solverkit.packages.Draft.row;
import static dev.solverkit.packages.Draft.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The problem is to repeat a number. Only the first test is in the package, and no answer. */
class PolygonTest {
    private static final String XML = """
        <problem><judging input-file="" output-file=""><testset name="tests">
          <time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
          <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests><test group="1" points="10"/><test group="1" points="20" cmd="gen 2"/><test group="2" cmd="gen 3"/><test group="2" cmd="gen 4"/></tests>
          <groups><group name="1" points-policy="each-test"/>
            <group name="2" points="70" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group></groups>
        </testset></judging>
        <files><executables><executable><source path="files/gen.sh"/></executable></executables></files>
        <assets><checker><source path="files/check.sh"/></checker><validators><validator><source path="files/valid.sh"/></validator></validators>
          <solutions><solution tag="main"><source path="solutions/main.sh"/></solution>
            <solution tag="wrong-answer"><source path="solutions/early.sh"/></solution>
            <solution tag="rejected"><source path="solutions/late.sh"/></solution>
            <solution tag="do-not-run"><source path="solutions/none.sh"/></solution></solutions></assets></problem>
        """;

    @TempDir
    Path root;

    @Test
    void missingTestsAreMadeOnceAndOutsideThePackage() throws IOException {
        Path folder =
                draft().with("files/gen.sh", "echo $1; echo $$ | tr 0-9 a-j").folder();
        AuditReport report = Draft.audit(folder);

        assertThat(faults(report)).isEmpty();
        assertThat(report.submissions())
                .map(row -> row.score().orElseThrow().points())
                .containsExactly(100.0, 20.0, 30.0);
        assertThat(draft().pairs(folder))
                .as("a test holds the id of the process that made it")
                .isEqualTo(draft().pairs(folder))
                .map(pair -> pair.replaceAll("\\n[a-j]+", ""))
                .containsExactly("1 > 1", "2 > 2", "3 > 3", "4 > 4");
        assertThat(folder.resolve("tests").toFile().list()).containsExactly("01");
    }

    @Test
    void aCheckersPointsReplaceThoseOfATest() throws IOException {
        assertThat(row(
                                draft().with(
                                                "files/check.sh",
                                                "cmp -s $2 $3 || exit 1; grep -q 2 $1 || exit 0; echo points 2.5 >&2; exit 7")
                                        .audit(),
                                "main.sh")
                        .score()
                        .orElseThrow()
                        .points())
                .isEqualTo(82.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        files/gen.sh       | exit 5            | files/gen.sh
        files/valid.sh     | [ $4 = 1 ]        | 03: the input is invalid
        solutions/early.sh | exit 1            | solutions/early.sh: RTE on 01, which must be AC or WA
        solutions/late.sh  | cat               | solutions/late.sh: no case is
        """)
    void eachFaultIsBlamedOnItsProgram(String file, String text, String blame) throws IOException {
        assertThat(faults(draft().with(file, text).audit())).first().asString().contains(blame);
    }

    @Test
    void aCheckersPointsMayBeAShareOfATests() throws IOException {
        Draft draft = draft().with(
                        "problem.xml", XML.replace("<judging", "<judging treat-points-from-checker-as-percent='true'"))
                .with("files/check.sh", "grep -q 2 $1 || exit 0; echo points 50 >&2; exit 7");
        assertThat(points(draft, "main.sh")).isEqualTo(90);
    }

    @Test
    void aGroupThatIsNotRunFailsThoseThatDependOnIt() throws IOException {
        String chain = XML.replace("group=\"2\" cmd=\"gen 4\"", "group=\"3\" points=\"50\" cmd=\"gen 4\"")
                .replace(
                        "</groups>",
                        "<group name='3'><dependencies><dependency group='2'/></dependencies></group></groups>");
        assertThat(points(draft().with("problem.xml", chain), "early.sh")).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        '# plain'                         ~ --testset tests --group 2
        '# testlib, checker.group()'      ~ --testset tests --group 2
        '# testlib, --group; getGroup(x)' ~ ''
        """)
    void aCheckerAndAnInteractorAreToldTheGroupUnlessTheyWouldRefuse(String kind, String flags) throws IOException {
        String jury = "grep -q 3 $1 || exit 0; shift 3; echo \"got [$*]\" >&2; exit 1 " + kind;
        String interactive =
                XML.replace("<validators>", "<interactor><source path='files/jury.sh'/></interactor><validators>");
        Draft talking = draft().with("problem.xml", interactive)
                .with("files/jury.sh", jury)
                .with("solutions/main.sh", "");

        for (Draft draft : List.of(draft().with("files/check.sh", jury), talking)) {
            assertThat(Draft.told(draft.audit())).contains("got [" + flags + "]");
        }
    }

    @Test
    void everyTestsetIsRunButOnlyTheMainOneScores() throws IOException {
        Draft draft = draft().with("problem.xml", XML.replace("<testset ", """
                        <testset name="pretests"><time-limit>1000</time-limit><tests><test/><test cmd="gen 6"/></tests>
                          <input-path-pattern>pretests/%02d</input-path-pattern>
                          <answer-path-pattern>pretests/%02d.a</answer-path-pattern></testset><testset\s"""))
                .with("pretests/01", "5\n")
                .with("pretests/01.a", "7\n")
                .with("files/valid.sh", "read n; [ $n -lt 5 -o $2 = pretests ]");
        AuditReport report = draft.audit();

        assertThat(report.cases()).containsExactly("01", "02", "03", "04", "pretests/01", "pretests/02");
        assertThat(faults(report)).singleElement().asString().startsWith("solutions/main.sh: WA on pretests/01");
        assertThat(row(report, "main.sh").score().orElseThrow().points()).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"500, 5, WARNING", "2000, 4, SKIPPED"})
    void aTestsetIsNotRunUnderLessThanItsOwnLimits(int millis, int cases, Finding.Kind kind) throws IOException {
        String other = "<testset name='other'><time-limit>" + millis + "</time-limit><test-count>1</test-count>"
                + "<input-path-pattern>tests/%02d</input-path-pattern>"
                + "<answer-path-pattern>tests/%02d.a</answer-path-pattern></testset>";
        AuditReport report = draft().with("problem.xml", XML.replace("</judging>", other + "</judging>"))
                .audit();

        assertThat(report.cases()).hasSize(cases);
        assertThat(report.findings().get(0))
                .returns("the testset other", Finding::subject)
                .returns(kind, Finding::kind);
    }

    @Test
    void aSamplesAnswerMustPassTheChecker() throws IOException {
        Draft draft = draft().with("problem.xml", XML.replace("<test group", "<test sample='true' group"))
                .with("tests/01.a", "9\n")
                .with("files/check.sh", "cmp -s $1 $2");
        assertThat(faults(draft.audit())).containsExactly("files/check.sh: tests/01.a must be accepted, but gets WA");
    }

    @Test
    void whatIsNotRunIsNamed() throws IOException {
        String tests = "<testset><test-count>2</test-count></testset>";
        Draft draft = draft().with(
                        "problem.xml",
                        XML.replace("</checker>", tests + "</checker>")
                                .replace("</validator>", tests + "</validator>")
                                .replace("rejected", "failed"));
        Stream.of("statements/english/a.tex", "doall.sh", "solutions/main.sh.desc", "solutions/other.sh", "tests/09")
                .forEach(file -> draft.with(file, ""));

        assertThat(warnings(draft.audit()))
                .containsExactly(
                        "solutions/late.sh: nothing is expected of a solution with the tag \"failed\"",
                        "problem.xml: not read or run: the checker's tests that have no verdict, the validator's tests that have no verdict, solutions/none.sh",
                        "files: not read or run: solutions/other.sh, tests/09");
    }

    @Test
    void aPathThatLeavesThePackageIsRefused() throws IOException {
        Files.writeString(root.resolve("main.sh"), "cat");
        assertThat(faults(draft().with("problem.xml", XML.replace("solutions/main.sh", "../main.sh"))
                        .audit()))
                .singleElement()
                .asString()
                .contains("../main.sh leads out");
    }

    private static double points(Draft draft, String solution) throws IOException {
        return row(draft.audit(), solution).score().orElseThrow().points();
    }

    private Draft draft() {
        return new Draft(root)
                .with("problem.xml", XML)
                .with("tests/01", "1\r\n")
                .with("files/gen.sh", "echo $1")
                .with("files/check.sh", "cmp -s $2 $3")
                .with("files/valid.sh", "read n; [ $n -lt 9 ]")
                .with("solutions/main.sh", "cat")
                .with("solutions/early.sh", "tr 1 0")
                .with("solutions/late.sh", "tr 4 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    valid   | 8 | ok           | 1 |
    invalid | 9 | wrong-answer | 2 |
    valid   | 9 | ok           | 1 | v/1: the input is invalid, says files/valid.sh
    invalid | 8 | ok           | 1 | v/1: every input validator accepts it
    valid   | 8 | ok           | 2 | files/check.sh: c/1.o must be accepted, but gets WA
    valid   | 8 | wrong-answer | 1 | files/check.sh: c/1.o must be rejected, but gets AC
    valid   | 8 | crashed      | 1 | files/check.sh: c/1.o must make it fail, but gets AC
    """)
    void theValidatorAndTheCheckerRunOnTheirOwnTests(
            String validity, String input, String verdict, String output, String fault) throws IOException {
        String xml = XML.replace(
                        "</validator>",
                        "<testset><input-path-pattern>v/%d</input-path-pattern><tests><test verdict='" + validity
                                + "'/></tests></testset></validator>")
                .replace(
                        "</checker>",
                        "<testset><input-path-pattern>c/%d</input-path-pattern><output-path-pattern>c/%d.o</output-path-pattern><answer-path-pattern>c/%d.a</answer-path-pattern><tests><test verdict='"
                                + verdict + "'/></tests></testset></checker>");
        Draft draft = draft().with("problem.xml", xml)
                .with("v/1", input + "\r\n")
                .with("c/1", "1\r\n")
                .with("c/1.a", "1\r\n")
                .with("c/1.o", output + "\r\n");

        assertThat(faults(draft.audit())).isEqualTo(Stream.ofNullable(fault).toList());
    }

    @Test
    void aZipWithoutItsTestsSaysSo() throws IOException {
        assertThat(Draft.warnings(Draft.audit(draft().zip())))
                .anyMatch(warning -> warning.startsWith("tests: these are not in the zip"));
    }
}
