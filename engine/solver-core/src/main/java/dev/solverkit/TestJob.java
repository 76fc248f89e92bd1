package dev.solverkit;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestReports;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Judges the solutions of one {@link Job} on test cases, one solution after another. */
final class TestJob {
    private final Job job;
    private final ResolvedJob resolved;
    private final Events events;
    private final Toolchain toolchain;
    private final Judge judge;
    private final List<TestReport> reports = new CopyOnWriteArrayList<>();
    private final List<String> refused = new ArrayList<>();

    TestJob(Job job, ResolvedJob resolved, SolverKit kit) {
        this.job = job;
        this.resolved = resolved;
        events = kit.events();
        toolchain = kit.toolchain();
        judge = new Judge(this::emit, toolchain, kit.formats());
        judge.fillInFrom(resolved.namedStatement());
        if (job.allowsMissingAnswers) {
            judge.allowMissingAnswers();
        }
        if (job.keepsFailures) {
            judge.keepFailures(job.startsWithLastFailure);
        }
    }

    TestReport testOne(Subject subject) throws IOException {
        return test(subject, subject, job.tests, options(List.of(subject)));
    }

    /** With no subject, judges every solver in the plugins. */
    TestReports testAll(List<Subject> subjects) throws IOException {
        TestOptions options = options(subjects);
        if (subjects.isEmpty()) {
            testEverySolver(options);
        } else {
            testOnSameCases(subjects, options);
        }
        return new TestReports(reports, refused);
    }

    /** A report is collected before any listener shows it, so that the overview after Ctrl-C has every row that was shown. */
    private void emit(Event event) {
        if (event instanceof TestReport report) {
            reports.add(report);
        }
        events.accept(event);
    }

    private TestOptions options(List<Subject> subjects) throws IOException {
        // To write answers and do nothing else, a user names one program as both the solution and the reference.
        Optional<Program> reference = resolved.reference(job.writesAnswers ? List.of() : subjects);
        return new TestOptions(
                resolved.rules(), reference, job.writesAnswers, job.globs, job.jobs, job.failsFast, job.expected);
    }

    // The cleanup only has to be open.
    @SuppressWarnings("try")
    private void testOnSameCases(List<Subject> subjects, TestOptions options) throws IOException {
        Subject first = subjects.get(0);
        Path tests = job.tests == null
                        && subjects.size() > 1
                        && first.plugin().isEmpty()
                        && !Subject.haveOwnTests(subjects, toolchain)
                ? Judge.sharedTests(subjects, toolchain).orElse(null)
                : job.tests;
        String name = tests != null ? tests.toString() : first.id().orElse(first.name());
        int earlier = reports.size();
        Runnable emitOverview = () -> {
            List<TestReport> done = reports.stream().skip(earlier).toList();
            if (!done.isEmpty()) {
                events.accept(Overview.of(
                        name, done, subjects.stream().map(Subject::name).toList()));
            }
        };
        judge.hideFromEachOther(subjects);
        try (Cleanup onCtrlC = Cleanup.onCtrlC(emitOverview)) {
            for (Subject subject : subjects) {
                testOneOfSeveral(subjects, subject, tests, options);
            }
            emitOverview.run();
        }
    }

    /** A fault in one of several solutions becomes that solution's judging error. */
    private void testOneOfSeveral(List<Subject> all, Subject subject, @Nullable Path tests, TestOptions options)
            throws IOException {
        boolean isRefused = subject.program() instanceof Unusable;
        try {
            test(subject, all.get(0), tests, options);
        } catch (UsageException | NoVerdictException e) {
            if (all.size() == 1) {
                throw e;
            }
            // Reports the solution as a judging error. If the tests are at fault, this throws again and ends the job.
            test(
                    subject.with(
                            new Unusable(subject.name(), toolchain.advisor().describe(e))),
                    all.get(0),
                    tests,
                    options);
            isRefused |= e instanceof UsageException;
        }
        if (isRefused) {
            refused.add(subject.name());
        }
    }

    private TestReport test(Subject subject, Subject first, @Nullable Path tests, TestOptions options)
            throws IOException {
        if (tests == null) {
            return judge.test(subject, options);
        }
        return job.tests == null
                ? judge.testWithSamples(subject, first.program(), Optional.of(tests), options)
                : judge.test(subject, tests, options);
    }

    private void testEverySolver(TestOptions options) throws IOException {
        if (job.tests != null) {
            throw new UsageException(
                    "the tests need something to judge. Give a solver's id or a source file", Remedy.GIVE_PROGRAM);
        }
        Catalog plugins = resolved.plugins();
        List<String> ids =
                plugins.solvers().stream().map(PluginSolver::id).distinct().toList();
        if (ids.isEmpty()) {
            throw new UsageException("there is no solver to test", Remedy.GIVE_PLUGINS);
        }
        for (String id : ids) {
            if (job.failsFast && !new TestReports(reports, refused).passed()) {
                events.accept(Overview.unchecked(id, "an earlier solver has failed"));
                continue;
            }
            try {
                testOnSameCases(List.of(Subject.of(plugins, id)), options);
            } catch (UsageException e) {
                String reason = toolchain.advisor().describe(e);
                events.accept(new Fault(id, "setup", reason));
                events.accept(Overview.unchecked(id, reason));
                refused.add(id);
            }
        }
    }
}
