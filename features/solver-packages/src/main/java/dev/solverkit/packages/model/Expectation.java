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
 * @param scope the cases to which this applies, unless it applies to all
 * @param permitted the verdicts that each of those cases may have
 * @param required if not empty, at least one case must have one of these verdicts
 * @param message a text that the judge message of at least one case must contain
 * @param bound how the submission's time bounds the time limit
 */
public record Expectation(
        Optional<Glob> scope,
        Set<Verdict> permitted,
        Set<Verdict> required,
        Optional<String> message,
        Optional<ScoreRule> score,
        Bound bound) {
    public static final Set<Verdict> ANY =
            EnumSet.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE, Verdict.RTE);
    public static final Set<Verdict> FAILURES =
            EnumSet.of(Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE, Verdict.RTE);

    public enum Bound {
        NONE,
        /** The submission's runs must be well within the limit, so they bound it from below. */
        LOWER,
        /** The submission's slowest run must be well beyond the limit, so it bounds it from above. */
        UPPER
    }

    /** A condition on a score, in words and as a predicate. */
    public record ScoreRule(String words, Predicate<Scoring.Score> holds) {}

    /**
     * Returns an expectation on all cases. It bounds the time limit if every case must be accepted, or one must be too
     * slow.
     */
    public static Expectation of(Set<Verdict> permitted, Set<Verdict> required) {
        Bound bound = permitted.equals(Set.of(Verdict.AC))
                ? Bound.LOWER
                : required.equals(Set.of(Verdict.TLE)) ? Bound.UPPER : Bound.NONE;
        return new Expectation(Optional.empty(), permitted, required, Optional.empty(), Optional.empty(), bound);
    }

    /** Tells whether this applies to a case or a group, by its name. */
    public boolean covers(String name) {
        return scope.isEmpty() || scope.get().test(name);
    }

    /** Tells whether every program that compiles meets this. */
    public boolean isEmpty() {
        return permitted.containsAll(ANY) && required.isEmpty() && message.isEmpty() && score.isEmpty();
    }

    public boolean forbids(CaseResult result) {
        return covers(result.name()) && result.verdict() != Verdict.JE && !permitted.contains(result.verdict());
    }

    /** Describes a required verdict or message that none of the results has. */
    public Optional<String> unmet(Collection<CaseResult> results) {
        List<CaseResult> covered =
                results.stream().filter(result -> covers(result.name())).toList();
        String where = scope.map(glob -> "no case of " + glob.text()).orElse("no case");
        if (!required.isEmpty() && covered.stream().map(CaseResult::verdict).noneMatch(required::contains)) {
            return Optional.of(where + " is " + words(required));
        }
        return message.filter(text -> covered.stream()
                        .noneMatch(result -> result.feedback().judgeMessage().contains(text)))
                .map(text -> where + " has the judge message \"" + text + "\"");
    }

    /** Describes how the scores differ from what is expected. */
    public Optional<String> unmetBy(List<Scoring.Score> scores) {
        Stream<Scoring.Score> meant = scope.isEmpty()
                ? scores.stream().limit(1)
                : scores.stream()
                        .filter(group -> covers(group.group()) && !covers(PackageFiles.groupOf(group.group())));
        return score.flatMap(rule -> meant.filter(rule.holds().negate())
                .findFirst()
                .map(found -> (scope.isEmpty() ? "it" : found.group()) + " scores " + Text.number(found.points())
                        + (found.verdict() == Verdict.AC ? "" : " with " + found.verdict()) + ", but must "
                        + rule.words()));
    }

    /** Lists verdicts, as in "AC or TLE". Beside RTE it leaves out MLE and OLE, which the formats count as RTE. */
    public static String words(Set<Verdict> verdicts) {
        return verdicts.stream()
                .filter(verdict ->
                        !verdicts.contains(Verdict.RTE) || (verdict != Verdict.MLE && verdict != Verdict.OLE))
                .sorted()
                .map(Verdict::name)
                .collect(joining(" or "));
    }
}
