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
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageContents;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runs of one submission. It is built once, and runs once on each distinct case. Only one thread may use it at a
 * time.
 *
 * <p>After the first failure, a case runs only if it can still change the score or decide an expectation.
 */
final class SubmissionRun {
    /**
     * A case to run.
     *
     * @param identity a fingerprint of its files and rule, which equal cases share
     * @param fault why the case cannot be run
     */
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

    final PackageContents.Submission submission;

    private final BuiltProblem builtProblem;
    private final Optional<Scoring> scoring;

    private final ParallelMap pool;
    private final ExclusiveRetry machine;

    private final ResultCache cache;
    private final Optional<String> judging;
    private final Map<String, CaseResult> runs = new HashMap<>();
    private final Set<String> fromCache = new HashSet<>();

    private final Map<String, CaseResult> results = new LinkedHashMap<>();
    /** The cases on which the submission wrote a file. Threads that help with the cases add to it too. */
    private final NavigableSet<String> wroteFileOn = new ConcurrentSkipListSet<>();

    private @Nullable Build build;
    private int reused;

    /** Returns the runs of all the submissions that can be run. */
    static List<SubmissionRun> allOf(
            PackageContents contents, BuiltProblem builtProblem, ParallelMap pool, ResultCache cache)
            throws IOException {
        ExclusiveRetry machine = new ExclusiveRetry();
        Optional<String> judging = ResultCache.judgingOf(builtProblem);
        return contents.solutions().submissions().stream()
                .filter(submission -> submission.program().runnable().isPresent())
                .map(submission -> new SubmissionRun(submission, builtProblem, pool, machine, cache, judging))
                .toList();
    }

    private SubmissionRun(
            PackageContents.Submission submission,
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
        return submission.program().name();
    }

    List<CaseResult> results() {
        return List.copyOf(results.values());
    }

    Optional<String> firstCaseWithWrittenFile() {
        return wroteFileOn.stream().findFirst();
    }

    /** Returns how many of its results come from the cache. */
    int reused() {
        return reused;
    }

    /** Returns the verdict of the package's grader if that decides it, and otherwise that of the first failure. */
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

    /** Tells whether the submission's time on a case bounds the time limit in this direction. */
    boolean bounds(Expectation.Bound bound, String testCase) {
        return submission.expectations().stream().anyMatch(rule -> rule.bound() == bound && rule.covers(testCase));
    }

    Optional<CaseResult> forbidden() {
        return results.values().stream().filter(this::isForbidden).findFirst();
    }

    /**
     * Judges the submission under the limits, and reuses the runs of an earlier call.
     *
     * @param margin a submission that must be too slow may run this many times the limit, to show how slow it is
     * @param done is called for each case, whether or not it runs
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
                        .flatMap(rule -> Stream.of(
                                rule.arguments(),
                                rule.validatorArguments(),
                                rule.checkerArguments(),
                                rule.interactorArguments()))
                        .allMatch(Identity::covers);
        CachedResults cached = cache.of(isKeyed ? built.identity() : Optional.empty(), judging, limits, longer);
        Map<String, Scoring.Mark> marks = new HashMap<>();
        Conditions conditions = builtProblem.conditions(built);
        RunPurpose purpose = RunPurpose.suite(cases.size());
        boolean hasFailed = false;
        boolean hasBrokenExpectation = false;
        boolean hasTimedOut = false;
        try (Grader withMargin = builtProblem.newGrader(built, longer, purpose);
                Grader exact = builtProblem.newGrader(built, limits, purpose);
                SharedCases shared = new SharedCases(
                        likelyRuns(cases, cached),
                        (grader, test) -> machine.grade(() -> grade(grader, test), conditions::needsRetryAlone))) {
            shared.shareWith(pool, () -> builtProblem.newGrader(built, longer, purpose));
            for (Case next : cases) {
                String name = next.test().name();
                if (!hasFailed
                        || scoring.filter(rules -> rules.matters(name, marks)).isPresent()
                        || (!hasBrokenExpectation && canDecideExpectation(name, hasTimedOut))) {
                    CaseResult run = runOnce(next, hasTimedOut ? exact : withMargin, shared, cached, limits);
                    reused += fromCache.contains(next.identity()) ? 1 : 0;
                    CaseResult result = record(run, next, limits);
                    marks.put(result.name(), result.mark());
                    hasTimedOut |= run.verdict() == Verdict.TLE;
                    hasBrokenExpectation |= isForbidden(result);
                    hasFailed |= result.verdict() != Verdict.AC;
                }
                done.run();
            }
        }
        return this;
    }

    /**
     * Returns the cases that have no result yet and must not time out. All of them run if the submission behaves as
     * expected.
     */
    private List<TestCase> likelyRuns(List<Case> cases, CachedResults cached) {
        Set<String> seen = new HashSet<>(runs.keySet());
        return cases.stream()
                .filter(next -> seen.add(next.identity())
                        && cached.find(next.identity()).isEmpty())
                .map(Case::test)
                .filter(test -> submission.expectations().stream()
                        .anyMatch(rule ->
                                rule.covers(test.name()) && !rule.permitted().contains(Verdict.TLE)))
                .toList();
    }

