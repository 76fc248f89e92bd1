package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.process.Words;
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
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Compare a solver or a program with the brute force, and find the smallest input that breaks it.",
        footer = {"  solver stress powers/sieve", "  solver stress powers --program mine.py --save cases"})
final class StressCommand implements Action {
    /** The options that a replay does not take over. */
    private static final Set<String> OF_THIS_RUN =
            Set.of("--seed", "--count", "--duration", "--save", "--json", "--log-file", "--log-level");

    @Parameters(paramLabel = "ID", description = "The solver, or the program's problem.")
    String id;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same cases. By default it is random.")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000_000);

    @Option(names = "--count", paramLabel = "N", description = "Stop after so many cases.")
    @Nullable
    Long count;

    @Option(
            names = "--duration",
            paramLabel = "10s",
            converter = Units.Time.class,
            description = "Stop after this time, which is 10s if there is no count.")
    @Nullable
    Duration duration;

    @Option(names = "--save", paramLabel = "DIR", description = "Add a counterexample to this folder as a test pair.")
    @Nullable
    Path save;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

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
        StressOptions options = new StressOptions(seed, count, duration, judging.rules(programs));
        List<Subject> subjects = judging.subjects(id, programs);
        if (subjects.size() > 1) {
            throw new UsageException("stress takes one program, but has " + subjects.size() + ". Run it for each");
        }
        StressReport report =
                new Stress(events.andThen(new Progress(terminal, !judging.json, false))).run(subjects.get(0), options);
        Counterexample found = report.counterexample();
        if (judging.json) {
            Json.printStress(report, replay(report), terminal);
        }
        if (found != null && found.hasInput()) {
            if (!judging.json) {
                terminal.print("replay: " + replay(report));
            }
            if (save != null) {
                terminal.error("saved " + found.save(save) + " and its answer");
            }
        }
        return found == null ? ExitCode.OK : ExitCode.SOLVER_FAILED;
    }

    private String replay(StressReport report) {
        List<String> words = new ArrayList<>(List.of("solver", "stress", id));
        for (OptionSpec option :
                new LinkedHashSet<>(spec.commandLine().getParseResult().matchedOptions())) {
            if (!OF_THIS_RUN.contains(option.longestName()) && !option.inherited()) {
                words.add(option.longestName());
                if (option.arity().max() > 0) {
                    words.add(option.originalStringValues()
                            .get(option.originalStringValues().size() - 1));
                }
            }
        }
        plugins.given().forEach(path -> words.addAll(List.of("--plugins", path.toString())));
        words.addAll(List.of("--seed", "" + report.seed(), "--count", "" + Math.max(1, report.count())));
        return Words.join(words);
    }
}
