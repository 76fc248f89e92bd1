package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;

/** So many cases are about to run. */
@Supported
public record TestStarted(Subject subject, int cases, Conditions conditions) implements Event {}
