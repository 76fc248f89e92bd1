package dev.solverkit.runner.check;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GeneratorOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Units;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.cli.WatchOption;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.Stress;
import dev.solverkit.core.stress.StressOptions;
import dev.solverkit.core.stress.StressReport;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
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

    private final Provider<Stress> stress;
    private final Terminal terminal;

    @Inject
    StressCommand(SearchOptions search, Provider<Stress> stress, Terminal terminal) {
        this.search = search;
        this.stress = stress;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Subject subject = search.subject();
        if (large) {
            UnusedOptions.refuse(spec, "with --large, which only looks for a slow input", "--reference", "--jobs");
        }
        if (large && !subject.isPackage() && search.rules().protocol().equals(Protocol.BATCH)) {
            UnusedOptions.refuse(
                    spec,
                    "with --large, which checks no output of one solution",
                    "--checker",
                    "--validator",
                    "--compare",
                    "--ignore-case",
                    "--float-tolerance");
        }
        Helpers helpers = search.helpers(subject, making);
        StressOptions options =
                new StressOptions(making.seed(), count, duration, search.rules(), helpers, jobs.get(), large);
        search.show(new Listener.Adapter() {
            @Override
            public void stressFinished(StressReport report) {
                show(report);
            }
        });
        try (Problem problem = search.problem()) {
            search.checkSaving(subject, problem, folder -> folder);
            return stress.get().run(subject, problem, options).passed() ? ExitCode.OK : ExitCode.SOLVER_FAILED;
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

        search.save(found);
        Slowest slowest = report.slowest();
        if (large && found == null && slowest != null) {
            search.save(slowest.input(), Optional.of(slowest.answer()).filter(answer -> !answer.isEmpty()));
        }
    }
}
