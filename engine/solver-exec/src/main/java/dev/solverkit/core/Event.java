package dev.solverkit.core;

/**
 * Something that happened during a job. The terminal, the log and Maven all read the same events, so they cannot
 * disagree.
 */
@Supported
public interface Event {}
