package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static dev.solverkit.packages.Draft.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        Path runs = root.resolve("runs");
        Path folder =
                draft().with("files/gen.sh", "echo >> '" + runs + "'; echo $1").folder();
        AuditReport report = Draft.audit(folder);

        assertThat(faults(report)).isEmpty();
        assertThat(report.submissions())
                .map(row -> row.score().orElseThrow().points())
                .containsExactly(100.0, 20.0, 30.0);
        assertThat(draft().pairs(folder)).containsExactly("1 > 1", "2 > 2", "3 > 3", "4 > 4");
        assertThat(Files.readAllLines(runs)).hasSize(3);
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
    void aPathThatLeavesThePackageIsRefused() throws IOException {
        Files.writeString(root.resolve("main.sh"), "cat");
        assertThat(faults(draft().with("problem.xml", XML.replace("solutions/main.sh", "../main.sh"))
                        .audit()))
                .singleElement()
                .asString()
                .contains("../main.sh leads out");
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
}
