package dev.solverkit.packages;

import dev.solverkit.core.Event;

/** So much of a package has been checked, from 0 to 1. */
public record AuditProgress(String name, double share) implements Event {}
