package dev.solverkit.exec.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.plugin.SolverLog;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** A worker's handler for the JDK's logging. Each line goes to a file at once, so it is there even if the worker is then killed. */
public final class LogFile extends SolverLog {
    /** The system property that names the file. */
    public static final String PATH = "solver.logFile";

    public LogFile() {
        super(line -> append(line.level() + "\t" + line.logger() + "\t" + line.message() + "\n"));
    }

    /** Returns none for a line that it has not written. */
    public static Optional<SolverLog.Line> parse(String text) {
        String[] parts = text.split("\t", -1);
        return parts.length == 3 && parts[0].matches("ERROR|WARNING|INFO|DEBUG")
                ? Optional.of(new SolverLog.Line(System.Logger.Level.valueOf(parts[0]), parts[1], parts[2]))
                : Optional.empty();
    }

    private static void append(String text) {
        // A channel would be closed by an interrupt.
        try (OutputStream out = new FileOutputStream(System.getProperty(PATH, ""), true)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // A log that cannot be written changes no verdict.
        }
    }
}
