package dev.solverkit.core.report;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.StressReport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that show the end of a search or of shrinking. */
final class SearchLines {

    private SearchLines() {}

    static List<Narrator.Line> of(StressReport report, Limits limits) {
        List<String> notes = new ArrayList<>();
        report.steering().obstacle().ifPresent(reason -> notes.add("the generator was not steered, since " + reason));
        notes.addAll(report.notes());
        Slowest slowest = report.slowest();
        if (report.passed() && slowest != null) {
            notes.add(describe(slowest, report.subject(), limits));
        }
        return of(notes, report.summary(), report.counterexample(), report.subject());
    }

    static List<Narrator.Line> of(ShrinkReport report) {
        return of(report.notes(), report.summary(), report.counterexample(), report.subject());
    }

    private static List<Narrator.Line> of(
            List<String> notes, String summary, @Nullable Counterexample found, Subject subject) {
        List<Narrator.Line> lines = new ArrayList<>();
        notes.forEach(note -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, note)));
        if (found == null) {
            lines.add(new Narrator.Line(Narrator.Tone.GOOD, summary));
        } else {
            CounterexampleText text = CounterexampleText.of(summary, found, subject.isPackage());
            text.headlines().forEach(line -> lines.add(new Narrator.Line(Narrator.Tone.BAD, line)));
            text.details().forEach(line -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, line)));
        }
        return lines;
    }

    private static String describe(Slowest slowest, Subject subject, Limits limits) {
        long peak = slowest.usage().peakBytes();
        return "slowest: case " + slowest.number() + (subject.isPackage() ? " for " + slowest.subject() : "")
                + ", with "
                + Text.time(slowest.usage().time().toMillis()) + " of " + Text.time(limits.timeMillis())
                + (peak > 0 ? " and " + Text.size(peak) + " of " + Text.size(limits.memoryBytes()) : "")
                + ", on " + CounterexampleText.quoted(slowest.input());
    }
}
