package dev.solverkit.core;

import org.slf4j.LoggerFactory;

/**
 * Writes the libraries' log events, each a name with fields, to SLF4J.
 *
 * <p>It is silent unless an SLF4J 2 provider is present. Without a provider SLF4J would print a warning, and Maven
 * gives its plugins an older SLF4J that has no fields.
 */
public final class Log {
    private static final boolean IS_BOUND = System.getProperty("slf4j.provider") != null
            || Log.class.getClassLoader().getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider") != null;

    private Log() {}

    /** Logs an event. The fields alternate between names and values. */
    public static void debug(Class<?> source, String event, Object... fields) {
        at(System.Logger.Level.DEBUG, source, event, fields);
    }

    /** Logs that one way of working has failed or does not pay, and that another is used. */
    public static void fallback(Class<?> source, String from, String to) {
        debug(source, "fallback", "from", from, "to", to);
    }

    public static void at(System.Logger.Level level, Class<?> source, String event, Object... fields) {
        if (isOn(level, source)) {
            var entry = LoggerFactory.getLogger(source).atLevel(of(level));
            for (int index = 0; index < fields.length; index += 2) {
                entry = entry.addKeyValue((String) fields[index], fields[index + 1]);
            }
            entry.log(event);
        }
    }

    public static boolean isOn(System.Logger.Level level, Class<?> source) {
        return IS_BOUND && LoggerFactory.getLogger(source).isEnabledForLevel(of(level));
    }

    private static org.slf4j.event.Level of(System.Logger.Level level) {
        return org.slf4j.event.Level.valueOf(level == System.Logger.Level.WARNING ? "WARN" : level.name());
    }
}
