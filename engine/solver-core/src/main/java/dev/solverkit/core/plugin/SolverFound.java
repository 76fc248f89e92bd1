package dev.solverkit.core.plugin;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import java.nio.file.Path;

/** A plugin has a solver with this id. */
@Supported
public record SolverFound(String id, Path jar) implements Event {}
