package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;

/**
 * A case has its verdict.
 *
 * @param done how many of the total have, this one included
 * @param failures how many of those were not accepted
 * @param expected whether this verdict is the one that was asked for
 */
@Supported
public record CaseJudged(Subject subject, CaseResult result, int done, int total, int failures, boolean expected)
        implements Event {}
