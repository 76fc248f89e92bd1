package dev.solverkit.runner.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.DefaultJoranConfigurator;
import org.slf4j.Logger;

/**
 * Keeps Logback silent in a program that has the distribution's jars on its class path and no {@code logback.xml}.
 * Logback would otherwise print SolverKit's debug log on standard output.
 */
public final class SilentLogback extends DefaultJoranConfigurator {
    @Override
    public ExecutionStatus configure(LoggerContext context) {
        if (super.configure(context) != ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY) {
            context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.OFF);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
