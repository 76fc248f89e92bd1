package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.FileIo;
import java.util.Map;
import java.util.Optional;

/**
 * How a problem's cases are run and checked.
 *
 * @param limits those that are stated
 * @param formatLimits for a package, those that its format gives where none are stated
 * @param included files that are laid over a solution before it is built, by names such as {@code cpp/grader.h}
 * @param scoring none if a solution only passes or fails
 */
public record Rules(
        Limits limits,
        Optional<Limits> formatLimits,
        Checking checking,
        Limits checkerLimits,
        Optional<FileIo> io,
        Map<String, ByteSource> included,
        Protocol protocol,
        Optional<Scoring> scoring,
        BuildOptions building) {
    public static final Rules UNSTATED = of(Limits.UNSET, new Checking.Unstated(), Optional.empty());

    public Rules(
            Limits limits,
            Optional<Limits> formatLimits,
            Checking checking,
            Limits checkerLimits,
            Optional<FileIo> io,
            Map<String, ByteSource> included,
            Protocol protocol,
            Optional<Scoring> scoring) {
        this(limits, formatLimits, checking, checkerLimits, io, included, protocol, scoring, BuildOptions.USUAL);
    }

    public static Rules of(Limits limits, Checking checking, Optional<FileIo> io) {
        return new Rules(
                limits, Optional.empty(), checking, Limits.UNSET, io, Map.of(), Protocol.BATCH, Optional.empty());
    }

    public Rules with(Protocol other) {
        return new Rules(limits, formatLimits, checking, checkerLimits, io, included, other, scoring, building);
    }

    public Rules with(BuildOptions other) {
        return new Rules(limits, formatLimits, checking, checkerLimits, io, included, protocol, scoring, other);
    }

    public Rules orElse(Rules other) {
        return new Rules(
                limits.orElse(other.limits),
                formatLimits.or(other::formatLimits),
                checking.orElse(other.checking),
                checkerLimits.orElse(other.checkerLimits),
                io.or(other::io),
                included.isEmpty() ? other.included : included,
                protocol.equals(Protocol.BATCH) ? other.protocol : protocol,
                scoring.or(other::scoring),
                building.equals(BuildOptions.USUAL) ? other.building : building);
    }

    /** Tells whether the rules come from a package, and not only from loose files or options. */
    public boolean isOfPackage() {
        return formatLimits.isPresent();
    }

    /** Returns the limits that a solution has to keep, with the defaults filled in. */
    public Limits limitsInForce() {
        return building.widen(limits.orElse(formatLimits.orElse(Limits.UNSET))
                .orElse(Limits.DEFAULT)
                .checked());
    }
}
