package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Written;
import dev.solverkit.core.report.Events;
import dev.solverkit.reports.JUnitXml;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has {@code test} and {@code verify} also write their results for a CI server. */
final class JUnitOption extends ReportOption {

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results for a CI server.")
    @Written
    @Nullable
    Path file;

    private final Events events;

    @Inject
    JUnitOption(Events events) {
        super("--junit-xml", "test", "verify");
        this.events = events;
    }

    @Override
    @Nullable
    Path file() {
        return file;
    }

    @Override
    ExitCode report(Action command, Path path) throws IOException {
        JUnitXml xml = new JUnitXml(path);
        events.add(xml);
        ExitCode code = command.run();
        xml.write();
        return code;
    }
}
