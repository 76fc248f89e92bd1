package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.data.Cleanup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Collects the overviews of a command, and writes them when it ends, also by Ctrl-C. */
final class OverviewFile extends Listener.Adapter {
    private static final Overview UNFINISHED = Overview.unchecked("SolverKit", Overview.UNFINISHED);

    private final UserFile file;
    private final Function<List<Overview>, UserFile.Contents> format;
    private final List<Overview> overviews = new ArrayList<>();

    OverviewFile(UserFile file, Function<List<Overview>, UserFile.Contents> format) {
        this.file = file;
        this.format = format;
    }

    // The cleanups only have to be open.
    @SuppressWarnings("try")
    ExitCode around(Action command, Events events) throws IOException {
        events.add(this);
        try (Cleanup closing = new Cleanup(file::close);
                Cleanup onCtrlC = Cleanup.onCtrlC(() -> write(true))) {
            file.markUnfinished(format.apply(List.of(UNFINISHED)));
            ExitCode code = command.run();
            write(false);
            return code;
        }
    }

    @Override
    public synchronized void overviewMade(Overview overview) {
        overviews.add(overview);
    }

    private synchronized void write(boolean isInterrupted) {
        if (!overviews.isEmpty()) {
            if (isInterrupted && overviews.stream().allMatch(Overview::passed)) {
                overviews.add(UNFINISHED);
            }
            file.write(format.apply(overviews));
            overviews.clear();
        }
    }
}
