package dev.solverkit.runner;

import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.runner.command.RootCommand;
import dev.solverkit.runner.log.JsonLog;
import picocli.CommandLine;

/**
 * Guice takes half of a short run to start. Meanwhile another core rehearses what comes after it, so that those classes are loaded
 * and linked when they are needed. The rehearsal writes nothing, and runs no code of a plugin.
 */
final class HeadStart implements AutoCloseable {
    private final Thread thread = new Thread(HeadStart::rehearse, "head start");

    HeadStart() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            thread.start();
        }
    }

    private static void rehearse() {
        // The first look for a resource opens every jar, and Guice's logger is about to look for one.
        ClassLoader.getSystemResource(Catalog.SERVICE_FILE);
        new CommandLine(new RootCommand()).parseArgs();
        JsonLog.rehearse();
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
