package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;

/**
 * So many cases have run.
 *
 * @param share of the search, from 0 to 1
 * @param shrinking whether the last of them failed, and is now being shrunk
 */
@Supported
public record StressProgress(Subject subject, long cases, double share, boolean shrinking) implements Event {}
