package dev.solverkit.core.stress;

import dev.solverkit.core.Supported;
import dev.solverkit.exec.process.Usage;

/**
 * The run of a search that took longest.
 *
 * @param subject the solution's name
 * @param number that of its case, from 1
 * @param input as {@link Counterexample} holds one
 * @param answer on which several solutions agree, or an empty string
 */
@Supported
public record Slowest(String subject, long number, Usage usage, String input, String answer) {}
