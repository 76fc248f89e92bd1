package dev.solverkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.report.Narrator;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The standard streams. Results go to {@link #out}, and everything else to standard error. Closing either stream only
 * flushes it.
 */
@Supported
public final class Terminal {
    /** Stops work whose results can no longer be written. */
    public static final class OutputLost extends RuntimeException {}

    private static final long REDRAW_NANOS = 200_000_000;

    /** With the pause between two checks, a silence stays under ten seconds. */
    private static final Duration MAX_SILENCE = Duration.ofSeconds(8);

    private final Heartbeat heartbeat = new Heartbeat();
    private final InputStream in;
    private final StandardOutput output;
    private final PrintWriter out;
    private final PrintStream err;

    /** Which of the streams 0, 1 and 2 are a terminal. Java cannot tell them apart, so the launcher says. */
    private final String terminals = System.getProperty("solver.terminals", "");

    private volatile boolean showsStatus;
    private volatile String lastStatus = "";
    private boolean isForMachines;
    private long progressDrawn = System.nanoTime();

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.output = new StandardOutput(out);
        this.out = new PrintWriter(heartbeat.watch(output), false, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        this.err = new PrintStream(heartbeat.watch(err), true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
    }

    /** Returns standard input. Standard output is flushed before each wait for more input. */
    public InputStream in() {
        return reading(in, "standard input");
    }

    public InputStream reading(InputStream source, String name) {
        return new FilterInputStream(source) {
            @Override
            public int read(byte[] into, int offset, int length) {
                out.flush();
                requireOutput();
                heartbeat.beginWait();
                try {
                    return super.read(into, offset, length);
                } catch (IOException e) {
                    throw new UsageException("cannot read " + name, e);
                } finally {
                    heartbeat.endWait();
                }
            }
        };
    }

    public PrintWriter out() {
        eraseStatus();
        return out;
    }

    /** Returns standard output as bytes, for what another program has printed. */
    public OutputStream bytes() {
        clearStatus();
        out.flush();
        return heartbeat.watch(output);
    }

    public PrintStream err() {
        return err;
    }

    /** Prints a line that may hold a user's text. */
    public void print(String line) {
        clearStatus();
        out.println(Text.visible(line));
    }

    @Internal
    public void print(Narrator.Line line) {
        clearStatus();
        boolean coloured = line.tone() != Narrator.Tone.PLAIN
                && isCapable(1)
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        out.println(
                coloured
                        ? "\u001B[" + (line.tone() == Narrator.Tone.GOOD ? 32 : 31) + "m" + line.text() + "\u001B[0m"
                        : line.text());
        out.flush();
    }

    public void error(String message) {
        clearStatus();
        out.flush();
        err.println("solver: " + Text.visible(message));
    }

    public void errorDetail(String detail) {
        detail.lines().forEach(line -> err.println("  " + Text.visible(line)));
    }

    /** Shows a status line that the next status replaces. Shows nothing unless standard error is a terminal. */
    public void status(String line) {
        lastStatus = line;
        drawStatus(line);
    }

    /** Does the work, and says on standard error that it is still going on whenever it has been silent for some seconds. */
    @Internal
    public <T> T withHeartbeat(Supplier<T> work) {
        try {
            return heartbeat.during(work, MAX_SILENCE, spent -> {
                String line = "still working after " + spent.toSeconds() + " s"
                        + (lastStatus.isEmpty() ? "" : ": " + lastStatus);
                if (!drawStatus(line)) {
                    err.println("solver: " + line);
                }
            });
        } finally {
            clearStatus();
        }
    }

    /** Notes that the command from now on only waits for its user, so that its silence needs no comment. */
    @Internal
    public void beginWaiting() {
        heartbeat.beginWait();
    }

    private boolean drawStatus(String line) {
        if (isCapable(2)) {
            err.print("\r" + line + "\u001B[K");
            showsStatus = true;
        }
        return isCapable(2);
    }

    /** Updates the status line at most a few times a second, however often this is called. */
    public void progress(Supplier<String> line) {
        if (System.nanoTime() - progressDrawn > REDRAW_NANOS) {
            progressDrawn = System.nanoTime();
            status(line.get());
        }
    }

    public void clearStatus() {
        lastStatus = "";
        eraseStatus();
    }

    private void eraseStatus() {
        if (showsStatus) {
            err.print("\r\u001B[K");
            showsStatus = false;
        }
    }

    /**
     * Erases what another process has shown: the whole screen if standard output is a terminal, and otherwise the
     * status line.
     */
    public void clearScreen() {
        if (isCapable(1)) {
            out.print("\u001B[H\u001B[2J");
            out.flush();
        } else if (isCapable(2)) {
            showsStatus = true;
            clearStatus();
        }
    }

    /** Notes that standard output holds a document, to which nothing may be added. */
    @Internal
    public void reserveForMachines() {
        isForMachines = true;
    }

    @Internal
    public boolean isForMachines() {
        return isForMachines;
    }

    public boolean isTerminal(int stream) {
        return terminals.contains(String.valueOf(stream));
    }

    public int width() {
        int columns = Integer.getInteger("solver.columns", 0);
        return columns >= 20 ? columns : 80;
    }

    public void requireOutput() {
        if (output.isLost()) {
            throw new OutputLost();
        }
    }

    /**
     * Returns why results could not be written. A reader that has closed the pipe, as {@code head} does, is no fault.
     */
    public Optional<String> outputFault() {
        return output.fault();
    }

    private boolean isCapable(int stream) {
        return isTerminal(stream) && !"dumb".equals(System.getenv("TERM"));
    }
}
