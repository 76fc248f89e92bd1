package dev.solverkit.runner;

import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.log.EventLog;
import picocli.CommandLine;

/**
 * Guice takes half of a short run to start. Meanwhile another core rehearses what comes after it, so that those classes are loaded
 * and linked when they are needed. The rehearsal writes nothing, and runs no code of a plugin.
 */
final class HeadStart implements AutoCloseable {
    private final Thread thread = new Thread("head start") {
        @Override
        public void run() {
            rehearse();
        }
    };

    HeadStart() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            thread.start();
        }
    }

    private static void rehearse() {

        new CommandLine(new GlobalOptions()).parseArgs();
        EventLog.rehearse();
    }

    /** Waits for its end, since two threads that initialise the same classes can deadlock. */
    @Override
    public void close() {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
