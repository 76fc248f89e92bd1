package dev.solverkit.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JUnitXmlTest {
    @TempDir
    Path folder;

    @Test
    void xmlHasTheReasonAsTextAndTheCasesThatWereNotRun() throws IOException {
        for (String name : List.of("1.in", "1.out", "2.in", "2.out")) {
            Files.writeString(folder.resolve(name), name.equals("1.out") ? "2" : "1");
        }
        Path file = folder.resolve("report.xml");
        JUnitXml xml = new JUnitXml(file);
        TestOptions failFast = new TestOptions(
                Rules.UNSTATED, Optional.empty(), false, List.of(), OptionalInt.of(2), true, Verdict.AC);

        new Judge(xml).test(Subject.of(new Program.Command("cat", List.of("cat"))), folder, failFast);
        xml.write();

        assertThat(file)
                .content()
                .contains(
                        "tests=\"2\" failures=\"1\" errors=\"0\" skipped=\"1\"",
                        ">WA: line 1: expected \"2\"",
                        "<skipped")
                .containsPattern("<testsuites name=\\S+ tests=\\S+ failures=\\S+ errors=\\S+ time=\\S+>");
    }
}
