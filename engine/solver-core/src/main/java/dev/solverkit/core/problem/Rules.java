package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import java.util.Optional;

/**
 * How a problem's cases are run and checked.
 *
 * @param limits the limits that are stated
 * @param statement the file of the statement that has filled in these rules
 */
public record Rules(
        Limits limits,
        Checking checking,
        Optional<FileIo> io,
        Protocol protocol,
        BuildOptions building,
        PackageRules ofPackage,
        Optional<String> statement) {
    public static final Rules UNSTATED = of(Limits.UNSET, new Checking.Unstated(), Optional.empty());

    public static Rules of(Limits limits, Checking checking, Optional<FileIo> io) {
        return new Rules(limits, checking, io, Protocol.BATCH, BuildOptions.USUAL, PackageRules.NONE, Optional.empty());
    }

    public Rules with(Protocol other) {
        return new Rules(limits, checking, io, other, building, ofPackage, statement);
    }

    Rules from(String file) {
        return new Rules(limits, checking, io, protocol, building, ofPackage, Optional.of(file));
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
                .with(new PackageRules(ofPackage.formatLimits(), Limits.UNSET, ofPackage.included(), Optional.empty()));
    }

    public Rules with(BuildOptions other) {
        return new Rules(limits, checking, io, protocol, other, ofPackage, statement);
    }

    public Rules with(PackageRules other) {
        return new Rules(limits, checking, io, protocol, building, other, statement);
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
                statement.or(other::statement));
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
