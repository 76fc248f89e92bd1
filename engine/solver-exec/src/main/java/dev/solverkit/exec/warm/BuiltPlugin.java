package dev.solverkit.exec.warm;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.util.Optional;

/**
 * A method of a plugin's solver. It needs no building, and runs in a worker JVM.
 *
 * @param asserts whether assertions are enabled
 */
public record BuiltPlugin(Program.Plugin plugin, Toolchain toolchain, boolean asserts) implements Build.Built {
    @Override
    public Runner open(RunOptions options, Scratch scratch) throws IOException {
        return new PluginRunner(plugin.solver(), plugin.task(), options, toolchain, asserts, scratch);
    }

    @Override
    public Optional<Runner> openBeside(Runner other) {
        return other instanceof PluginRunner worker ? worker.beside(plugin) : Optional.empty();
    }

    @Override
    public boolean hasMemoryLimit() {
        return true;
    }
}
