package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.util.Optional;

/** The result of building a program: something that can be run, or the reason why not. */
public sealed interface Build permits Build.Built, CompileError, Unusable {
    /** A program that is ready to run. */
    non-sealed interface Built extends Build {
        /** Opens a runner, which one thread may use. */
        Runner open(RunOptions options, Scratch scratch) throws IOException;

        /**
         * Opens a runner that shares the process and the thread of another, if the two programs can. Closing either
         * closes both.
         */
        default Optional<Runner> openBeside(Runner other) {
            return Optional.empty();
        }

        /** Returns the key for caching this program's results, or none if something unknown may affect them. */
        default Optional<Identity> identity() throws IOException {
            return Optional.empty();
        }

        /** Tells whether this system can enforce the program's memory limit. */
        boolean hasMemoryLimit() throws IOException;

        @Override
        default Built orNoVerdict(String role) {
            return this;
        }
    }

    /**
     * Returns the built program, for a program without which nothing can be judged.
     *
     * @param role such as "the checker"
     * @throws NoVerdictException if the build failed
     */
    Built orNoVerdict(String role);
}
