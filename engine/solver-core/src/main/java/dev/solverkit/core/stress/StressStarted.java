package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;

/** A search is about to start. */
@Supported
public record StressStarted(Subject subject, long seed, Conditions conditions) implements Event {}
