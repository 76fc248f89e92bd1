package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Written;
import dev.solverkit.core.report.Events;
import dev.solverkit.reports.html.HtmlPage;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has a command also write its results as a page. */
final class HtmlOption extends ReportOption {
    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write the results as one page that can be mailed.")
    @Written
    @Nullable
    Path file;

    private final Events events;

    @Inject
    HtmlOption(Events events) {
        super("--html", "test", "verify", "harden");
        this.events = events;
    }

    @Override
    @Nullable
    Path file() {
        return file;
    }

    @Override
    ExitCode report(Action command, Path path) throws IOException {
        return new OverviewFile(
                        HtmlPage.file(path),
                        overviews -> HtmlPage.of(overviews, "SolverKit " + GlobalOptions.version()))
                .around(command, events);
    }
}
