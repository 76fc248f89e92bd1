package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.util.Optional;

/** What building a program gave. */
public sealed interface Build permits Build.Built, CompileError, Unusable {
    /** It can be run. */
    non-sealed interface Built extends Build {
        /** Makes a runner for one thread. */
        Runner open(RunOptions options, Scratch scratch) throws IOException;

        /** Makes one that shares the process of another, on that one's thread, if the two can. Closing either closes both. */
        default Optional<Runner> openBeside(Runner other) {
            return Optional.empty();
        }

        /** Returns none if not all that decides its runs is known. Nothing that comes of it is cached then. */
        default Optional<Identity> identity() throws IOException {
            return Optional.empty();
        }

        /** Tells whether this system can hold it to a memory limit. */
        boolean hasMemoryLimit() throws IOException;

        @Override
        default Built orNoVerdict(String role) {
            return this;
        }
    }

    /**
     * Returns a program that judging relies on.
     *
     * @param role such as "the checker"
     * @throws NoVerdictException if it does not compile
     */
    Built orNoVerdict(String role);
}
