package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Culprit;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Holds each submission's results against what is expected of it, and says who is at fault where they differ. */
final class Blame {
    private final BuiltProblem builtProblem;
    private final CheckerAudit checker;
    private final boolean hasAllCases;
    private final List<Finding> findings = new ArrayList<>();

    /** The cases on which the checker is known to be wrong. */
    private final Set<String> misjudged = new HashSet<>();

    /** The cases whose judging errors have been reported. */
    private final Set<String> errors = new HashSet<>();

    private boolean scoringHasFailed;

    /** Takes whether no case was left out for being invalid. */
    Blame(BuiltProblem builtProblem, CheckerAudit checker, boolean hasAllCases) {
        this.builtProblem = builtProblem;
        this.checker = checker;
        this.hasAllCases = hasAllCases;
    }

    List<Finding> findings() {
        return findings;
    }

    /** Where no submission is accepted, it asks the checker about the jury's own answer. */
    void suspectChecker(List<SubmissionRun> runs, List<TestCase> cases) throws IOException {
        Set<String> accepted = runs.stream()
                .flatMap(run -> run.results().stream())
                .filter(result -> result.verdict() == Verdict.AC)
                .map(CaseResult::name)
                .collect(toSet());
        Set<String> doubted = runs.stream()
                .flatMap(run -> run.forbidden().stream())
                .filter(result -> result.verdict() == Verdict.WA)
                .map(CaseResult::name)
                .collect(toSet());
        for (TestCase test : cases) {
            if (doubted.contains(test.name()) && !accepted.contains(test.name())) {
                checker.rejectsAnswer(test).ifPresent(finding -> {
                    findings.add(finding);
                    misjudged.add(test.name());
                });
            }
        }
    }

    AuditReport.Row row(SubmissionRun run) throws IOException {
        List<CaseResult> results = run.results();
        Optional<CaseResult> error = results.stream()
                .filter(result -> result.verdict() == Verdict.JE)
                .findFirst();
        error.filter(result -> errors.add(result.name()))
                .ifPresent(result -> findings.add(new Finding(
                        Finding.Kind.UNEXPECTED,
                        result.culprit() == Culprit.CHECKER ? checker.name() : result.name(),
                        "judging " + run.name() + " on " + result.name() + " is an error: " + result.message(),
                        Narrator.excerpts(result),
                        run.name())));
        List<Scoring.Score> scores = List.of();
        boolean isClear = hasAllCases && error.isEmpty() && misjudged.isEmpty();
        try {
            scores = run.verdict(scores) == Verdict.CE ? scores : builtProblem.scores(results);
        } catch (NoVerdictException e) {
            isClear = false;
            if (!scoringHasFailed) {
                findings.add(Finding.failure("scoring", e));
            }
            scoringHasFailed = true;
        }
        Optional<Finding> fault = fault(run, scores, isClear);
        fault.ifPresent(findings::add);
        boolean isExcused = fault.isEmpty()
                && (error.isPresent()
                        || fault(run, scores, true).isPresent()
                        || run.forbidden().isPresent()
                        || isUnmet(run));
        return new AuditReport.Row(
                run.name(),
                Optional.of(run.verdict(scores)),
                scores,
                isExcused ? Optional.empty() : Optional.of(fault.isEmpty()),
                results,
                run.reused());
    }

    private static String interpreterOf(SubmissionRun run) {
        return run.submission
                .part()
                .interpreter()
                .map(name -> " (run by " + name + ")")
                .orElse("");
    }

    private static boolean isUnmet(SubmissionRun run) {
        return run.submission.expectations().stream()
                .anyMatch(rule -> rule.unmet(run.results()).isPresent());
    }

    /** What is missing is the submission's fault only if all else is clear. */
    private Optional<Finding> fault(SubmissionRun run, List<Scoring.Score> scores, boolean isClear) {
        List<Expectation> expectations = run.submission.expectations();
        Optional<CaseResult> forbidden = run.forbidden();
        if (forbidden.isPresent()) {
            CaseResult result = forbidden.get();
            Expectation broken = expectations.stream()
                    .filter(rule -> rule.forbids(result))
                    .findFirst()
                    .orElseThrow();
            String message = result.verdict() == Verdict.CE
                    ? result.message().replace(run.name(), "it")
                    : result.verdict() + " on " + result.name() + ", which must be "
                            + Expectation.words(broken.permitted())
                            + (result.message().isEmpty() ? "" : ": " + result.message());
            message += result.verdict() == Verdict.WA ? "" : interpreterOf(run);
            return misjudged.contains(result.name())
                    ? Optional.empty()
                    : Optional.of(new Finding(
                            Finding.Kind.UNEXPECTED, run.name(), message, Narrator.excerpts(result), run.name()));
        }
        return expectations.stream()
                .filter(rule ->
                        isClear && !(checker.acceptsJunk() && rule.required().contains(Verdict.WA)))
                .flatMap(
                        rule -> rule
                                .unmet(run.results())
                                .map(lack -> lack + interpreterOf(run))
                                .or(() -> rule.unmetBy(scores))
                                .stream())
                .findFirst()
                .map(message -> new Finding(Finding.Kind.UNEXPECTED, run.name(), message, List.of(), run.name()));
    }
}
