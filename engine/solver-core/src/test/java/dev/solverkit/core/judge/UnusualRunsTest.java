package dev.solverkit.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.FileIo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What the judge reports about programs that use files, do not compile, or run into their confinement. */
class UnusualRunsTest extends JudgingFixture {
    @Test
    void theNamesOfTheInputAndOutputFilesAreReported() throws IOException {
        cases("1", "1", "skip", "1");
        Rules files = Rules.of(Limits.UNSET, new Checking.Unstated(), Optional.of(new FileIo("a.in", "a.out")));

        assertThat(verdicts(judge("sh -c 'grep -q skip a.in || cp a.in a.out'", files)))
                .isEqualTo("AC WA");
        assertThat(narration()).contains("reads a.in, writes a.out", "did not write a.out");
    }

    @Test
    void twoEmptyTextsDoNotPassIfTheAnswerWentToAFile() throws IOException {
        cases("1", "");

        assertThat(verdicts(judge("true"))).isEqualTo("AC");
        assertThat(verdicts(judge("sh -c 'echo 1 > add.out'"))).isEqualTo("AC JE");
        assertThat(narration()).contains("nothing was checked", "wrote the file add.out");
    }

    @Test
    void aCompileErrorIsReportedOnceWithTheCompilersMessages() throws IOException {
        write("Bad.java", "class Bad { int n = missingName; }");
        cases("1", "1", "2", "2");

        assertThat(verdicts(judge("Bad.java"))).isEqualTo("CE");
        assertThat(narration())
                .contains("Bad.java:1", "missingName", "failed: 1 CE, 2 not run")
                .containsOnlyOnce("does not compile");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedCaseShowsItsTimeAndMemory() throws IOException {
        cases("", "");

        assertThat(verdicts(judge("dd if=/dev/zero of=/dev/null bs=24M count=1", limits(30_000, 16))))
                .isEqualTo("MLE");
        assertThat(narration()).containsPattern("MLE 1 \\(\\d+ ms, \\d+ MB\\)");
    }

    @Test
    void aSolutionCanReadNoAnswerAndNeitherCanItsCompiler() throws IOException {
        assumeTrue(platform.confines(), "this system has no Landlock");
        cases("", "7");

        assertThat(verdicts(judge("env LC_ALL=C cat @/tests/1.out"))).isEqualTo("RTE");
        assertThat(narration()).contains("KEEP_FILE").doesNotContain("not confined");

        needs("gcc");
        write("a.c", "int main() { __builtin_printf(\"%d\",\n#include \"tests/1.out\"\n); }");
        assertThat(verdicts(judge("a.c"))).isEqualTo("CE");
    }

    @Test
    void aCheckerThatIsDeniedAFileGivesAJudgingError() throws IOException {
        assumeTrue(platform.confines(), "this system has no Landlock");
        Path notes = write("notes.txt", "mine");
        write("check.sh", "echo lost > " + notes);
        cases("", "7");
        Rules checked =
                Rules.of(Limits.UNSET, Checking.Convention.TESTLIB.of(program("sh @/check.sh")), Optional.empty());

        assertThat(verdicts(judge("echo 7", checked))).isEqualTo("JE");
        assertThat(narration()).contains("KEEP_FILE");
        assertThat(notes).hasContent("mine");
    }
}
