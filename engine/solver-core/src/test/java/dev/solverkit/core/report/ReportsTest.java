package dev.solverkit.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Workshop;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.util.List;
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
    void aGridHasAColumnForEachProgram() throws IOException {
        cases("1", "1", "2", "3");

        assertThat(Grid.of(List.of(judge("false"), judge("cat"))))
                .map(line -> line.replaceAll(" \\d+ ms(, \\d+ [KM]B)?", "").replaceAll(" +", " "))
                .containsExactly("case false cat", "1 RTE AC", "2 RTE WA", " failed failed");
    }
}
