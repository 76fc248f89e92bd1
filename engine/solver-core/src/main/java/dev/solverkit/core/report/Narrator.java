package dev.solverkit.core.report;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.FileIo;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Turns events into lines for a person. Control characters from a user's file are spelled out. */
public final class Narrator extends Listener.Adapter {
    public static final String NOT_CONFINED = "programs are not confined";

    private static final int FAILURES_IN_FULL = 5;
    private static final int FAILURES_NAMED = 30;

    /** What a line means, for a front end that has colours or log levels. */
    public enum Tone {
        PLAIN,
        GOOD,
        BAD
    }

    public record Line(Tone tone, String text) {
        public Line {
            text = Text.visible(text);
        }
    }

    private final boolean namesEveryCase;
    private final Consumer<Line> out;
    private Limits limits = Limits.DEFAULT;
    private int unchecked;

    public Narrator(boolean namesEveryCase, Consumer<Line> out) {
        this.namesEveryCase = namesEveryCase;
        this.out = out;
    }

    @Override
    public void testStarted(TestStarted event) {
        unchecked = 0;
        start(event.subject().name() + ": " + Text.count(event.cases(), "case"), event.conditions());
    }

    @Override
    public void caseJudged(CaseJudged event) {
        result(event).forEach(out);
    }

    @Override
    public void testFinished(TestReport report) {
        out.accept(new Line(report.passed() ? Tone.GOOD : Tone.BAD, report.summary()));
        for (int index = 0; index < report.scores().size(); index++) {
            Scoring.Score score = report.scores().get(index);
            out.accept(new Line(Tone.PLAIN, (index == 0 ? "score" : "  " + score.group()) + ": " + points(score)));
        }
    }

    @Override
    public void stressStarted(StressStarted event) {
        start(event.subject().name() + ": stress with seed " + event.seed(), event.conditions());
    }

    @Override
    public void stressProgressed(StressProgress event) {
        Counterexample found = event.failure();
        if (found != null) {
            out.accept(new Line(
                    Tone.PLAIN,
                    "case " + event.cases() + (found.legal() ? " fails on " : " is ")
                            + CounterexampleText.quoted(found.input()) + (found.legal() ? ": " : ", on which ")
                            + found.result().message() + (found.legal() ? ". Shrinking it" : "")));
        }
    }

    @Override
    public void stressFinished(StressReport report) {
        SearchLines.of(report, limits).forEach(out);
    }

    @Override
    public void shrinkStarted(ShrinkStarted event) {
        start(event.subject().name() + ": shrinking " + Text.size(event.inputBytes()), event.conditions());
    }

    @Override
    public void shrinkFinished(ShrinkReport report) {
        SearchLines.of(report).forEach(out);
    }

    /** Returns a text such as "30 of 100". */
    public static String points(Scoring.Score score) {
        return Text.number(score.points())
                + (Double.isFinite(score.maximum()) ? " of " + Text.number(score.maximum()) : "");
    }

    /** Returns the time as a table's cell, which is blank if nothing has run. */
    public static String time(Usage usage) {
        return usage.equals(Usage.NONE) ? "" : Text.time(usage.time().toMillis());
    }

    /** Returns the memory as a table's cell, which is blank if the memory was not measured. */
    public static String memory(Usage usage) {
        return usage.peakBytes() > 0 ? Text.size(usage.peakBytes()) : "";
    }

    private void start(String title, Conditions conditions) {
        limits = conditions.limits();
        out.accept(header(title, conditions));
    }

    /** Returns the line that says by what rules something is judged. */
    public static Line header(String title, Conditions conditions) {
        Limits limits = conditions.limits();
        Rules rules = conditions.rules();
        StringJoiner parts = new StringJoiner(", ", title + "; limits ", "");
        parts.add(Text.time(limits.timeMillis())
                + (conditions.timeIsCpu() ? "" : " of wall time")
                + origin(rules, Limits::timeMillis));
        parts.add(
                conditions.memoryIsMeasured()
                        ? Text.size(limits.memoryBytes()) + origin(rules, Limits::memoryBytes)
                        : "memory not measured on this system");
        if (limits.outputBytes() != Limits.DEFAULT.outputBytes()) {
            parts.add(Text.size(limits.outputBytes()) + " of output" + origin(rules, Limits::outputBytes));
        }
        String files = rules.io()
                .filter(io -> !io.equals(FileIo.STANDARD))
                .map(io -> "; reads " + io.input() + ", writes " + io.output())
                .orElse("");
        return new Line(
                Tone.PLAIN,
                parts + files
                        + rules.origins().stream()
                                .map(origin -> "; " + origin.text())
                                .collect(joining())
                        + (rules.building().debug() ? "; a debug build, with wider limits" : "") + "; checked by "
                        + conditions.comparison() + (conditions.isConfined() ? "" : "; " + NOT_CONFINED));
    }

    /** Says where a default limit comes from, since a package's user would otherwise take it for the package's own. */
    private static String origin(Rules rules, ToLongFunction<Limits> limit) {
        return rules.ofPackage()
                .formatLimits()
                .filter(format -> limit.applyAsLong(rules.limits()) == 0)
                .map(format -> limit.applyAsLong(format) == 0 ? " (SolverKit's default)" : " (the format's default)")
                .orElse("");
    }

    private List<Line> result(CaseJudged judged) {
        CaseResult result = judged.result();
        boolean accepted = result.verdict() == Verdict.AC;
        boolean isUnchecked = result.verdict() == Verdict.UNCHECKED;
        unchecked += isUnchecked ? 1 : 0;
        if (!namesEveryCase
                && ((accepted && result.message().isEmpty())
                        || (accepted ? judged.done() : isUnchecked ? unchecked : judged.failures()) > FAILURES_NAMED)) {
            return List.of();
        }

        boolean bad = !accepted && !isUnchecked && !judged.expected();
        List<Line> lines = new ArrayList<>(List.of(new Line(bad ? Tone.BAD : Tone.PLAIN, result.headline())));
        if (isUnchecked || (accepted && namesEveryCase) || (bad && judged.failures() <= FAILURES_IN_FULL)) {
            result.excerptLines().forEach(line -> lines.add(new Line(Tone.PLAIN, line)));
        }
        return lines;
    }
}
