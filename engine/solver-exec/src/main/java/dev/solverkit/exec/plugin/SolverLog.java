package dev.solverkit.exec.plugin;

import dev.solverkit.core.Text;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes what a solver logs from the JDK's logging, where SLF4J and {@code System.Logger} both put it. After so many lines it turns that off. */
public class SolverLog extends Handler {
    public static final int MAX_LINES = 1000;

    private static final int MAX_LENGTH = 1000;

    /** Room for a text of that length in which each character is spelled out. */
    private static final int MAX_SPELLED = 7 * MAX_LENGTH;

    /** The loggers of the JDK and of the host. */
    private static final Pattern NO_SOLVER =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|com\\.google\\.inject)\\..*");

    /** Its texts are short, and have no control character. */
    public record Line(System.Logger.Level level, String logger, String message) {
        public Line {
            logger = Text.clip(Text.visible(logger), MAX_SPELLED);
            message = Text.clip(Text.visible(message), MAX_SPELLED);
        }
    }

    private final Consumer<Line> sink;
    private int lines;

    public SolverLog(Consumer<Line> sink) {
        this.sink = sink;
    }

    /** Tells whether a value is a logger, and so nothing on which a solver's answers depend. */
    public static boolean isLogger(Object value) {
        return value instanceof System.Logger || value instanceof Logger || PluginLoader.isOfLogging(value.getClass());
    }

    @Override
    public synchronized void publish(LogRecord record) {
        String logger = String.valueOf(record.getLoggerName());
        if (lines < MAX_LINES && !NO_SOLVER.matcher(logger).matches()) {
            String thrown = record.getThrown() == null ? "" : ": " + record.getThrown();
            sink.accept(new Line(
                    levelOf(record.getLevel()),
                    Text.clip(logger, MAX_LENGTH),
                    Text.clip(new SimpleFormatter().formatMessage(record) + thrown, MAX_LENGTH)));
            if (++lines == MAX_LINES) {
                Logger.getLogger("").setLevel(Level.OFF);
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    private static System.Logger.Level levelOf(Level level) {
        return Stream.of(System.Logger.Level.ERROR, System.Logger.Level.WARNING, System.Logger.Level.INFO)
                .filter(own -> own.getSeverity() <= level.intValue())
                .findFirst()
                .orElse(System.Logger.Level.DEBUG);
    }
}
