package dev.solverkit.exec.warm;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.util.Optional;

/** A plugin's method, which needs no building. */
public record InWorker(Program.Plugin plugin, Toolchain toolchain, boolean asserts) implements Build.Built {
    @Override
    public Runner open(RunOptions options, Scratch scratch) throws IOException {
        return new Worker(plugin.solver(), plugin.task(), options, toolchain, asserts, scratch);
    }

    @Override
    public Optional<Runner> openBeside(Runner other) {
        return other instanceof Worker worker ? worker.beside(plugin) : Optional.empty();
    }

    @Override
    public boolean hasMemoryLimit() {
        return true;
    }
}
