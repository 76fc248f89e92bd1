package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.Progress;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Make an input on which a solution fails as small as it can.",
        footer = {
            "  solver shrink sol.cpp --input 37.in --reference brute.py --input-validator legal.py",
            "  solver shrink powers --program mine.py --input big.in"
        })
final class ShrinkCommand implements Action {
    @Option(names = "--input", required = true, paramLabel = "FILE", description = "The input on which it fails.")
    Path input = Path.of("");

    @Mixin
    SearchOptions search = new SearchOptions();

    @Spec
    CommandSpec spec;

    private final Plugins plugins;
    private final Programs programs;
    private final Consumer<Event> events;
    private final Terminal terminal;

    @Inject
    ShrinkCommand(Plugins plugins, Programs programs, Consumer<Event> events, Terminal terminal) {
        this.plugins = plugins;
        this.programs = programs;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Subject subject = search.subject(programs);
        Shrink shrink = new Shrink(
                events.andThen(new Progress(terminal, !search.judging.json, false))
                        .andThen(this::show),
                programs.platform());
        ShrinkReport report = shrink.run(
                subject, input, search.judging.rules(programs), search.helpers(subject, Optional.empty(), programs));
        return report.counterexample() == null ? ExitCode.OK : ExitCode.SOLVER_FAILED;
    }

    /** The report comes as an event, since after Ctrl-C the search does not return. */
    private void show(Event event) {
        if (event instanceof ShrinkReport report) {
            if (search.judging.json) {
                Json.printShrink(report, search.replay(spec, plugins), terminal);
            }
            terminal.out().flush();
            search.save(report.counterexample(), terminal);
        }
    }
}
