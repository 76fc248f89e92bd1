package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Written;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.ReportFile;
import dev.solverkit.reports.html.HtmlPage;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has a command also write its results as a page. */
final class HtmlOption implements AddOn {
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
        this.events = events;
    }

    @Override
    public Set<String> commands() {
        return Set.of("test", "verify", "harden");
    }

    @Override
    public ExitCode around(Action command) throws IOException {
        if (file == null) {
            return command.run();
        }
        ReportFile report = new ReportFile(file);
        return OverviewFile.around(
                command,
                events,
                overviews ->
                        report.print(out -> HtmlPage.write(overviews, "SolverKit " + GlobalOptions.version(), out)));
    }
}
