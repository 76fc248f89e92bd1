package dev.solverkit.core.verify;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;

/**
 * A reason not to ship a jar, other than the verdict of a case.
 *
 * @param subject the solver or the jar
 * @param check the name of the check that failed
 */
@Supported
public record Fault(String subject, String check, String message) implements Event {}
