package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.judge.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What became of an input.
 *
 * @param counterexample or null if the subject does not fail on it
 */
public record ShrinkReport(
        Subject subject, long millis, @Nullable Counterexample counterexample) implements Event {}
