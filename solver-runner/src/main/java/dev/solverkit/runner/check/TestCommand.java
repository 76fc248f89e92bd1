package dev.solverkit.runner.check;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.JudgingOptions;
import dev.solverkit.cli.LocalSource;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.StatementOption;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReports;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.runner.watch.WatchOption;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    StatementOption statement = new StatementOption();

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

    private final SolverKit kit;
    private final LocalSource localSource;
    private final Events events;

    private final Terminal terminal;
    private boolean needsGrid;

    @Inject
    TestCommand(SolverKit kit, LocalSource localSource, Events events, Terminal terminal) {
        this.kit = kit;
        this.localSource = localSource;
        this.events = events;

        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        if (named.isEmpty() && !judging.hasPrograms()) {
            localSource.find("test", judging.helpers()).ifPresent(named::add);
        }

        // JSON has no header.
        judging.folderSettings().filter(any -> judging.isJson()).ifPresent(terminal::error);
        TestReports results = kit.testAll(job(), this::showProgress);
        if (judging.isJson()) {
            CheckJson.printTests(results, terminal);
        } else if (needsGrid) {
            terminal.print("");
            Grid.of(results.reports()).forEach(terminal::print);
        }
        return exitCode(results);
    }

    private Job job() {
        Job job = Job.empty()
                .expect(expected)
                .allowMissingAnswers()
                .keepFailures(Boolean.getBoolean(WatchOption.IS_WATCHED));
        named.forEach(job::solution);
        globs.forEach(job::cases);
        Optional.ofNullable(tests).ifPresent(job::tests);
        jobs.get().ifPresent(job::jobs);
        statement.applyTo(job);
        judging.applyTo(job);
        if (writeAnswers) {
            job.writeAnswers();
        }
        if (failFast) {
            job.failFast();
        }
        return job;
    }

    /** A few programs get their cases and then a grid. A whole class gets one row for each program. */
    private void showProgress(List<Subject> subjects) {
        boolean hasOwnTests =
                tests == null && statement.words().isEmpty() && Subject.haveOwnTests(subjects, kit.toolchain());
        boolean hasRowForEach = named.size() > 1 || subjects.size() > Grid.MAX_PROGRAMS;
        needsGrid = subjects.size() > 1 && !hasRowForEach;
        events.add(new Progress(terminal, !judging.isJson() && (verbose || !hasRowForEach), verbose));
        if (hasRowForEach && !judging.isJson()) {
            if (hasOwnTests) {
                terminal.print(Text.count(subjects.size(), "program") + ", each by its own statement or tests"
                        + judging.folderSettings().map(words -> "; " + words).orElse(""));
            }
            events.add(new SolutionTableLines(subjects, !verbose && !hasOwnTests, terminal));
        }
        events.add(new Listener.Adapter() {
            @Override
            public void checkFailed(Fault fault) {
                terminal.error(fault.message());
            }
        });
    }

    private static ExitCode exitCode(TestReports results) {
        return results.reports().stream()
                .filter(report -> !report.passed()
                        && !results.refused().contains(report.subject().name()))
                .map(report -> report.lacksVerdict() ? ExitCode.NO_VERDICT : ExitCode.SOLVER_FAILED)
                .reduce(results.refused().isEmpty() ? ExitCode.OK : ExitCode.BAD_CALL, ExitCode::or);
    }
}
