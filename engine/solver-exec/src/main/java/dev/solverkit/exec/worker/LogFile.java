package dev.solverkit.exec.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.plugin.SolverLog;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/**
 * A worker's handler for {@code java.util.logging}. It appends each line to a file at once, so the line survives if the
 * worker is killed.
 */
public final class LogFile extends SolverLog {
    /** The system property that names the file. */
    public static final String PATH = "solver.logFile";

    public LogFile() {
        super(line -> append(line.level() + "\t" + line.logger() + "\t" + line.message() + "\n"));
    }

    /** Parses a line of the file. Returns none if this class did not write it. */
    public static Optional<SolverLog.Line> parse(String text) {
        String[] parts = text.split("\t", -1);
        return parts.length == 3 && parts[0].matches("ERROR|WARNING|INFO|DEBUG")
                ? Optional.of(new SolverLog.Line(System.Logger.Level.valueOf(parts[0]), parts[1], parts[2]))
                : Optional.empty();
    }

    private static void append(String text) {
        // Uses a stream, since an interrupt would close a channel.
        try (OutputStream out = new FileOutputStream(System.getProperty(PATH, ""), true)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // A log that cannot be written changes no verdict.
        }
    }
}
