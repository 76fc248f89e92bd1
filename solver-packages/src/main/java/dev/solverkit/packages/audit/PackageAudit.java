package dev.solverkit.packages.audit;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.SharedMachine;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The audit of one package that has been read. */
final class PackageAudit {
    private final String name;
    private final Contents contents;
    private final Problem problem;
    private final AuditOptions options;
    private final Toolchain toolchain;
    private final AuditListener listener;
    private final List<Contents.Submission> wanted;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, AuditReport.Row> rows = new HashMap<>();
    private final AtomicLong done = new AtomicLong();

    PackageAudit(String name, Contents contents, AuditOptions options, Toolchain toolchain, AuditListener listener) {
        this.toolchain = toolchain;
        this.name = name;
        this.contents = contents;
        this.options = options;
        this.listener = listener;
        problem = contents.problem();
        wanted = contents.submissions().stream()
                .filter(submission -> options.wants(submission.part().name()))
                .toList();
    }

    AuditReport run() throws IOException {
        List<Contents.Validator> validators = contents.validators().stream()
                .filter(validator -> options.wants(validator.part().name()))
                .toList();
        if (!options.only().isEmpty() && wanted.isEmpty() && validators.isEmpty()) {
            throw new UsageException(
                    "the pattern " + String.join(" ", options.only()) + " matches no submission and no validator");
        }
        List<String> trusted = Stream.of(
                        contents.judges().stream(),
                        validators.stream().map(Contents.Validator::part),
                        contents.generators().stream())
                .flatMap(parts ->
                        parts.filter(part -> part.program().isPresent()).map(PackageProgram::name))
                .toList();
        List<String> cases =
                problem.tests().cases().stream().map(TestCase::name).toList();
        listener.started(new AuditStarted(
                name,
                contents.format(),
                cases.size(),
                wanted.size(),
                trusted,
                toolchain.platform().confines()));
        noteWhatIsMissing();

        Optional<AuditReport.TimeLimit> timeLimit = Optional.empty();
        Set<String> invalid;
        Optional<BuiltProblem> judging = buildProblem();
        try (BuiltProblem builtProblem =
                        judging.isPresent() ? judging.get() : new BuiltProblem(Problem.UNSTATED, toolchain);
                ThreadPool pool = new ThreadPool(options.jobs()
                        .orElseGet(() -> Conditions.defaultJobs(
                                problem.rules().limitsInForce(),
                                toolchain.platform().processes().isMeasured())))) {
            InputAudit.Result inputs = new InputAudit(contents, builtProblem).run(validators, pool);
            findings.addAll(inputs.findings());
            invalid = inputs.invalid();
            if (judging.isPresent()) {
                // If a validator rejects them all, it is the one to doubt.
                List<TestCase> legal = problem.tests().cases().stream()
                        .filter(test -> invalid.containsAll(cases) || !invalid.contains(test.name()))
                        .toList();
                timeLimit = judge(legal, builtProblem, pool);
            }
        }
        List<AuditReport.Row> all = wanted.stream()
                .map(submission -> submission.part().name())
                .map(path -> rows.getOrDefault(
                        path,
                        new AuditReport.Row(path, Optional.empty(), Optional.empty(), Optional.empty(), List.of())))
                .toList();
        return new AuditReport(name, cases, timeLimit, List.copyOf(invalid), all, findings);
    }

    private void noteWhatIsMissing() {
        findings.addAll(contents.findings());
        Stream.concat(contents.judges().stream(), wanted.stream().map(Contents.Submission::part))
                .filter(part -> part.program().isEmpty())
                .forEach(part -> findings.add(Finding.of(Finding.Kind.SKIPPED, part.name(), part.lack())));
        if (contents.validators().isEmpty()) {
            findings.add(Finding.of(Finding.Kind.WARNING, name, "it has no input validator"));
        }
        if (contents.submissions().stream()
                .flatMap(submission -> submission.expectations().stream())
                .noneMatch(rule -> rule.permitted().equals(Set.of(Verdict.AC)))) {
            findings.add(Finding.of(
                    Finding.Kind.SKIPPED,
                    name,
                    "it has no accepted submission, so nothing shows that its answers are right"));
        }
    }

    /** Returns none if nothing can be judged. */
    private Optional<BuiltProblem> buildProblem() throws IOException {
        try {
            return contents.judges().stream().allMatch(part -> part.program().isPresent())
                    ? Optional.of(new BuiltProblem(problem, toolchain))
                    : Optional.empty();
        } catch (NoVerdictException e) {
            findings.add(Finding.failure(e.program().isEmpty() ? name : e.program(), e));
            return Optional.empty();
        }
    }

