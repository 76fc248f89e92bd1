package dev.solverkit.exec.warm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.exec.plugin.SolverLogForwarder;
import dev.solverkit.exec.worker.LogFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Carries a solver's log lines from its worker to the host, through a file. A solver that logs nothing never starts the
 * logging system.
 */
final class WorkerLog {
    private static final int MAX_BYTES = 16 << 20;

    private final SolverLogForwarder lines;
    private final Path settings;
    private final Path file;

    /** Takes a folder that the worker may write to. */
    WorkerLog(String solver, Path folder) {
        lines = new SolverLogForwarder(solver);
        settings = folder.resolve("logging.properties");
        file = folder.resolve("log");
    }

    /** Returns the flags for the next worker. */
    List<String> flags() throws IOException {
        Files.deleteIfExists(settings);
        Files.writeString(
                settings,
                "handlers = " + LogFile.class.getName() + "\n.level = " + lines.threshold() + "\n",
                StandardOpenOption.CREATE_NEW);
        return List.of("-Djava.util.logging.config.file=" + settings, "-D" + LogFile.PATH + "=" + file);
    }

    /** Forwards the lines of the last call to the host's log. */
    void forward() throws IOException {
        // A link could point to a file that we may read and the solver may not.
        if (file.toFile().length() > 0 && Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
                new String(in.readNBytes(MAX_BYTES), UTF_8)
                        .lines()
                        .flatMap(line -> LogFile.parse(line).stream())
                        .forEach(lines);
            }
            Files.deleteIfExists(file);
        }
    }
}
