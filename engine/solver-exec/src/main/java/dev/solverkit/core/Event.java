package dev.solverkit.core;

/** Something that happened. One stream of these feeds the terminal, the log and Maven, so they cannot disagree. */
@Supported
public interface Event {}
