package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An option that names a file for a report. An earlier report in that file is marked as unfinished even if this call
 * writes no report.
 */
abstract class ReportOption implements AddOn {
    private final String name;
    private final Set<String> commands;

    ReportOption(String name, String... commands) {
        this.name = name;
        this.commands = Set.of(commands);
    }

    /** Returns the option's value, if it was given. */
    abstract @Nullable Path file();

    /** Marks an earlier report as unfinished, runs the command, and writes its report unless it throws. */
    abstract ExitCode report(Action command, Path file) throws IOException;

    @Override
    public Set<String> commands() {
        return commands;
    }

    @Override
    public ExitCode around(Action command) throws IOException {
        Path file = file();
        return file == null ? command.run() : report(command, file);
    }

    @Override
    public void refused(List<String> arguments) {
        Action refusal = () -> {
            throw new UsageException("the call was refused");
        };
        for (int index = 1; index < arguments.size(); index++) {
            if (arguments.get(index - 1).equals(name) || arguments.get(index).startsWith(name + "=")) {
                try {
                    report(refusal, Path.of(arguments.get(index).replaceFirst("^" + name + "=", "")));
                } catch (UsageException | InvalidPathException | IOException e) {
                    // The user is told the first reason for the refusal, and needs no second.
                }
            }
        }
    }
}
