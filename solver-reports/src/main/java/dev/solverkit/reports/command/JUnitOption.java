package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Written;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.report.Events;
import dev.solverkit.reports.JUnitXml;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has {@code test} and {@code verify} also write their results for a CI server. */
final class JUnitOption implements AddOn {
    private static final String NAME = "--junit-xml";

    @Option(names = NAME, paramLabel = "FILE", description = "Also write the results for a CI server.")
    @Written
    @Nullable
    Path file;

    private final Events events;

    @Inject
    JUnitOption(Events events) {
        this.events = events;
    }

    @Override
    public Set<String> commands() {
        return Set.of("test", "verify");
    }

    @Override
    public ExitCode around(Action command) throws IOException {
        if (file == null) {
            return command.run();
        }
        JUnitXml xml = JUnitXml.to(file);
        events.add(xml);
        ExitCode code = command.run();
        xml.write();
        return code;
    }

    /** Voids the earlier report in the file that they name, so that a CI server does not take it for this run's. */
    @Override
    public void refused(List<String> arguments) {
        for (int index = 1; index < arguments.size(); index++) {
            if (arguments.get(index - 1).equals(NAME) || arguments.get(index).startsWith(NAME + "=")) {
                try {
                    JUnitXml.voidEarlier(Path.of(arguments.get(index).replaceFirst("^" + NAME + "=", "")));
                } catch (UsageException | InvalidPathException e) {
                    // It holds no report of ours.
                }
            }
        }
    }
}
