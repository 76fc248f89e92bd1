package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.Stress;
import dev.solverkit.core.stress.StressOptions;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.Progress;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Search generated inputs for a small one that breaks a solution.",
        footer = {
            "  solver stress sol.cpp --generator gen.py --reference brute.py",
            "  solver stress powers --program mine.py --save cases"
        })
final class StressCommand implements Action {
    @Option(
            names = "--generator",
            paramLabel = "PROGRAM",
            description = "Prints an input. It gets a seed as its last argument, or in place of {seed}.")
    @Nullable
    String generator;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The generator's first seed, 1 by default. The same seed gives the same cases.")
    long seed = 1;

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

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    WatchOption watch = new WatchOption();

    @Spec
    CommandSpec spec;

    private final Plugins plugins;
    private final Programs programs;
    private final Consumer<Event> events;
    private final Terminal terminal;

    @Inject
    StressCommand(Plugins plugins, Programs programs, Consumer<Event> events, Terminal terminal) {
        this.plugins = plugins;
        this.programs = programs;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Subject subject = search.subject(programs);
        Helpers helpers = search.helpers(
                subject, generator == null ? Optional.empty() : Optional.of(programs.generator(generator)), programs);
        StressOptions options =
                new StressOptions(seed, count, duration, search.judging.rules(programs), helpers, jobs.get());
        Stress stress = new Stress(
                events.andThen(new Progress(terminal, !search.judging.json, false))
                        .andThen(this::show),
                programs.platform());
        return stress.run(subject, options).counterexample() == null ? ExitCode.OK : ExitCode.SOLVER_FAILED;
    }

    /** The report comes as an event, since after Ctrl-C the search does not return. */
    private void show(Event event) {
        if (event instanceof StressReport report) {
            String replay =
                    search.replay(spec, plugins, "--seed", "" + seed, "--count", "" + Math.max(1, report.count()));
            Counterexample found = report.counterexample();
            if (search.judging.json) {
                Json.printStress(report, replay, terminal);
            } else if (found != null && found.hasInput()) {
                terminal.print("replay: " + replay);
            }
            terminal.out().flush();
            search.save(found, terminal);
        }
    }
}
