package dev.solverkit.runner.log;

import dev.solverkit.cli.Feature;

/** Writes the JSON log of every run. */
public final class LogFeature extends Feature {
    @Override
    protected void configure() {
        addListener(EventLog.class);
    }
}
