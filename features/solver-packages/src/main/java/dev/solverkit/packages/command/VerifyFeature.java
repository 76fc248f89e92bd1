package dev.solverkit.packages.command;

import com.google.inject.Provides;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.packages.audit.Audit;

/** Checks packages and jars, and exports packages. */
@Commands(
        value = {"verify", "export"},
        group = Commands.CHECK)
public final class VerifyFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("verify", VerifyCommand.class);
        addCommand("export", ExportCommand.class);
    }

    @Provides
    Audit audit(SolverKit kit) {
        return Audit.with(kit);
    }
}
