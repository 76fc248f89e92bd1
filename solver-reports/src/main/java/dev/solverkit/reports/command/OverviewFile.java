package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.data.Cleanup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects the overviews of a command, and has them written when it ends, also by Ctrl-C. */
final class OverviewFile extends Listener.Adapter {
    private final Consumer<List<Overview>> writer;
    private final List<Overview> overviews = new ArrayList<>();

    private OverviewFile(Consumer<List<Overview>> writer) {
        this.writer = writer;
    }

    /** Nothing is written if the command ends before it has anything to show. */
    // The cleanup only has to be open.
    @SuppressWarnings("try")
    static ExitCode around(Action command, Events events, Consumer<List<Overview>> writer) throws IOException {
        OverviewFile file = new OverviewFile(writer);
        events.add(file);
        try (Cleanup onCtrlC = Cleanup.onCtrlC(file::write)) {
            ExitCode code = command.run();
            file.write();
            return code;
        }
    }

    @Override
    public synchronized void overviewMade(Overview overview) {
        overviews.add(overview);
    }

    private synchronized void write() {
        if (!overviews.isEmpty()) {
            writer.accept(overviews);
            overviews.clear();
        }
    }
}
