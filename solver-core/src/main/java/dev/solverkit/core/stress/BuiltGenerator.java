package dev.solverkit.core.stress;

import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.Optional;

/**
 * A generator that is ready to run, and what is known of it.
 *
 * @param mayRunPython whether Python's hash seed can matter to it
 */
record BuiltGenerator(BuiltHelper helper, Steering steering, boolean mayRunPython) {
    /** At most so many seeds share a hash seed. */
    private static final int SEEDS_PER_HASH_SEED = 1024;

    static BuiltGenerator of(Program program, BuiltProblem problem) throws IOException {
        if (program instanceof Program.Plugin plugin) {
            return new BuiltGenerator(
                    problem.helper("generator", program),
                    new Steering(Optional.empty(), Doubts.about(plugin.solver())),
                    false);
        }
        Builder.GeneratorBuild built = problem.builder().buildGenerator(program);
        return new BuiltGenerator(
                problem.helper("generator", program, built.build(), FileIo.STANDARD),
                new Steering(built.obstacle(), built.obstacle().isPresent() ? built.obstacle() : Doubts.about(program)),
                program instanceof Program.Source source
                        ? source.language().isPython()
                        : !(program instanceof Program.Jar));
    }

    /**
     * Returns the {@code PYTHONHASHSEED} for one seed of a search. A fork has the hash seed of its interpreter, so each new one
     * costs a start. A generator in doubt gets two more whenever the number of seeds doubles, so most of them come early.
     */
    long hashSeed(long firstSeed, long seed) {
        long distance = mayRunPython ? Math.abs(seed - firstSeed) : 0;
        long early = steering.doubt().isPresent() ? Long.SIZE - Long.numberOfLeadingZeros(distance * distance) : 0;
        return Integer.toUnsignedLong((int) (firstSeed + early + distance / SEEDS_PER_HASH_SEED));
    }
}
