package dev.solverkit.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.Workshop;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ReportsTest extends Workshop {
    @Test
    void aFailureShowsWhatTheProgramPrintedAndEachCr() throws IOException {
        cases("crash", "1", "go on", "1");

        judge("sh -c 'read word; printf \"so far\\r\\n\"; echo why-$word >&2; [ \"$word\" != crash ]'");

        assertThat(told())
                .containsSubsequence(
                        "RTE 1",
                        "printed:  so far\\r",
                        "stderr:   why-crash",
                        "WA 2",
                        "actual:   so far\\r",
                        "stderr:   why-go on");
    }

    @Test
    void theHeaderSaysWhatASystemDoesNotMeasure() throws IOException {
        events.add(new TestStarted(
                Subject.of(program("cat")), 1, new Conditions(Rules.UNSTATED, false, false, false, "tokens")));

        assertThat(told()).contains("2 s of wall time, memory not measured");
    }

    @Test
    void xmlHasTheReasonAsTextAndTheCasesThatWereNotRun() throws IOException {
        cases("1", "2", "3", "3");
        Path file = folder.resolve("report.xml");
        JUnitXml xml = JUnitXml.to(file);
        TestOptions failFast = new TestOptions(
                Rules.UNSTATED, Optional.empty(), false, List.of(), OptionalInt.of(2), true, Verdict.AC);

        new Judge(xml::add).test(Subject.of(program("cat")), folder.resolve("tests"), failFast);
        xml.write();

        assertThat(file)
                .content()
                .contains(
                        "tests=\"2\" failures=\"1\" errors=\"0\" skipped=\"1\"",
                        ">WA: line 1: expected \"2\"",
                        "<skipped")
                .containsPattern("<testsuites name=\\S+ tests=\\S+ failures=\\S+ errors=\\S+ time=\\S+>");
    }

    @Test
    void aGridHasAColumnForEachProgram() throws IOException {
        cases("1", "1", "2", "3");

        assertThat(Grid.of(List.of(judge("false"), judge("cat"))))
                .map(line -> line.replaceAll(" \\d+ ms(, \\d+ [KM]B)?", "").replaceAll(" +", " "))
                .containsExactly("case false cat", "1 RTE AC", "2 RTE WA", " failed failed");
    }
}