    private Optional<AuditReport.TimeLimit> judge(List<TestCase> legal, BuiltProblem builtProblem, ThreadPool pool)
            throws IOException {
        List<SubmissionRun.Case> cases = runnable(legal, pool);
        SharedMachine machine = new SharedMachine();
        List<SubmissionRun> all = contents.submissions().stream()
                .filter(submission -> submission.part().program().isPresent())
                .map(submission -> new SubmissionRun(
                        submission, builtProblem, problem.rules().scoring(), machine))
                .toList();
        List<SubmissionRun> runs = new ArrayList<>(
                all.stream().filter(run -> options.wants(run.name())).toList());
        long stated = options.timeLimit().isZero()
                ? problem.rules().limits().timeMillis()
                : options.timeLimit().toMillis();
        long steps = (long) cases.size() * runs.size() * (stated == 0 ? 2 : 1) + 1;
        Runnable step = () -> listener.progressed(name, Math.min(1, (double) done.incrementAndGet() / steps));
        try (CheckerAudit checker = new CheckerAudit(contents, builtProblem)) {
            findings.addAll(checker.run());
            if (runs.isEmpty() || cases.isEmpty()) {
                return Optional.empty();
            }
            TimeLimits times = new TimeLimits(contents.timing(), all);
            long limit = stated != 0 ? stated : deriveLimit(times, cases, pool, step);
            runs.retainAll(judgeEach(
                    runs,
                    pool,
                    run -> run.judge(cases, limits(limit), contents.timing().belowTooSlow(), step)));

            Blame blame = new Blame(
                    builtProblem,
                    checker,
                    cases.size() == problem.tests().cases().size());
            blame.suspectChecker(runs, legal);
            for (SubmissionRun run : runs) {
                rows.put(run.name(), blame.row(run));
            }
            AuditReport.TimeLimit timeLimit = times.report(limit, stated == 0);
            findings.addAll(blame.findings());
            findings.addAll(times.findings(timeLimit));
            return Optional.of(timeLimit);
        }
    }

    /** Returns the cases that can be read and have what they need, and reports the others. */
    private List<SubmissionRun.Case> runnable(List<TestCase> legal, ThreadPool pool) throws IOException {
        boolean needsAnswers = problem.rules().protocol().equals(Protocol.BATCH);
        List<SubmissionRun.Case> cases = new ArrayList<>();
        for (SubmissionRun.Case next : pool.map(legal, test -> SubmissionRun.Case.of(test, needsAnswers))) {
            if (next.fault().isPresent()) {
                findings.add(Finding.of(
                        Finding.Kind.UNEXPECTED,
                        next.test().name(),
                        next.fault().get()));
            } else {
                cases.add(next);
            }
        }
        return cases;
    }

    /** Times the runs that must be fast enough, also those of submissions that were not asked for. */
    private long deriveLimit(TimeLimits times, List<SubmissionRun.Case> cases, ThreadPool pool, Runnable step)
            throws IOException {
        judgeEach(times.runs(), pool, run -> {
            List<SubmissionRun.Case> timed = cases.stream()
                    .filter(next ->
                            run.bounds(Expectation.Bound.LOWER, next.test().name()))
                    .toList();
            return run.judge(timed, limits(TimeLimits.MEASURING_MILLIS), 1, step);
        });
        return contents.timing()
                .limitFor(times.slowestAccepted().map(AuditReport.Near::millis).orElse(0L));
    }

    /** Returns those that could be judged. A compiler that fails, or a program that cannot be started, stops no other. */
    private List<SubmissionRun> judgeEach(
            List<SubmissionRun> runs, ThreadPool pool, ThreadPool.Task<SubmissionRun, SubmissionRun> task)
            throws IOException {
        List<Optional<Finding>> failures = pool.map(runs, run -> {
            try {
                task.run(run);
                return Optional.empty();
            } catch (NoVerdictException | UsageException e) {
                return Optional.of(Finding.of(
                        Finding.Kind.SKIPPED, run.name(), toolchain.advisor().words(e)));
            }
        });
        failures.stream()
                .flatMap(Optional::stream)
                .filter(failure -> !findings.contains(failure))
                .forEach(findings::add);
        return IntStream.range(0, runs.size())
                .filter(index -> failures.get(index).isEmpty())
                .mapToObj(runs::get)
                .toList();
    }

    private Limits limits(long timeMillis) {
        return Rules.of(Limits.ofTime(timeMillis), new Checking.Unstated(), Optional.empty())
                .orElse(problem.rules())
                .limitsInForce();
    }
}
