package dev.solverkit.harden.command;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.harden.ClosingTests;
import dev.solverkit.harden.Findings;
import dev.solverkit.harden.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes what {@code harden} has found, for a person. */
final class HardenLines {
    private static final int MAX_UNDEFINED = 5;
    private static final int MAX_ERROR_LINES = 3;
    private static final int MAX_ERROR_WIDTH = 120;
    private static final String CHECK_THE_STATEMENT =
            "check the inputs above against the statement, which may have rules that the validator or the bounds lack";

    /** For the reader of a report file, who may never have run the command. */
    private static final List<String> GLOSSARY = List.of(
            "A mutant is a copy of a right solution with one small mistake in it. The tests kill a mutant if it fails one of them.",
            "A gap is something that the tests let through: a wrong mutant or solution that passes them all, code that none of them reaches, or a bound that none of them meets.");

    private static final String WITH_GAPS =
            "Next, check each input above against the statement. Run 'solver harden' again with --save DIR to write the legal ones as tests, and add those to the problem.";
    private static final String WITHOUT_GAPS =
            "Next, a longer --duration or a --generator of your own may still find a gap.";

    private HardenLines() {}

    static List<Narrator.Line> of(Gap gap) {
        List<Narrator.Line> lines = new ArrayList<>(
                List.of(line(Narrator.Tone.BAD, gap.message() + (gap.proof().isPresent() ? " on" : ""))));
        if (gap.proof().isEmpty()) {
            lines.add(new Narrator.Line(
                    Narrator.Tone.PLAIN, "  reached by " + Text.visible(CounterexampleText.quoted(gap.input()))));
        }
        gap.proof().ifPresent(proof -> {
            withShortErrors(proof.input().length() > 2000 ? proof.result() : proof.inFull())
                    .excerptLines()
                    .forEach(text -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, text)));
            (proof.legal() ? proof.conclusion().legality().advice() : CounterexampleText.doubtLines(proof))
                    .forEach(text -> lines.add(new Narrator.Line(Narrator.Tone.PLAIN, "  " + text)));
        });
        return lines;
    }

    static List<Narrator.Line> ending(Findings.Report report, long millis, boolean isSaving) {
        List<String> plain = new ArrayList<>();
        if (!report.undefined().isEmpty()) {
            plain.add("not counted, since they may depend on undefined behaviour:");
            report.undefined().stream()
                    .limit(MAX_UNDEFINED)
                    .forEach(gap -> plain.add("  " + gap.message() + ", on " + CounterexampleText.quoted(gap.input())));
            plain.addAll(
                    report.undefined().size() > MAX_UNDEFINED
                            ? List.of("  and " + (report.undefined().size() - MAX_UNDEFINED) + " more")
                            : List.of());
        }
        plain.addAll(report.notes());
        report.gaps().stream()
                .map(gap -> gap.proof().map(HardenLines::legality).orElse(CHECK_THE_STATEMENT))
                .distinct()
                .forEach(plain::add);
        plain.add(counts(report, millis));
        List<Narrator.Line> lines = new ArrayList<>(
                plain.stream().map(text -> line(Narrator.Tone.PLAIN, text)).toList());
        lines.add(
                report.gaps().isEmpty()
                        ? line(Narrator.Tone.GOOD, "no gap was found, which does not show that there is none")
                        : line(
                                Narrator.Tone.BAD,
                                count(report.gaps())
                                        + (report.gaps().stream().anyMatch(Gap::isLegal)
                                                ? closing(report.gaps().size(), report.closing(), isSaving)
                                                : "")));
        return lines;
    }

    /** Returns the same lines for a report file. */
    static Overview overview(String name, Findings.Report report, long millis, boolean isInterrupted) {
        List<Overview.Note> notes = new ArrayList<>();
        for (Gap gap : report.gaps()) {
            List<String> lines = of(gap).stream().map(Narrator.Line::text).toList();
            notes.add(new Overview.Note(
                    gap.isLegal() ? Overview.Note.Kind.FAULT : Overview.Note.Kind.WARNING,
                    lines.get(0),
                    lines.subList(1, lines.size())));
        }
        List<Narrator.Line> ending = ending(report, millis, true);
        ending.subList(0, ending.size() - 1)
                .forEach(line -> notes.add(new Overview.Note(Overview.Note.Kind.REMARK, line.text(), List.of())));
        Stream.concat(GLOSSARY.stream(), Stream.of(report.gaps().isEmpty() ? WITHOUT_GAPS : WITH_GAPS))
                .forEach(text -> notes.add(new Overview.Note(Overview.Note.Kind.HELP, text, List.of())));
        return new Overview(
                name,
                report.gaps().isEmpty() && !isInterrupted,
                (isInterrupted ? Overview.UNFINISHED + "; " : "")
                        + ending.get(ending.size() - 1).text(),
                List.of(),
                Optional.empty(),
                List.of(),
                notes);
    }

    /** Each mutant is in exactly one of the counts. */
    private static String counts(Findings.Report report, long millis) {
        Findings.Counts counts = report.counts();
        long wrong = report.gaps().stream()
                .filter(gap -> gap.kind() == Gap.Kind.MUTANT)
                .count();
        long others = counts.survived() - wrong;
        return "tried " + Text.count(counts.mutants(), "mutant") + " and " + Text.count(counts.inputs(), "new input")
                + " in " + Text.time(millis)
                + ". The tests kill " + counts.killed()
                + (wrong > 0 ? "; " + wrong + " passed them and showed a gap" : "")
                + (others > 0 ? "; " + others + " passed them and showed no " + (wrong > 0 ? "new " : "") + "gap" : "")
                + (counts.undecided() > 0 ? "; " + counts.undecided() + " did not run on all the tests" : "");
    }

    /** A solution may print much for debugging, and the jury needs only the last lines, which have the cause of a crash. */
    private static CaseResult withShortErrors(CaseResult result) {
        return result.withExcerpts(result.excerpts().stream()
                .map(excerpt -> !excerpt.label().equals(Excerpt.ERRORS)
                        ? excerpt
                        : new Excerpt(
                                excerpt.label(),
                                excerpt.lines().stream()
                                        .skip(Math.max(0, excerpt.lines().size() - MAX_ERROR_LINES))
                                        .map(line -> Text.clip(line, MAX_ERROR_WIDTH))
                                        .toList()))
                .toList());
    }

    private static String count(List<Gap> gaps) {
        long doubtful = gaps.stream().filter(gap -> !gap.isLegal()).count();
        return doubtful == gaps.size()
                ? "no verdict: " + Text.count(doubtful, "possible gap") + ", on inputs that may be illegal"
                : Text.count(gaps.size(), "gap")
                        + (doubtful == 0 ? "" : ", " + doubtful + " of them on an input that may be illegal");
    }

    private static String legality(Counterexample proof) {
        if (!proof.legal()) {
            return String.join(". ", proof.conclusion().legality().advice());
        }
        return proof.validated() ? CHECK_THE_STATEMENT : "no validator has seen the inputs above";
    }

    private static String closing(int gaps, ClosingTests tests, boolean isSaving) {
        String closes = (tests.tests().size() == 1 ? " that closes " : " that close ")
                + (tests.closed() < gaps ? tests.closed() + " of them" : gaps == 1 ? "it" : "them");
        return (tests.tests().size() == 0 || isSaving
                        ? ""
                        : ". --save DIR writes " + Text.count(tests.tests().size(), "test") + closes)
                + (tests.closed() < gaps ? ". No test is written for an input that no solution answers" : "");
    }

    private static Narrator.Line line(Narrator.Tone tone, String text) {
        return new Narrator.Line(tone, Text.visible(text));
    }
}
