package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a problem's cases are run and checked.
 *
 * @param limits the limits that are stated
 */
public record Rules(
        Limits limits,
        Checking checking,
        Optional<FileIo> io,
        Protocol protocol,
        BuildOptions building,
        PackageRules ofPackage,
        List<Origin> origins) {
    /** A header's words on a file that has filled in the rules, or on something that was left out. */
    public record Origin(String text, boolean isLeftOut) {}

    public static final Rules UNSTATED = of(Limits.UNSET, new Checking.Unstated(), Optional.empty());

    public static Rules of(Limits limits, Checking checking, Optional<FileIo> io) {
        return new Rules(limits, checking, io, Protocol.BATCH, BuildOptions.USUAL, PackageRules.NONE, List.of());
    }

    public Rules with(Protocol other) {
        return new Rules(limits, checking, io, other, building, ofPackage, origins);
    }

    public Rules from(List<String> files) {
        return new Rules(
                limits,
                checking,
                io,
                protocol,
                building,
                ofPackage,
                files.stream().map(file -> new Origin(file, false)).toList());
    }

    /** Returns rules that state nothing, and only tell the user that something was left out. */
    public static Rules noting(String leftOut) {
        return new Rules(
                Limits.UNSET,
                new Checking.Unstated(),
                Optional.empty(),
                Protocol.BATCH,
                BuildOptions.USUAL,
                PackageRules.NONE,
                List.of(new Origin(leftOut, true)));
    }

    /** Tells whether a program's language has sanitizers, and the program can run on an input alone. */
    public boolean canSanitize(Program program) {
        return program instanceof Program.Source source
                && !source.language().words("debugger").isEmpty()
                && protocol.equals(Protocol.BATCH);
    }

    /** Returns the rules for running a solution under the sanitizers, with no output checked. */
    public Rules sanitized() {
        return of(limits, new Checking.Unstated(), io)
                .with(new BuildOptions(true, building.flags()))
                .with(ofPackage.withoutJudging());
    }

    public Rules with(BuildOptions other) {
        return new Rules(limits, checking, io, protocol, other, ofPackage, origins);
    }

    public Rules with(PackageRules other) {
        return new Rules(limits, checking, io, protocol, building, other, origins);
    }

    /** Fills in from other rules whatever these rules do not state. */
    public Rules orElse(Rules other) {
        return new Rules(
                limits.orElse(other.limits),
                checking.orElse(other.checking),
                io.or(other::io),
                protocol.equals(Protocol.BATCH) ? other.protocol : protocol,
                building.equals(BuildOptions.USUAL) ? other.building : building,
                ofPackage.orElse(other.ofPackage),
                Stream.concat(origins.stream(), other.origins.stream())
                        .distinct()
                        .toList());
    }

    /** Returns rules that state only a time limit. */
    public static Rules ofTimeLimit(long millis) {
        return of(Limits.ofTime(millis), new Checking.Unstated(), Optional.empty());
    }

    /** Tells whether the rules come from a package, and not only from loose files or options. */
    public boolean isOfPackage() {
        return ofPackage.formatLimits().isPresent();
    }

    /** Returns how solutions earn points, unless they only pass or fail. */
    public Optional<Scoring> scoring() {
        return ofPackage.scoring();
    }

    /** Returns the limits that a solution has to keep, with the defaults filled in. */
    public Limits limitsInForce() {
        return building.widen(limits.orElse(ofPackage.formatLimits().orElse(Limits.UNSET))
                .orElse(Limits.DEFAULT)
                .checked());
    }
}
