package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;

/** A subject is about to be judged on this many cases. */
@Supported
public record TestStarted(Subject subject, int cases, Conditions conditions) implements Event {}
