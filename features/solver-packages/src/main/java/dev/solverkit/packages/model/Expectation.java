package dev.solverkit.packages.model;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.Scoring;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a submission must do on some cases.
 *
 * @param scope those cases in words, or an empty string for all
 * @param required one case must have one of these, unless there are none
 * @param message one case must have it in its judge message
 * @param bound how it bears on the time limit
 */
public record Expectation(
        String scope,
        Glob cases,
        Set<Verdict> permitted,
        Set<Verdict> required,
        String message,
        Optional<ScoreRule> score,
        Bound bound) {
    public static final Set<Verdict> ANY =
            EnumSet.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE, Verdict.RTE);
    public static final Set<Verdict> FAILURES =
            EnumSet.of(Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE, Verdict.RTE);

    public enum Bound {
        NONE,
        /** Its runs must be well within the limit. */
        LOWER,
        /** Its slowest run must be well beyond the limit. */
        UPPER
    }

    /** What a score must be, in words and as a test. */
    public record ScoreRule(String words, Predicate<Scoring.Score> holds) {}

    /** Returns one for all cases, which bounds the time limit if it demands that all are accepted, or that one is too slow. */
    public static Expectation of(Set<Verdict> permitted, Set<Verdict> required) {
        Bound bound = permitted.equals(Set.of(Verdict.AC))
                ? Bound.LOWER
                : required.equals(Set.of(Verdict.TLE)) ? Bound.UPPER : Bound.NONE;
        return new Expectation("", Glob.ALL, permitted, required, "", Optional.empty(), bound);
    }

    /** Tells whether any program that compiles meets it. */
    public boolean isEmpty() {
        return permitted.containsAll(ANY) && required.isEmpty() && message.isEmpty() && score.isEmpty();
    }

    public boolean forbids(CaseResult result) {
        return cases.test(result.name()) && result.verdict() != Verdict.JE && !permitted.contains(result.verdict());
    }

    /** Returns what none of the results has shown yet. */
    public Optional<String> unmet(Collection<CaseResult> results) {
        List<CaseResult> covered =
                results.stream().filter(result -> cases.test(result.name())).toList();
        String where = scope.isEmpty() ? "no case" : "no case of " + scope;
        if (!required.isEmpty() && covered.stream().map(CaseResult::verdict).noneMatch(required::contains)) {
            return Optional.of(where + " is " + words(required));
        }
        return message.isEmpty()
                        || covered.stream()
                                .anyMatch(result ->
                                        result.feedback().judgeMessage().contains(message))
                ? Optional.empty()
                : Optional.of(where + " has the judge message \"" + message + "\"");
    }

    /** Returns how the scores differ from what is expected. */
    public Optional<String> unmetBy(List<Scoring.Score> scores) {
        Stream<Scoring.Score> meant = scope.isEmpty()
                ? scores.stream().limit(1)
                : scores.stream()
                        .filter(group -> cases.test(group.group()) && !cases.test(PackageFiles.groupOf(group.group())));
        return score.flatMap(rule -> meant.filter(rule.holds().negate())
                .findFirst()
                .map(found -> (scope.isEmpty() ? "it" : found.group()) + " scores " + Text.number(found.points())
                        + (found.verdict() == Verdict.AC ? "" : " with " + found.verdict()) + ", but must "
                        + rule.words()));
    }

    /** Where a crash stands for too much memory or output too, those two are not named. */
    public static String words(Set<Verdict> verdicts) {
        return verdicts.stream()
                .filter(verdict ->
                        !verdicts.contains(Verdict.RTE) || (verdict != Verdict.MLE && verdict != Verdict.OLE))
                .sorted()
                .map(Verdict::name)
                .collect(joining(" or "));
    }
}
