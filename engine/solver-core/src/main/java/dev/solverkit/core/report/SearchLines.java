package dev.solverkit.core.report;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words the end of a search. */
public final class SearchLines {
    private static final int SHOWN = 40;

    private SearchLines() {}

    static List<Narrator.Line> of(StressReport report, Limits limits) {
        String cases = Text.count(report.count(), "case");

        List<Narrator.Line> lines = new ArrayList<>();
        report.steering()
                .obstacle()
                .map(reason -> "the generator was not steered, since " + reason)
                .ifPresent(note -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, note)));
        report.notes().forEach(note -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, note)));
        Counterexample found = report.counterexample();
        if (found != null) {
            lines.addAll(of("failed after " + cases, found, report.subject()));
            return lines;
        }
        String checked = switch (report.supply()) {
            case MORE -> cases;

            case DRY ->
                cases
                        + (report.inputsFrom() == InputOrigin.GENERATOR
                                ? ", after which the generator made no new input"
                                : ", after which no new one came");
        };
        Optional.ofNullable(report.slowest())
                .ifPresent(slowest ->
                        lines.add(new Narrator.Line(Narrator.Tone.PLAIN, slowest(slowest, report.subject(), limits))));
        lines.add(new Narrator.Line(Narrator.Tone.GOOD, "passed: " + checked + ", in " + Text.time(report.millis())));
        return lines;
    }

    static List<Narrator.Line> of(String headline, Counterexample found, Subject subject) {
        List<Narrator.Line> lines = new ArrayList<>();
        if (found.hasInput()) {
            lines.add(new Narrator.Line(
                    Narrator.Tone.BAD,
                    headline
                            + (found.shrinking() == Reduction.End.NOT_TRIED
                                    ? ", on an input of "
                                            + Text.size(found.input().length()) + ":"
                                    : ". The smallest input found:")));
        }
        CaseResult result = found.shrinking() == Reduction.End.NOT_TRIED ? found.result() : found.inFull();
        lines.add(new Narrator.Line(
                Narrator.Tone.BAD,
                result.verdict() + (subject.isPackage() ? " " + found.subject() : "") + ": " + result.message()));
        Narrator.excerpts(result).forEach(line -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, line)));
        Stream.of(
                        found.witness().isEmpty() || result.verdict() != Verdict.WA
                                ? ""
                                : "the expected output is that of " + found.witness()
                                        + ", which may be the one that is wrong",
                        found.assurance(),
                        found.guessedShape().isEmpty()
                                ? ""
                                : "this input was guessed, so check that the statement allows it. Its shape: "
                                        + found.guessedShape(),
                        stopped(found.shrinking()))
                .filter(line -> !line.isEmpty())
                .forEach(line -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, line)));
        return lines;
    }

    private static String slowest(Slowest slowest, Subject subject, Limits limits) {
        long peak = slowest.usage().peakBytes();
        return "slowest: case " + slowest.number() + (subject.isPackage() ? " for " + slowest.subject() : "")
                + ", with "
                + Text.time(slowest.usage().time().toMillis()) + " of " + Text.time(limits.timeMillis())
                + (peak > 0 ? " and " + Text.size(peak) + " of " + Text.size(limits.memoryBytes()) : "")
                + ", on " + quoted(slowest.input());
    }

    /** Returns an input, or its size and its start. */
    public static String quoted(String input) {
        return (input.length() > SHOWN ? Text.size(input.length()) + " from " : "")
                + '"'
                + Text.clip(input.strip(), SHOWN)
                + '"';
    }

    private static String stopped(Reduction.End end) {
        return switch (end) {
            case FINISHED, NOT_TRIED -> "";
            case OUT_OF_ATTEMPTS -> "shrinking stopped at its budget of " + Reduction.MAX_ATTEMPTS + " attempts";
            case OUT_OF_SEEDS ->
                "shrinking could only try other seeds, since supplied random numbers did not decide this input. With an input validator it goes on";
            case OUT_OF_TIME -> "shrinking was stopped by the clock, so another run may get further";
            case STALLED -> "shrinking was stopped, since it had long found nothing smaller";
            case INTERRUPTED -> "shrinking was interrupted";
        };
    }
}