    /** A file that a crash leaves behind, such as a core dump, is not the submission's doing. */
    private CaseResult grade(Grader grader, TestCase test) throws IOException {
        CaseResult result = grader.grade(test);
        if ((result.verdict() == Verdict.AC || result.verdict() == Verdict.WA) && grader.hasWrittenFile()) {
            wroteFileOn.add(test.name());
        }
        return result;
    }

    private Build build() throws IOException {
        if (build == null) {
            try {
                build = builtProblem.buildSolution(
                        submission.program().runnable().orElseThrow());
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

    /**
     * Returns an earlier or cached result, or else runs the case. A new result is cached only if the case's files were
     * not edited meanwhile.
     */
    private CaseResult runOnce(Case next, Grader grader, SharedCases shared, CachedResults cached, Limits limits)
            throws IOException {
        CaseResult run = runs.get(next.identity());
        // A cached result that was reused while deriving the limit may be too near the derived limit.
        if (run == null || (fromCache.contains(next.identity()) && !ResultCache.isStable(run, limits))) {
            fromCache.remove(next.identity());
            Optional<CaseResult> stored = cached.find(next.identity());
            run = stored.isPresent() ? stored.get() : shared.grade(grader, next.test());
            if (stored.isPresent()) {
                fromCache.add(next.identity());
            } else if (cached.isCaching()
                    && ResultCache.isStable(run, limits)
                    && !isUnexpectedCrash(run, next)
                    && !wroteFileOn.contains(next.test().name())
                    && Case.of(next.test(), false).identity().equals(next.identity())) {
                cached.keep(next.identity(), run);
            }
            runs.put(next.identity(), run);
        }
        return run;
    }

    /** An unexpected crash is not cached, since it may come from the machine, as when a module is not installed. */
    private boolean isUnexpectedCrash(CaseResult run, Case of) {
        return run.verdict() == Verdict.RTE && isForbidden(run.named(of.test().name()));
    }

    private boolean isForbidden(CaseResult result) {
        return submission.expectations().stream().anyMatch(rule -> rule.forbids(result));
    }

    /** Tells whether a case could still give a forbidden verdict, or a required one that has not occurred yet. */
    private boolean canDecideExpectation(String testCase, boolean hasTimedOut) {
        boolean looksForMore = !(hasTimedOut && submission.endsAtTimeout());
        return submission.expectations().stream()
                .filter(rule -> rule.covers(testCase))
                .anyMatch(rule -> (looksForMore && !rule.permitted().containsAll(Expectation.ANY))
                        || rule.unmet(results.values()).isPresent());
    }
}
