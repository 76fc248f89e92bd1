package dev.solverkit.packages.audit;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.ExclusiveRetry;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Expectation;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs of one submission. It is built once, and runs once on each different input. For one thread at a time. */
final class SubmissionRun {
    /** A case, with what it has in common with those that are the same, and why it cannot be run if it cannot. */
    record Case(TestCase test, String identity, Optional<String> fault) {
        static Case of(TestCase test, boolean needsAnswer) {
            try {
                List<ByteSource> files = Stream.concat(Stream.of(test.input()), test.answer().stream())
                        .map(TestFile::source)
                        .toList();
                return new Case(
                        test,
                        Fingerprint.ofValues(Fingerprint.of(files), test.input().verbatim(), test.rule()),
                        Optional.of("the input has no answer file")
                                .filter(lack -> needsAnswer && test.answer().isEmpty()));
            } catch (IOException e) {
                return new Case(test, "", Optional.of(Text.reason(e)));
            }
        }
    }

    final Contents.Submission submission;

    private final BuiltProblem builtProblem;
    private final Optional<Scoring> scoring;

    private final ParallelMap pool;
    private final ExclusiveRetry machine;

    private final ResultCache cache;
    private final Optional<String> judging;
    private final Map<String, CaseResult> runs = new HashMap<>();
    private final Set<String> fromCache = new HashSet<>();

    private final Map<String, CaseResult> results = new LinkedHashMap<>();
    private @Nullable Build build;
    private int reused;

    /** Takes what stands for the problem's way of judging, if that is known. */
    SubmissionRun(
            Contents.Submission submission,
            BuiltProblem builtProblem,
            ParallelMap pool,
            ExclusiveRetry machine,
            ResultCache cache,
            Optional<String> judging) {
        this.cache = cache;
        this.judging = judging;
        this.submission = submission;
        this.builtProblem = builtProblem;
        scoring = builtProblem.problem().rules().scoring();
        this.pool = pool;
        this.machine = machine;
    }

    String name() {
        return submission.part().name();
    }

    List<CaseResult> results() {
        return List.copyOf(results.values());
    }

    /** Returns how many of its results come from the cache. */
    int reused() {
        return reused;
    }

    /** Returns the verdict of its first failure, or else that of the package's grader, if that has the last word. */
    Verdict verdict(List<Scoring.Score> scores) {
        List<Verdict> failures = results.values().stream()
                .map(CaseResult::verdict)
                .filter(found -> found != Verdict.AC)
                .toList();
        boolean isGraded = scoring.filter(Scoring::givesVerdict).isPresent()
                && !scores.isEmpty()
                && !failures.contains(Verdict.JE)
                && forbidden().isEmpty();
        return isGraded
                ? scores.get(0).verdict()
                : failures.stream().findFirst().orElse(Verdict.AC);
    }

    /** Tells whether a case, by its name, has a bearing of that kind on the time limit. */
    boolean bounds(Expectation.Bound bound, String testCase) {
        return submission.expectations().stream()
                .anyMatch(rule -> rule.bound() == bound && rule.cases().test(testCase));
    }

    Optional<CaseResult> forbidden() {
        return results.values().stream().filter(this::isForbidden).findFirst();
    }

    /**
     * Judges it anew, from the runs that it has and those that it needs.
     *
     * @param margin a run that must be too slow goes on for so many times the limit, to show by how much it is
     * @param done is told of each case, run or not
     */
    SubmissionRun judge(List<Case> cases, Limits limits, double margin, Runnable done) throws IOException {
        results.clear();
        reused = 0;
        if (build() instanceof CompileError error) {
            CaseResult result = CaseResult.of(error);
            results.put(result.name(), result);
            cases.forEach(skipped -> done.run());
            return this;
        }
        boolean mustBeSlow =
                submission.expectations().stream().anyMatch(rule -> rule.bound() == Expectation.Bound.UPPER);
        Limits longer = Limits.ofTime(mustBeSlow ? Math.round(limits.timeMillis() * margin) : 0)
                .orElse(limits);
        Build.Built built = (Build.Built) build();
        boolean isKeyed = judging.isPresent()
                && cases.stream()
                        .map(next -> next.test().rule())
                        .allMatch(
                                rule -> Identity.covers(rule.arguments()) && Identity.covers(rule.checkerArguments()));
        KnownResults known = cache.of(isKeyed ? built.identity() : Optional.empty(), judging, limits, longer);
        Map<String, Scoring.Mark> marks = new HashMap<>();
        Conditions conditions = builtProblem.conditions(built);
        RunPurpose purpose = RunPurpose.suite(cases.size());
        boolean hasVerdict = false;
        boolean isRefuted = false;
        boolean hasTimedOut = false;
        try (Grader patient = builtProblem.newGrader(built, longer, purpose);
                Grader exact = builtProblem.newGrader(built, limits, purpose);
                SharedCases shared = new SharedCases(
                        likelyRuns(cases, known),
                        (grader, test) -> machine.grade(() -> grader.grade(test), conditions::needsRetryAlone))) {
            shared.shareWith(pool, () -> builtProblem.newGrader(built, longer, purpose));
            for (Case next : cases) {
                String name = next.test().name();
                if (!hasVerdict
                        || scoring.filter(rules -> rules.matters(name, marks)).isPresent()
                        || (!isRefuted && bearsOnExpectation(name, hasTimedOut))) {
                    CaseResult run = runOnce(next, hasTimedOut ? exact : patient, shared, known, limits);
                    reused += fromCache.contains(next.identity()) ? 1 : 0;
                    CaseResult result = record(run, next, limits);
                    marks.put(result.name(), result.mark());
                    hasTimedOut |= run.verdict() == Verdict.TLE;
                    isRefuted |= isForbidden(result);
                    hasVerdict |= result.verdict() != Verdict.AC;
                }
                done.run();
            }
        }
        return this;
    }

