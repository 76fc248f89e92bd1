package dev.solverkit.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportsTest extends JudgingFixture {
    @Test
    void aFailureShowsWhatTheProgramPrintedAndEachCr() throws IOException {
        cases("crash", "1", "go on", "1");

        judge("sh -c 'read word; printf \"so far\\r\\n\"; echo why-$word >&2; [ \"$word\" != crash ]'");

        assertThat(narration())
                .containsSubsequence(
                        "RTE 1",
                        "printed:  so far\\r",
                        "stderr:   why-crash",
                        "WA 2",
                        "actual:   so far\\r",
                        "stderr:   why-go on");
    }

    @Test
    void anyTextIsLegalInXml() throws IOException {
        Xml.Body body =
                xml -> xml.start("a", "name", "<\"\u0001").text("&\u0000").end();

        Xml.file(folder.resolve("a.xml")).write(body::print);

        assertThat(folder.resolve("a.xml"))
                .content()
                .startsWith("<?xml ")
                .endsWith("<a name=\"&lt;&quot;\\u0001\">&amp;\\u0000</a>");
    }

    @Test
    void theHeaderSaysWhatASystemDoesNotMeasure() throws IOException {
        events.add(new TestStarted(
                Subject.of(program("cat")), 1, new Conditions(Rules.UNSTATED, false, false, false, "tokens")));

        assertThat(narration()).contains("2 s of wall time, memory not measured");
    }

    @Test
    void aTableHasOneHeaderAndLeavesOutAHiddenColumn() {
        TextTable table = new TextTable(List.of(
                TextTable.Column.fitting("name", Stream.of("a", "longest")),
                TextTable.Column.HIDDEN,
                TextTable.Column.REMARK));

        assertThat(table.row(List.of("a", "unseen", "fine"), true))
                .map(Narrator.Line::text)
                .containsExactly("name", "a        fine");
        assertThat(table.row(List.of("much too long", "", "x"), false))
                .containsExactly(new Narrator.Line(Narrator.Tone.BAD, "much too long  x"));
    }
}
