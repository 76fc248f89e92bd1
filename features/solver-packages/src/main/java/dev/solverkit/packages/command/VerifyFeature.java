package dev.solverkit.packages.command;

import com.google.inject.Provides;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.verify.Verifier;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.audit.Audit;

/** Checks packages and jars. */
@Commands(value = "verify", group = Commands.CHECK)
public final class VerifyFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("verify", VerifyCommand.class);
    }

    @Provides
    Audit audit(SolverKit kit) {
        return Audit.with(kit);
    }

    @Provides
    Verifier verifier(Events events, Toolchain toolchain, Formats formats) {
        return new Verifier(events, toolchain, formats);
    }
}
