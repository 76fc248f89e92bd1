package dev.solverkit.runner.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.util.Map;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Gives SLF4J a Logback with no appender. Logback's own start-up searches every jar for settings, which takes a tenth
 * of a short run.
 */
public final class BareLogback implements SLF4JServiceProvider {
    private final LoggerContext context = new LoggerContext();
    private final IMarkerFactory markers = new BasicMarkerFactory();

    public BareLogback() {
        context.setMDCAdapter(new LogbackMDCAdapter());
    }

    /** Makes SLF4J use this provider. Call it only in a JVM that SolverKit has to itself. */
    public static void select() {
        Map<String, String> settings =
                Map.of("slf4j.provider", BareLogback.class.getName(), "slf4j.internal.verbosity", "WARN");
        System.getProperties().putAll(settings);
        LoggerFactory.getILoggerFactory();
        // A solver's own SLF4J would read these properties too.
        settings.keySet().forEach(System::clearProperty);
    }

    @Override
    public void initialize() {
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.OFF);
        context.start();
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return context;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return markers;
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return context.getMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0";
    }
}
