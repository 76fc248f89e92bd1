package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;

/** An input is about to be made smaller. */
@Supported
public record ShrinkStarted(Subject subject, long inputBytes, Conditions conditions) implements Event {}
