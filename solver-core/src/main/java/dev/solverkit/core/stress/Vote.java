package dev.solverkit.core.stress;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Judges solutions on one input with no reference. The answer is the output under which the most of them pass, so a
 * solution that is alone can fail only by a crash, a limit, its checker or its interactor.
 */
final class Vote {
    private static final int MAX_OUTPUT = 60;

    private final Map<String, Grader> graders;
    private final Lineup lineup;
    private final Content input;
    private final String text;
    private boolean sawOutput;

    /** The results of all solutions, if one's output is the answer. */
    private record Ballot(String witness, Content answer, Map<String, CaseResult> results) {
        long count(Verdict verdict) {
            return results.values().stream()
                    .filter(result -> result.verdict() == verdict)
                    .count();
        }
    }

    Vote(Map<String, Grader> graders, Lineup lineup, Content input, String text) {
        this.graders = graders;
        this.lineup = lineup;
        this.input = input;
        this.text = text;
    }

    Tried hold() throws IOException {
        Optional<Content> answer = lineup.isInteractive() ? Optional.of(Content.EMPTY) : Optional.empty();
        Tried slowest = Tried.passed("", Usage.NONE);
        for (Map.Entry<String, Grader> solution : graders.entrySet()) {
            Grader grader = solution.getValue();
            Grader.Graded graded = answer.isPresent()
                    ? grader.runAndGrade(Trial.CASE, input, answer.get(), lineup.rule())
                    : byItself(grader);
            answer = answer.or(() -> Optional.of(graded.execution().output()));
            sawOutput |= lineup.isInteractive() || !graded.execution().output().isEmpty();
            if (graded.result().verdict() != Verdict.AC) {
                return lineup.isInteractive()
                        ? failed(solution.getKey(), graded.execution(), graded.result(), "", answer)
                        : count();
            }
            slowest =
                    Tried.passed(solution.getKey(), graded.execution().usage()).orSlower(slowest);
        }
        return slowest;
    }

    boolean sawOutput() {
        return sawOutput;
    }

    private Grader.Graded byItself(Grader grader) throws IOException {
        Execution run = grader.attempt(input);
        return new Grader.Graded(
                run,
                lineup.onlyRuns() && !run.failed()
                        ? CaseResult.notRun(Trial.CASE, Verdict.AC, "")
                        : grader.grade(Trial.CASE, input, run.output(), run, lineup.rule()));
    }

    /** Runs each in a real process. A checker fails on an answer that is worse than an output, so that counts against the answer. */
    private Tried count() throws IOException {
        Map<String, Execution> runs = new LinkedHashMap<>();
        for (Map.Entry<String, Grader> solution : graders.entrySet()) {
            runs.put(solution.getKey(), solution.getValue().run(input));
        }
        List<Ballot> ballots = new ArrayList<>();
        for (Map.Entry<String, Execution> run : runs.entrySet()) {
            if (!run.getValue().failed()) {
                ballots.add(ballot(run.getKey(), run.getValue().output(), runs));
            }
        }
        if (ballots.isEmpty()) {
            ballots.add(ballot("", Content.EMPTY, runs));
        }
        Ballot best = ballots.stream()
                .min(Comparator.<Ballot>comparingLong(ballot -> -ballot.count(Verdict.AC))
                        .thenComparingLong(ballot -> ballot.count(Verdict.JE)))
                .orElseThrow();
        Optional<String> loser = runs.keySet().stream()
                .filter(name -> verdict(best, name) != Verdict.AC)
                .min(Comparator.comparing(name -> verdict(best, name) == Verdict.JE));
        if (loser.isEmpty()) {
            return Tried.passed(
                    best.witness(), requireNonNull(runs.get(best.witness())).usage());
        }
        CaseResult result = requireNonNull(best.results().get(loser.get()));
        boolean hasWitness = verdict(best, best.witness()) == Verdict.AC;
        List<Excerpt> excerpts = new ArrayList<>(result.excerpts());
        if (!hasWitness && result.verdict() == Verdict.WA) {
            // The answer follows the input, and is only the output again.
            excerpts.remove(1);
        }
        if (runs.size() > 1) {
            excerpts.add(new Excerpt("outputs", outputs(runs)));
        }
        return failed(
                loser.get(),
                requireNonNull(runs.get(loser.get())),
                result.withExcerpts(excerpts),
                hasWitness ? best.witness() : "",
                Optional.of(best.answer()).filter(any -> hasWitness));
    }

    private Ballot ballot(String witness, Content answer, Map<String, Execution> runs) throws IOException {
        Map<String, CaseResult> results = new HashMap<>();
        for (Map.Entry<String, Execution> run : runs.entrySet()) {
            results.put(
                    run.getKey(),
                    requireNonNull(graders.get(run.getKey()))
                            .grade(Trial.CASE, input, answer, run.getValue(), lineup.rule()));
        }
        return new Ballot(witness, answer, results);
    }

    private Tried failed(String name, Execution run, CaseResult result, String witness, Optional<Content> answer)
            throws IOException {
        if (result.verdict() == Verdict.JE) {
            NoVerdictException fault = Tried.noVerdict(result, text);
            throw new NoVerdictException(
                    fault.getMessage()
                            + (lineup.isInteractive()
                                    ? ""
                                    : ". With no reference, it got a solution's output as the answer"),
                    fault.detail());
        }
        return Tried.failed(Counterexample.of(text, answer, run, result, name, witness));
    }

    private static Verdict verdict(Ballot ballot, String name) {
        return ballot.results().containsKey(name) ? ballot.results().get(name).verdict() : Verdict.JE;
    }

    private static List<String> outputs(Map<String, Execution> runs) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Execution> run : runs.entrySet()) {
            Execution ended = run.getValue();
            lines.add(run.getKey() + ": "
                    + (ended.failed()
                            ? ended.verdict() + ", " + ended.message()
                            : Text.clip(ended.output().text().strip(), MAX_OUTPUT)));
        }
        return lines;
    }
}