    /** Returns the cases that have no result yet and must not time out. All of those are run if it does as expected. */
    private List<TestCase> likelyRuns(List<Case> cases, KnownResults known) {
        Set<String> seen = new HashSet<>(runs.keySet());
        return cases.stream()
                .filter(next ->
                        seen.add(next.identity()) && known.find(next.identity()).isEmpty())
                .map(Case::test)
                .filter(test -> submission.expectations().stream()
                        .anyMatch(rule -> rule.cases().test(test.name())
                                && !rule.permitted().contains(Verdict.TLE)))
                .toList();
    }

    private Build build() throws IOException {
        if (build == null) {
            try {
                build = builtProblem.buildSolution(submission.part().program().orElseThrow());
            } catch (UsageException e) {
                build = new CompileError(name(), String.valueOf(e.getMessage()), "");
            }
        }
        return build;
    }

    private CaseResult record(CaseResult run, Case of, Limits limits) {
        CaseResult named = run.named(of.test().name());
        CaseResult timed = run.usage()
                .breach(Limits.ofTime(limits.timeMillis()))
                .filter(breach -> run.verdict() != Verdict.JE)
                .map(breach -> named.as(breach.verdict(), breach.message()))
                .orElse(named);
        CaseResult result = scoring.map(timed::scoredBy).orElse(timed);
        results.put(result.name(), result);
        return result;
    }

    /** It keeps a result only if the case's files have not been edited meanwhile. */
    private CaseResult runOnce(Case next, Grader grader, SharedCases shared, KnownResults known, Limits limits)
            throws IOException {
        CaseResult run = runs.get(next.identity());
        // One that was kept while the limit was being measured may be near the limit that has come of that.
        if (run == null || (fromCache.contains(next.identity()) && !ResultCache.isSettled(run, limits))) {
            fromCache.remove(next.identity());
            Optional<CaseResult> kept = known.find(next.identity());
            run = kept.isPresent() ? kept.get() : shared.grade(grader, next.test());
            if (kept.isPresent()) {
                fromCache.add(next.identity());
            } else if (known.keeps()
                    && ResultCache.isSettled(run, limits)
                    && !isSurprise(run, next)
                    && Case.of(next.test(), false).identity().equals(next.identity())) {
                known.keep(next.identity(), run);
            }
            runs.put(next.identity(), run);
        }
        return run;
    }

    /** A crash that is not expected may come from the machine, as when a module is not installed. */
    private boolean isSurprise(CaseResult run, Case of) {
        return run.verdict() == Verdict.RTE && isForbidden(run.named(of.test().name()));
    }

    private boolean isForbidden(CaseResult result) {
        return submission.expectations().stream().anyMatch(rule -> rule.forbids(result));
    }

    /** Tells whether a case can still have a verdict that is forbidden, or one that is required and has not come. */
    private boolean bearsOnExpectation(String testCase, boolean hasTimedOut) {
        boolean looksForMore = !(hasTimedOut && submission.endsAtTimeout());
        return submission.expectations().stream()
                .filter(rule -> rule.cases().test(testCase))
                .anyMatch(rule -> (looksForMore && !rule.permitted().containsAll(Expectation.ANY))
                        || rule.unmet(results.values()).isPresent());
    }
}
