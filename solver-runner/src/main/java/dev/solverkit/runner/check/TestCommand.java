package dev.solverkit.runner.check;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.FlagAdvisor;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.JudgingOptions;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.WatchOption;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Grid;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import dev.solverkit.runner.resolve.LocalSource;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Judge a solver or a program on test cases.",
        footer = {
            "  solver test sol.cpp",
            "  solver test class/*.cpp class/*.py --tests problem --csv marks.csv",
            "  solver test powers --program Main.java",
            "  solver test --program a.cpp --program b.py --tests package.zip"
        })
final class TestCommand implements Action {
    @Parameters(
            arity = "0..*",
            paramLabel = "SOLVER",
            description =
                    "An id, a source file, a folder of sources or a jar. Several get a row each. With none, the source in this folder, or else every solver.")
    @NamesSolver
    List<String> named = new ArrayList<>();

    @Option(
            names = "--tests",
            paramLabel = "PATH",
            description = "A folder, a zip, a package, one input, or a file of Competitive Companion or CPH."
                    + " By default, an id's examples, or tests/ beside a source.")
    @Nullable
    Path tests;

    @Option(
            names = "--case",
            paramLabel = "GLOB",
            description = "Run only the cases with such a name. May be repeated.")
    List<String> globs = new ArrayList<>();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Option(
            names = "--write-answers",
            description = "Save the reference's answers to the inputs that have none, if it passes the other cases.")
    boolean writeAnswers;

    @Mixin
    JobsOption jobs = new JobsOption();

    @Option(names = "--fail-fast", description = "Stop at the first case that is not accepted.")
    boolean failFast;

    @Option(
            names = "--expect",
            paramLabel = "VERDICT",
            description = "Pass if some case gets this verdict and the others AC.")
    Verdict expected = Verdict.AC;

    @Option(names = "--verbose", description = "Show the time and memory of accepted cases too.")
    boolean verbose;

    @Mixin
    WatchOption watch = new WatchOption();

    private final Solvers solvers;
    private final Programs programs;
    private final LocalSource localSource;
    private final Events events;
    private final Provider<Judge> judge;
    private final Provider<Toolchain> toolchain;
    private final Terminal terminal;
    private final List<TestReport> reports = new CopyOnWriteArrayList<>();

    @Inject
    TestCommand(
            Solvers solvers,
            Programs programs,
            LocalSource localSource,
            Events events,
            Provider<Judge> judge,
            Provider<Toolchain> toolchain,
            Terminal terminal) {
        this.toolchain = toolchain;
        this.judge = judge;
        this.solvers = solvers;
        this.programs = programs;
        this.localSource = localSource;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        if (named.isEmpty() && !judging.hasPrograms()) {
            localSource.find(judging.helpers()).ifPresent(named::add);
        }
        List<Subject> subjects = judging.subjects(named, programs);
        judging.requireCompilerForFlags(subjects);
        // It comes first, so that a row which has been shown is in the reports after Ctrl-C.
        events.add(new Listener.Adapter() {
            @Override
            public void testFinished(TestReport report) {
                reports.add(report);
            }
        });
        boolean hasRoster = named.size() > 1 || subjects.size() > Grid.MAX_PROGRAMS;
        events.add(new Progress(terminal, !judging.isJson() && (verbose || !hasRoster), verbose));
        if (hasRoster && !judging.isJson()) {
            events.add(new RosterLines(subjects, !verbose, terminal));
        }
        // To write answers and nothing else, a user names the same program twice.
        Optional<Program> reference = judging.reference(writeAnswers ? List.of() : subjects, programs);

        TestOptions options = new TestOptions(
                judging.rules(programs), reference, writeAnswers, globs, jobs.get(), failFast, expected);
        ExitCode code = subjects.isEmpty() ? testEverySolver(options) : test(subjects, options, judge.get());
        if (judging.isJson()) {
            CheckJson.printTests(code == ExitCode.OK, reports, terminal);
        } else if (subjects.size() > 1 && !hasRoster) {
            terminal.print("");
            Grid.of(reports).forEach(terminal::print);
        }

        return code;
    }

    // The cleanup only has to be open.
    @SuppressWarnings("try")
    private ExitCode test(List<Subject> subjects, TestOptions options, Judge judge) throws IOException {
        // Programs are compared on the same cases, wherever each of them lies.
        Path cases =
                tests == null && subjects.size() > 1 && subjects.get(0).plugin().isEmpty()
                        ? Judge.testsBeside(subjects, toolchain.get())
                        : tests;
        String name = cases != null
                ? cases.toString()
                : subjects.get(0).id().orElse(subjects.get(0).name());
        int earlier = reports.size();
        Runnable summing = () -> {
            List<TestReport> done = reports.stream().skip(earlier).toList();
            if (!done.isEmpty()) {
                events.accept(Overview.of(
                        name, done, subjects.stream().map(Subject::name).toList()));
            }
        };
        judge.together(subjects);
        try (Cleanup onCtrlC = Cleanup.onCtrlC(summing)) {
            ExitCode code = testEach(subjects, cases, options, judge);
            summing.run();
            return code;
        }
    }

    private ExitCode testEach(List<Subject> subjects, @Nullable Path cases, TestOptions options, Judge judge)
            throws IOException {
        ExitCode code = ExitCode.OK;
        for (Subject subject : subjects) {
            TestReport report;
            ExitCode cause = subject.program() instanceof Unusable ? ExitCode.BAD_CALL : ExitCode.NO_VERDICT;
            try {
                report = test(subject, cases, options, judge);
            } catch (UsageException | NoVerdictException e) {
                if (subjects.size() == 1) {
                    throw e;
                }
                // If it is the problem that is at fault, this fails in the same way.
                report = test(
                        subject.with(new Unusable(subject.name(), new FlagAdvisor().words(e))), cases, options, judge);
                cause = e instanceof UsageException ? ExitCode.BAD_CALL : cause;
            }

            code = code.or(report.passed() ? ExitCode.OK : report.lacksVerdict() ? cause : ExitCode.SOLVER_FAILED);
        }

        return code;
    }

    private static TestReport test(Subject subject, @Nullable Path cases, TestOptions options, Judge judge)
            throws IOException {
        return cases == null ? judge.test(subject, options) : judge.test(subject, cases, options);
    }

    private ExitCode testEverySolver(TestOptions options) throws IOException {
        if (tests != null) {
            throw new UsageException(
                    "--tests needs something to judge. Give a solver's id, a source file, or --program PROGRAM");
        }
        List<String> ids = solvers.catalog().solvers().stream()
                .map(PluginSolver::id)
                .distinct()
                .toList();
        if (ids.isEmpty()) {
            throw new UsageException("there is no solver to test. Pass --plugins PATH");
        }
        ExitCode code = ExitCode.OK;
        for (String id : ids) {
            if (failFast && code != ExitCode.OK) {
                events.accept(Overview.unchecked(id, "an earlier solver has failed"));
                continue;
            }
            try {
                code = code.or(test(List.of(Subject.of(solvers.catalog(), id)), options, judge.get()));
            } catch (UsageException e) {
                terminal.error(new FlagAdvisor().words(e));
                events.accept(new Fault(id, "setup", new FlagAdvisor().words(e)));
                events.accept(Overview.unchecked(id, new FlagAdvisor().words(e)));
                code = code.or(ExitCode.BAD_CALL);
            }
        }
        return code;
    }
}
