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

/**
 * Collects what a solver logs through {@code java.util.logging}, where both SLF4J and {@code System.Logger} send it.
 * After {@link #MAX_LINES} it turns logging off.
 */
public class SolverLog extends Handler {
    public static final int MAX_LINES = 1000;

    private static final int MAX_LENGTH = 1000;

    /** Room for a text of {@link #MAX_LENGTH} in which every character is escaped. */
    private static final int MAX_ESCAPED_LENGTH = 7 * MAX_LENGTH;

    /** The loggers of the JDK and of the host. */
    private static final Pattern HOST_LOGGERS =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|com\\.google\\.inject)\\..*");

    /** One logged line. Its texts are shortened, and have no control characters. */
    public record Line(System.Logger.Level level, String logger, String message) {
        public Line {
            logger = Text.clip(Text.visible(logger), MAX_ESCAPED_LENGTH);
            message = Text.clip(Text.visible(message), MAX_ESCAPED_LENGTH);
        }
    }

    private final Consumer<Line> sink;
    private int lines;

    public SolverLog(Consumer<Line> sink) {
        this.sink = sink;
    }

    /** Tells whether a value is a logger, and so cannot affect a solver's answers. */
    public static boolean isLogger(Object value) {
        return value instanceof System.Logger || value instanceof Logger || PluginLoader.isOfLogging(value.getClass());
    }

    @Override
    public synchronized void publish(LogRecord record) {
        String logger = String.valueOf(record.getLoggerName());
        if (lines < MAX_LINES && !HOST_LOGGERS.matcher(logger).matches()) {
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
