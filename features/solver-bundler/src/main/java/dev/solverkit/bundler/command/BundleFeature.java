package dev.solverkit.bundler.command;

import com.google.inject.Provides;
import dev.solverkit.bundler.Bundler;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.exec.program.Toolchain;

/** Makes the file to submit. */
@Commands(value = "bundle", group = Commands.WRITE)
public final class BundleFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("bundle", BundleCommand.class);
    }

    @Provides
    Bundler bundler(Toolchain toolchain, Formats formats) {
        return new Bundler(toolchain, formats);
    }
}
