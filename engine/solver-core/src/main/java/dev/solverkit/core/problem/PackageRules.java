package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.ByteSource;
import java.util.Map;
import java.util.Optional;

/**
 * The rules that only a problem package can state.
 *
 * @param formatLimits the limits that the package's format gives where the package states none
 * @param included files that are added to a solution before it is built, by names such as {@code cpp/grader.h}
 * @param scoring none if a solution only passes or fails
 */
public record PackageRules(
        Optional<Limits> formatLimits,
        Limits checkerLimits,
        Map<String, ByteSource> included,
        Optional<Scoring> scoring) {
    static final PackageRules NONE = new PackageRules(Optional.empty(), Limits.UNSET, Map.of(), Optional.empty());

    PackageRules orElse(PackageRules other) {
        return new PackageRules(
                formatLimits.or(other::formatLimits),
                checkerLimits.orElse(other.checkerLimits),
                included.isEmpty() ? other.included : included,
                scoring.or(other::scoring));
    }
}
