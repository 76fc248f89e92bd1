package dev.solverkit.runner.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.OutputStreamAppender;
import dev.solverkit.runner.console.Terminal;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The log of one run. Logback is set up in code, which starts much faster than from a file. */
public final class JsonLog implements AutoCloseable {
    private final LoggerContext context = new LoggerContext();
    private final ch.qos.logback.classic.Logger logger = context.getLogger("solver");

    private JsonLog() {
        context.setMDCAdapter(new LogbackMDCAdapter());
        context.start();
    }

    /**
     * Opens a file, standard error for "-", or today's file in the state folder for null. It never fails: a file
     * that was asked for and cannot be written costs a warning.
     */
    public static JsonLog open(@Nullable Path file, String level, Terminal terminal) {
        JsonLog log = new JsonLog();
        log.logger.setLevel(Level.toLevel(level));
        if (log.logger.isErrorEnabled()) {
            Optional<Path> target = file != null ? Optional.of(file) : LogFolder.today();
            if (target.isPresent() && !log.attach(appenderFor(target.get(), terminal)) && file != null) {
                terminal.error("cannot write the log to " + file + ", so this run has none");
            }
        }
        return log;
    }

    /** Logs a line to nowhere, which loads all that a real one needs. */
    public static void rehearse() {
        try (JsonLog log = new JsonLog()) {
            log.attach(toStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8)));
            new EventLog(log).started("", "");
        }
    }

    Logger logger() {
        return logger;
    }

    private boolean attach(OutputStreamAppender<ILoggingEvent> appender) {
        appender.setContext(context);
        appender.setEncoder(new FlatJsonEncoder(
                HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())));
        appender.start();
        logger.addAppender(appender);
        return appender.isStarted();
    }

    private static OutputStreamAppender<ILoggingEvent> appenderFor(Path file, Terminal terminal) {
        return file.toString().equals("-") ? toStream(terminal.err()) : toFile(file);
    }

    private static OutputStreamAppender<ILoggingEvent> toStream(PrintStream stream) {
        return new OutputStreamAppender<>() {
            @Override
            public void start() {
                setOutputStream(stream);
                super.start();
            }

            @Override
            protected void closeOutputStream() {
                // The stream is not the log's to close.
            }
        };
    }

    private static OutputStreamAppender<ILoggingEvent> toFile(Path file) {
        FileAppender<ILoggingEvent> appender = new FileAppender<>();
        appender.setFile(file.toString());
        // Locks the file for each line, so that two runs at once tear none. A pipe or a device has no lock.
        appender.setPrudent(Files.isRegularFile(file) || !Files.exists(file));
        return appender;
    }

    @Override
    public void close() {
        logger.detachAndStopAllAppenders();
    }
}
