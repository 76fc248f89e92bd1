package dev.solverkit.runner;

import dev.solverkit.cli.Terminal;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.report.Listener;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Prints a warning for each plugin that is skipped, once. Keeps the warnings for the listeners that are made later. */
final class PluginWarnings extends Listener.Adapter {
    private final Set<Skipped> warnings = new LinkedHashSet<>();
    private final Terminal terminal;

    PluginWarnings(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void pluginSkipped(Skipped event) {
        if (warnings.add(event)) {
            terminal.error(event.message());
        }
    }

    List<Skipped> soFar() {
        return List.copyOf(warnings);
    }
}
