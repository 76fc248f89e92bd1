package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;

/**
 * A case has got its verdict.
 *
 * @param done how many cases have a verdict, including this one
 * @param failures how many of the judged cases were not accepted
 * @param expected whether this verdict is the one that was asked for
 */
@Supported
public record CaseJudged(Subject subject, CaseResult result, int done, int total, int failures, boolean expected)
        implements Event {}
