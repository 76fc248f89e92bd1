package dev.solverkit.packages.audit;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Judges a package's submissions in parallel, and checks each against what is expected of it. */
final class SubmissionAudit {
    private final PackageContents contents;
    private final AuditOptions options;
    private final BuiltProblem builtProblem;
    private final CheckerAudit checker;
    private final ParallelMap pool;
    private final AuditState state;
    private final Set<String> failed = ConcurrentHashMap.newKeySet();
    private final AtomicLong done = new AtomicLong();
    private List<SubmissionRun.Case> cases = List.of();
    private long steps = 1;

    SubmissionAudit(
            PackageContents contents,
            AuditOptions options,
            BuiltProblem builtProblem,
            CheckerAudit checker,
            ParallelMap pool,
            AuditState state) {
        this.contents = contents;
        this.options = options;
        this.builtProblem = builtProblem;
        this.checker = checker;
        this.pool = pool;
        this.state = state;
    }

    /**
     * Judges the submissions on the cases with legal inputs. Returns the time limit, or none if there was nothing to
     * judge.
     */
    Optional<AuditReport.TimeLimit> run(List<TestCase> legal, ResultCache cache) throws IOException {
        cases = runnable(legal);
        state.add(checker.run());
        List<SubmissionRun> all = SubmissionRun.allOf(contents, builtProblem, pool, cache);
        List<SubmissionRun> wanted =
                all.stream().filter(run -> options.wants(run.name())).toList();
        if (wanted.isEmpty() || cases.isEmpty()) {
            return Optional.empty();
        }
        long stated = options.timeLimit().isZero()
                ? contents.problem().rules().limits().timeMillis()
                : options.timeLimit().toMillis();
        steps += (long) cases.size() * wanted.size() * (stated == 0 ? 2 : 1);
        TimeLimits times = new TimeLimits(contents.solutions().timing(), all);
        long limit = stated != 0 ? stated : deriveLimit(times);
        judgeEach(
                wanted,
                run -> announce(run.judge(
                        cases,
                        TimeLimits.within(limit, contents.problem().rules()),
                        contents.solutions().timing().tooSlowFactor(),
                        this::step)));

        List<SubmissionRun> judged =
                wanted.stream().filter(run -> !failed.contains(run.name())).toList();
        ExpectationCheck check = check(judged);
        List<AuditReport.Row> rows = new ArrayList<>();
        for (SubmissionRun run : judged) {
            rows.add(check.row(run));
        }
        AuditReport.TimeLimit timeLimit = times.report(limit, stated == 0);
        state.finishSubmissions(
                rows,
                Stream.of(check.findings(), times.findings(timeLimit), writtenFiles(judged))
                        .flatMap(List::stream)
                        .toList());
        return Optional.of(timeLimit);
    }

    private List<Finding> writtenFiles(List<SubmissionRun> runs) {
        return contents.solutions().banOnWritingFiles().stream()
                .flatMap(rule -> runs.stream()
                        .flatMap(run -> run
                                .firstCaseWithWrittenFile()
                                .map(test ->
                                        Finding.notReady(run.name(), "it writes a file on " + test + ", but " + rule))
                                .stream()))
                .toList();
    }

    /** Returns the cases that are readable and have an answer if they need one, and reports the others. */
    private List<SubmissionRun.Case> runnable(List<TestCase> legal) throws IOException {
        boolean needsAnswers = contents.problem().rules().protocol().equals(Protocol.BATCH);
        List<SubmissionRun.Case> all = pool.map(legal, test -> SubmissionRun.Case.of(test, needsAnswers));
        state.add(all.stream()
                .flatMap(next ->
                        next.fault().map(fault -> Finding.fault(next.test().name(), fault)).stream())
                .toList());
        return all.stream().filter(next -> next.fault().isEmpty()).toList();
    }

    /**
     * Derives the time limit from the runs that must pass, including those of submissions that the user did not select.
     */
    private long deriveLimit(TimeLimits times) throws IOException {
        judgeEach(times.runs(), run -> {
            List<SubmissionRun.Case> timed =
                    TimeLimits.measure(run, cases, contents.problem().rules(), this::step);
            // The derived limit is at least this. A submission that passed every case within it can be announced now.
            long least = contents.solutions()
                    .timing()
                    .limitFor(run.results().stream()
                            .mapToLong(CaseResult::millis)
                            .max()
                            .orElse(0));
            boolean isDone = timed.size() == cases.size()
                    && run.results().stream()
                            .allMatch(result -> result.verdict() == Verdict.AC
                                    && result.usage()
                                            .breach(Limits.ofTime(least))
                                            .isEmpty())
                    && options.wants(run.name());
            return isDone ? announce(run) : run;
        });
        return times.derived();
    }

    /**
     * Runs a task for each submission. One whose compiler fails, or that cannot start, is skipped and does not stop the
     * others.
     */
    private void judgeEach(List<SubmissionRun> runs, ParallelMap.Task<SubmissionRun, SubmissionRun> task)
            throws IOException {
        pool.map(runs.stream().filter(run -> !failed.contains(run.name())).toList(), run -> {
            try {
                task.run(run);
            } catch (NoVerdictException | UsageException e) {
                failed.add(run.name());
                state.add(List.of(Finding.of(
                        Finding.Kind.SKIPPED,
                        run.name(),
                        builtProblem.builder().toolchain().advisor().describe(e))));
            }
            return run;
        });
    }

    /** Adds a submission's provisional row to the report. It is synchronized because the checker is not thread-safe. */
    private synchronized SubmissionRun announce(SubmissionRun run) throws IOException {
        if (!state.hasRow(run.name())) {
            ExpectationCheck check = check(List.of(run));
            state.add(check.row(run), check.findings());
        }
        return run;
    }

    private ExpectationCheck check(List<SubmissionRun> runs) throws IOException {
        ExpectationCheck check = new ExpectationCheck(
                builtProblem,
                checker,
                cases.size() == contents.problem().tests().cases().size());
        check.testChecker(runs, cases.stream().map(SubmissionRun.Case::test).toList());
        return check;
    }

    private void step() {
        state.progressed(Math.min(1, (double) done.incrementAndGet() / steps));
    }
}
