package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Program;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules that only a problem package can state.
 *
 * @param formatLimits the limits that the package's format gives where the package states none
 * @param included files that are added to a solution before it is built, by names such as {@code cpp/grader.h}
 * @param compilerFlags what the format's judge adds to the compiler of a solution, by the id of its language
 * @param scoring none if a solution only passes or fails
 */
public record PackageRules(
        Optional<Limits> formatLimits,
        Limits checkerLimits,
        Map<String, ByteSource> included,
        Map<String, List<String>> compilerFlags,
        Optional<Scoring> scoring) {
    static final PackageRules NONE = new PackageRules(Optional.empty(), Limits.UNSET, Map.of(), Optional.empty());

    public PackageRules(
            Optional<Limits> formatLimits,
            Limits checkerLimits,
            Map<String, ByteSource> included,
            Optional<Scoring> scoring) {
        this(formatLimits, checkerLimits, included, Map.of(), scoring);
    }

    /** Returns the rules for building and running a solution, without those for judging its output. */
    public PackageRules withoutJudging() {
        return new PackageRules(formatLimits, Limits.UNSET, included, compilerFlags, Optional.empty());
    }

    /** Returns a solution with the compiler flags for its language. */
    public Program withFlags(Program solution) {
        return solution instanceof Program.Source source
                        && compilerFlags.containsKey(source.language().id())
                ? source.with(source.language()
                        .adding("compiler", compilerFlags.get(source.language().id())))
                : solution;
    }

    PackageRules orElse(PackageRules other) {
        return new PackageRules(
                formatLimits.or(other::formatLimits),
                checkerLimits.orElse(other.checkerLimits),
                included.isEmpty() ? other.included : included,
                compilerFlags.isEmpty() ? other.compilerFlags : compilerFlags,
                scoring.or(other::scoring));
    }
}
