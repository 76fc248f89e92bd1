package dev.solverkit.core.check;

import dev.solverkit.core.Supported;
import java.util.OptionalDouble;

/**
 * What a Kattis output validator reports besides a verdict and points.
 *
 * @param share the fraction of the case's points that the output has earned
 */
@Supported
public record Feedback(OptionalDouble share, String judgeMessage) {
    public static final Feedback NONE = new Feedback(OptionalDouble.empty(), "");
}
