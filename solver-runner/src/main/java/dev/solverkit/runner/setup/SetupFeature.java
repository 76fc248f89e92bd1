package dev.solverkit.runner.setup;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Shows and sets up what is installed. */
@Commands(
        value = {"list", "cache", "completion"},
        group = "Set up",
        needsAll = true)
public final class SetupFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("list", ListCommand.class);
        addCommand("cache", CacheCommand.class);
        addCommand("completion", CompletionCommand.class);
    }
}
