package dev.solverkit.runner.check;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GeneratorOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Units;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.runner.watch.WatchOption;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Search for a small input that breaks a solution.",
        footer = {
            "  solver stress sol.cpp --reference brute.py",
            "  solver stress sol.cpp --reference brute.py --bounds '1 <= n <= 2e5, 1 <= a <= 10^9'",
            "  solver stress sol.cpp --generator gen.py --reference brute.py",
            "  solver stress sol.cpp --large --input-validator bounds.ctd",
            "  solver stress problem/",
            "  solver stress powers --program mine.py --save cases"
        })
final class StressCommand implements Action {
    @Mixin
    GeneratorOptions making = new GeneratorOptions();

    @Option(names = "--count", paramLabel = "N", description = "Stop after so many distinct inputs.")
    @Nullable
    Long count;

    @Option(
            names = "--duration",
            paramLabel = "10s",
            converter = Units.Time.class,
            description = "Stop after this time, which is 10s if there is no count.")
    @Nullable
    Duration duration;

    @Option(names = "--large", description = "Look for the slowest input at the upper bounds. That needs no reference.")
    boolean large;

    @Mixin
    final SearchOptions search;

    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    WatchOption watch = new WatchOption();

    @Spec
    CommandSpec spec;

    private final SolverKit kit;
    private final Events events;

    private final Terminal terminal;

    @Inject
    StressCommand(SearchOptions search, SolverKit kit, Events events, Terminal terminal) {
        this.search = search;
        this.kit = kit;
        this.events = events;

        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Job job = search.job();
        making.applyTo(job);
        Optional.ofNullable(count).ifPresent(job::count);
        Optional.ofNullable(duration).ifPresent(job::duration);
        jobs.get().ifPresent(job::jobs);
        if (large) {
            refuseOptionsOfSmallSearch();
            job.large();
        }
        events.add(new Progress(terminal, !search.isJson(), false));
        // After Ctrl-C the search still emits its report, but does not return.
        events.add(new Listener.Adapter() {
            @Override
            public void stressFinished(StressReport report) {
                show(report);
            }
        });

        return ExitCode.of(kit.stress(job).counterexample());
    }

    private void refuseOptionsOfSmallSearch() {
        UnusedOptions.refuse(spec, "with --large, which only looks for a slow input", "--reference", "--jobs");
        if (!kit.isPackage(search.solver()) && !search.hasInteractor()) {
            UnusedOptions.refuse(
                    spec,
                    "with --large, which checks no output of one solution",
                    "--checker",
                    "--validator",
                    "--compare",
                    "--ignore-case",
                    "--float-tolerance");
        }
    }

    private void show(StressReport report) {
        String replay = search.replay(spec, "--seed", "" + making.seed(), "--count", "" + Math.max(1, report.count()));
        Counterexample found = report.counterexample();
        if (search.isJson()) {
            CheckJson.printStress(report, replay, terminal);
        } else if (found != null && found.hasInput()) {
            terminal.print("replay: " + replay);
        }
        terminal.out().flush();
    }
}
