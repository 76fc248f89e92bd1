package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import java.io.IOException;

/** What building a program gave. */
public sealed interface Build {
    /** It does not compile. */
    record CompileError(String message, String compilerOutput) implements Build {}

    /** It cannot be built or started here, which is not its own fault. */
    record Unusable(String reason) implements Build {}

    /** It can be run. */
    sealed interface Built extends Build permits Executable, InWorker {
        /** Makes a runner for one thread. */
        Runner open(RunOptions options, Scratch scratch) throws IOException;

        /** Tells whether this system can hold it to a memory limit. */
        boolean hasMemoryLimit() throws IOException;
    }

    /** A plugin's method, which needs no building. */
    record InWorker(Program.Plugin plugin, Platform platform) implements Built {
        @Override
        public Runner open(RunOptions options, Scratch scratch) throws IOException {
            return new Worker(plugin.solver(), plugin.task(), options, platform, scratch);
        }

        @Override
        public boolean hasMemoryLimit() {
            return true;
        }
    }

    /**
     * Returns a program that judging relies on.
     *
     * @param role such as "the checker"
     * @throws NoVerdictException if it does not compile
     */
    default Built orNoVerdict(String role) {
        if (this instanceof CompileError error) {
            throw new NoVerdictException(role + " " + error.message(), error.compilerOutput());
        } else if (this instanceof Unusable unusable) {
            throw new NoVerdictException(unusable.reason(), "");
        }
        return (Built) this;
    }
}
