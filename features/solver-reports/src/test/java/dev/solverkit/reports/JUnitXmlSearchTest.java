package dev.solverkit.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Legality;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.program.Unusable;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JUnitXmlSearchTest {
    @Test
    void aFailureOnADoubtfulInputIsAnErrorWithItsDoubts(@TempDir Path folder) throws IOException {
        Legality doubtful = new Legality(
                Optional.empty(), List.of("n is 1, and the samples have 3 to 7"), List.of(), Optional.empty());
        Counterexample found = Counterexample.withoutInput(
                        CaseResult.notRun("counterexample", Verdict.WA, "line 1 differs"), "sol")
                .with(new Counterexample.Conclusion(Reduction.End.FINISHED, doubtful));
        JUnitXml xml = new JUnitXml(folder.resolve("report.xml"));

        xml.stressFinished(new StressReport(
                Subject.of(new Unusable("sol", "")),
                1,
                1,
                0,
                StressReport.Supply.MORE,
                Steering.FULL,
                found,
                InputOrigin.TESTS,
                List.of(),
                null));
        xml.write();

        assertThat(Files.readString(folder.resolve("report.xml")))
                .contains(
                        "failures=\"0\"", "errors=\"1\"", "type=\"no verdict\"", "n is 1, and the samples have 3 to 7");
    }
}
