package dev.solverkit.runner.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import dev.solverkit.cli.Terminal;
import dev.solverkit.exec.data.Folders;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Sends what SolverKit logs during one run to a file. Logback is set up in code, which starts much faster than from a file. */
final class JsonLog implements AutoCloseable {
    private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final ch.qos.logback.classic.Logger logger = context.getLogger("dev.solverkit");

    private JsonLog() {}

    /**
     * Opens a file, standard error for "-", or today's file in the state folder for null. Never throws: if a file that
     * the user has named cannot be written, a warning is printed.
     */
    static JsonLog open(@Nullable Path file, String level, Terminal terminal) {
        JsonLog log = new JsonLog();
        log.logger.setLevel(Level.toLevel(level));
        try {
            if (log.logger.isErrorEnabled()) {
                Optional<Path> target = file != null ? Optional.of(file) : LogFolder.today();
                if (target.isPresent()) {
                    log.writeTo(stream(target.get(), terminal));
                }
            }
        } catch (IOException e) {
            if (file != null) {
                terminal.error("cannot write the log to " + file + ", so this run has none");
            }
        }
        return log;
    }

    private static OutputStream stream(Path file, Terminal terminal) throws IOException {
        if (file.toString().equals("-")) {
            return terminal.err();
        }
        Folders.createParent(file);
        // The system appends each line atomically, so the lines of two simultaneous runs do not mix.
        return new FileOutputStream(file.toFile(), true);
    }

    private void writeTo(OutputStream stream) {
        OutputStreamAppender<ILoggingEvent> appender = new OutputStreamAppender<>();
        appender.setContext(context);
        appender.setEncoder(new FlatJsonEncoder(
                HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())));
        appender.setOutputStream(stream);
        appender.start();
        logger.addAppender(appender);
    }

    @Override
    public void close() {
        logger.setLevel(null);
        logger.detachAndStopAllAppenders();
    }
}
