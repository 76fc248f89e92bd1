package dev.solverkit.harden.command;

import dev.solverkit.Job;
import dev.solverkit.ResolvedJob;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GeneratorOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Units;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.search.SavedCases;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.harden.Findings;
import dev.solverkit.harden.Gap;
import dev.solverkit.harden.Harden;
import dev.solverkit.harden.HardenOptions;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Show which wrong solutions the tests let through.",
        footer = {"  solver harden problem/", "  solver harden sol.cpp --input-validator bounds.ctd --save tests"})
final class HardenCommand implements Action {
    @Mixin
    GeneratorOptions making = new GeneratorOptions();

    @Option(names = "--count", paramLabel = "N", description = "Make at most N small inputs, 1000 by default.")
    long count = 1000;

    @Option(
            names = "--duration",
            paramLabel = "60s",
            converter = Units.Time.class,
            description = "Search for about this long, once the problem's programs are built.")
    Duration duration = Duration.ofSeconds(60);

    @Mixin
    final SearchOptions search;

    @Mixin
    JobsOption jobs = new JobsOption();

    private final SolverKit kit;
    private final Provider<Toolchain> toolchain;
    private final Provider<Formats> formats;
    private final Events events;
    private final Terminal terminal;
    private final long start = System.nanoTime();
    private final Findings findings = new Findings(this::show, this::showProgress);
    private volatile boolean isInterrupted;
    private boolean hasEnded;
    private String name = "harden";
    private String savedPrefix = "harden";

    @Inject
    HardenCommand(
            SearchOptions search,
            SolverKit kit,
            Provider<Toolchain> toolchain,
            Provider<Formats> formats,
            Events events,
            Terminal terminal) {
        this.search = search;
        this.kit = kit;
        this.toolchain = toolchain;
        this.formats = formats;
        this.events = events;
        this.terminal = terminal;
    }

    // The cleanup is never used in the block: it only has to be open.
    @SuppressWarnings("try")
    @Override
    public ExitCode run() throws IOException {
        HardenOptions options = new HardenOptions(making.seed(), count, duration, jobs.get());
        Job job = search.job();
        making.applyTo(job);

        search.folderSettings()
                .filter(any -> !search.isJson())
                .ifPresent(words -> terminal.print(search.solver() + ": " + words));
        terminal.status("building");
        try (ResolvedJob resolved = kit.resolve(job);
                Cleanup onCtrlC = new Cleanup(this::endIfInterrupted)) {
            Subject subject = resolved.subject();
            name = subject.name();
            Problem problem = resolved.problem(subject);
            if (search.saveFolder().isPresent()) {
                // Given the top of a package's data, harden chooses one of its groups.
                Path folder = search.saveFolder().get();
                resolved.requireSavable(subject, folder.endsWith("data") ? folder.resolve("secret") : folder);
                savedPrefix = SavedCases.prefixFor(savedPrefix, subject, folder, toolchain.get());
            }
            search(subject, problem, options);
            end();
        }
        List<Gap> gaps = findings.report().gaps();
        return gaps.isEmpty()
                ? ExitCode.OK
                : gaps.stream().anyMatch(Gap::isLegal) ? ExitCode.SOLVER_FAILED : ExitCode.NO_VERDICT;
    }

    /** Runs the search. An error does not discard the gaps that were proved before it. */
    private void search(Subject subject, Problem problem, HardenOptions options) throws IOException {
        try {
            new Harden(toolchain.get(), formats.get()).run(subject, problem, options, findings);
        } catch (NoVerdictException | IOException e) {
            if (findings.report().gaps().isEmpty() || Cleanup.isEnding()) {
                throw e;
            }
            terminal.error("the search has ended early: " + e.getMessage());
        }
        Findings.Report report = findings.report();
        if (report.gaps().isEmpty() && report.counts().mutants() == 0) {
            throw new NoVerdictException(
                    "no changed solution could be tried"
                            + (millis() > duration.toMillis() ? ". Give it a longer --duration" : ""),
                    String.join("\n", report.notes()));
        }
    }

    /** A gap at a bound says less than a wrong solution, and waits for the end. */
    private void show(Gap gap) {
        if (!search.isJson() && gap.kind() != Gap.Kind.BOUND) {
            HardenLines.of(gap).forEach(terminal::print);
        }
    }

    private void showProgress() {
        terminal.progress(() -> {
            Findings.Report report = findings.report();
            return Progress.bar(
                    (double) millis() / duration.toMillis(),
                    Text.count(report.counts().mutants(), "mutant") + ", "
                            + report.counts().killed() + " killed");
        });
    }

    private void endIfInterrupted() {
        try {
            if (Cleanup.isEnding()) {
                isInterrupted = true;
                end();
            }
        } catch (UsageException e) {
            terminal.error(String.valueOf(e.getMessage()));
        }
    }

    private synchronized void end() {
        if (hasEnded) {
            return;
        }
        hasEnded = true;
        Findings.Report report = findings.report();

        if (search.isJson()) {
            Json.print(HardenJson.of(report, millis(), isInterrupted), terminal);
        } else {
            report.gaps().stream()
                    .filter(gap -> gap.kind() == Gap.Kind.BOUND)
                    .flatMap(gap -> HardenLines.of(gap).stream())
                    .forEach(terminal::print);
            HardenLines.ending(report, millis(), search.saveFolder().isPresent())
                    .forEach(terminal::print);
        }
        terminal.out().flush();
        events.accept(HardenLines.overview(name, report, millis(), isInterrupted));
        search.saveFolder()
                .ifPresent(folder -> report.closing()
                        .save(folder, savedPrefix, formats.get())
                        .forEach(terminal::error));
    }

    private long millis() {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
