package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Culprit;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Compares each submission's results with what is expected of it. Where they differ, it decides whether the submission,
 * the checker or the scoring is at fault.
 */
final class ExpectationCheck {
    private final BuiltProblem builtProblem;
    private final CheckerAudit checker;
    private final boolean hasAllCases;
    private final List<Finding> findings = new ArrayList<>();

    /** The cases on which the checker is known to be wrong. */
    private final Set<String> misjudgedCases = new HashSet<>();

    /** The cases whose judging errors have been reported. */
    private final Set<String> reportedErrors = new HashSet<>();

    private boolean scoringHasFailed;

    /** The flag is false if some cases were left out, as for an invalid input. */
    ExpectationCheck(BuiltProblem builtProblem, CheckerAudit checker, boolean hasAllCases) {
        this.builtProblem = builtProblem;
        this.checker = checker;
        this.hasAllCases = hasAllCases;
    }

    List<Finding> findings() {
        return findings;
    }

    /**
     * Tests the checker with the jury's own answer, on each case where it has accepted no submission and unexpectedly
     * rejected one.
     */
    void testChecker(List<SubmissionRun> runs, List<TestCase> cases) throws IOException {
        Set<String> accepted = runs.stream()
                .flatMap(run -> run.results().stream())
                .filter(result -> result.verdict() == Verdict.AC)
                .map(CaseResult::name)
                .collect(toSet());
        Set<String> rejected = runs.stream()
                .flatMap(run -> run.forbidden().stream())
                .filter(result -> result.verdict() == Verdict.WA)
                .map(CaseResult::name)
                .collect(toSet());
        for (TestCase test : cases) {
            if (rejected.contains(test.name()) && !accepted.contains(test.name())) {
                checker.rejectsAnswer(test).ifPresent(finding -> {
                    findings.add(finding);
                    misjudgedCases.add(test.name());
                });
            }
        }
    }

    AuditReport.Row row(SubmissionRun run) throws IOException {
        List<CaseResult> results = run.results();
        Optional<CaseResult> error = results.stream()
                .filter(result -> result.verdict() == Verdict.JE)
                .findFirst();
        error.filter(result -> reportedErrors.add(result.name()))
                .ifPresent(result -> findings.add(new Finding(
                        Finding.Kind.UNEXPECTED,
                        result.culprit() == Culprit.CHECKER ? checker.name() : result.name(),
                        "judging " + run.name() + " on " + result.name() + " is an error: " + result.message(),
                        result.excerptLines(),
                        run.name())));
        List<Scoring.Score> scores = List.of();
        boolean isReliable = hasAllCases && error.isEmpty() && misjudgedCases.isEmpty();
        try {
            scores = run.verdict(scores) == Verdict.CE ? scores : builtProblem.scores(results);
        } catch (NoVerdictException e) {
            isReliable = false;
            if (!scoringHasFailed) {
                findings.add(Finding.failure("scoring", e));
            }
            scoringHasFailed = true;
        }
        Optional<Finding> fault = fault(run, scores, isReliable);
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
                .program()
                .interpreter()
                .map(name -> " (run by " + name + ")")
                .orElse("");
    }

    private static boolean isUnmet(SubmissionRun run) {
        return run.submission.expectations().stream()
                .anyMatch(rule -> rule.unmet(run.results()).isPresent());
    }

    /**
     * Returns how a submission breaks its expectations. A required verdict or score that is missing counts only if
     * {@code isReliable}: all the cases ran, and the checker and the scoring worked.
     */
    private Optional<Finding> fault(SubmissionRun run, List<Scoring.Score> scores, boolean isReliable) {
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
            return misjudgedCases.contains(result.name())
                    ? Optional.empty()
                    : Optional.of(new Finding(
                            Finding.Kind.UNEXPECTED, run.name(), message, result.excerptLines(), run.name()));
        }
        return expectations.stream()
                .filter(rule ->
                        isReliable && !(checker.acceptsJunk() && rule.required().contains(Verdict.WA)))
                .flatMap(
                        rule -> rule
                                .unmet(run.results())
                                .map(unmet -> unmet + interpreterOf(run))
                                .or(() -> rule.unmetBy(scores))
                                .stream())
                .findFirst()
                .map(message -> new Finding(Finding.Kind.UNEXPECTED, run.name(), message, List.of(), run.name()));
    }
}
