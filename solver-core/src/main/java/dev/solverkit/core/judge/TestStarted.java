package dev.solverkit.core.judge;

import dev.solverkit.core.Event;

/** So many cases are about to run. */
public record TestStarted(Subject subject, int cases, Conditions conditions) implements Event {}
