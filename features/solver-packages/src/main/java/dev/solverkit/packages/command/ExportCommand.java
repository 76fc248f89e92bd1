package dev.solverkit.packages.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.Events;
import dev.solverkit.packages.audit.Audit;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditOptions;
import dev.solverkit.packages.audit.AuditReport;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check a Kattis package, and write it out with all its tests for a judge.",
        footer = {"  solver export problem/ --output problem.zip"})
final class ExportCommand implements Action {
    @Parameters(paramLabel = "PACKAGE", description = "A Kattis or DOMjudge package, as a folder or a zip.")
    Path path;

    @Option(
            names = "--output",
            required = true,
            paramLabel = "FILE.zip|DIR",
            description = "The zip or the folder to write, which must be new.")
    Path output = Path.of("");

    @Mixin
    JobsOption jobs = new JobsOption();

    private final Provider<Audit> audit;
    private final GlobalOptions global;
    private final Events events;
    private final Terminal terminal;

    @Inject
    ExportCommand(Provider<Audit> audit, GlobalOptions global, Events events, Terminal terminal) {
        this.audit = audit;
        this.global = global;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        VerifyProgress progress = new VerifyProgress(terminal, events, false);
        progress.next(Optional.of(
                new AuditNarrator(new VerifyAdvice(path, Duration.ZERO, false, Optional.of(output), global.words()))));
        AuditReport report = audit.get()
                .run(
                        path,
                        new AuditOptions(
                                List.of(),
                                Duration.ZERO,
                                jobs.get(),
                                false,
                                false,
                                Optional.of(output),
                                Optional.empty()),
                        progress);
        progress.finished(report);
        ExitCode code = progress.end(List.of(path.toString()));
        if (report.passed()) {
            terminal.print("Wrote " + output + ": " + Text.count(report.cases().size(), "case") + ", time limit "
                    + Text.time(report.timeLimit().orElseThrow().millis()));

        } else if (code != ExitCode.BAD_CALL) {
            terminal.print(output + " was not written");
        }
        return code;
    }
}
