package dev.solverkit.core.generation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.choice.Recipe;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A generator that is ready to run, and what is known about it.
 *
 * @param mayRunPython whether Python's hash seed can affect the generator
 * @param backwards for a validator that runs backwards, the flags that it gets in place of a seed
 */
public record BuiltGenerator(
        BuiltHelper helper, Steering steering, boolean mayRunPython, Optional<List<String>> backwards) {
    /** At most this many seeds share one hash seed. */
    private static final int SEEDS_PER_HASH_SEED = 1024;

    public static BuiltGenerator of(Program program, BuiltProblem problem) throws IOException {
        if (program instanceof Program.Plugin) {
            return new BuiltGenerator(problem.helper("generator", program), Steering.FULL, false, Optional.empty());
        }
        Builder.GeneratorBuild built = problem.builder().buildGenerator(program);
        BuiltGenerator printing = new BuiltGenerator(
                problem.helper("generator", program, built.build(), FileIo.STANDARD),
                new Steering(built.obstacle()),
                program instanceof Program.Source source && source.place().isPresent()
                        ? source.language().isPython()
                        : !(program instanceof Program.Jar),
                Optional.empty());
        Optional<FileIo> files = problem.problem().rules().io().filter(FileIo::readsFile);
        if (files.isPresent()) {
            BuiltGenerator writing = new BuiltGenerator(
                    printing.helper.writing(files.get().input()),
                    printing.steering,
                    printing.mayRunPython,
                    Optional.empty());
            return writing.makesAnInput(problem) ? writing : printing;
        }
        return printing;
    }

    /** Returns a validator that draws what it reads. */
    static BuiltGenerator backwards(BuiltHelper validator, List<String> flags) {
        return new BuiltGenerator(validator, Steering.FULL, false, Optional.of(flags));
    }

    private boolean makesAnInput(BuiltProblem problem) throws IOException {
        try (ProgramGenerator generator =
                new ProgramGenerator(this, 1, problem.scratch().newFolder())) {
            return generator
                    .generate(Recipe.random(List.of(), 1, Recipe.FULL_SIZE))
                    .isPresent();
        } catch (NoVerdictException e) {
            return false;
        }
    }

    /**
     * Returns the {@code PYTHONHASHSEED} for one seed of a search. A fork keeps its interpreter's hash seed, so each
     * new hash seed costs an interpreter's start. The hash seed also changes whenever the number of seeds doubles, so
     * even a short search sees several.
     */
    long hashSeed(long firstSeed, long seed) {
        long distance = mayRunPython ? Math.abs(seed - firstSeed) : 0;
        int early = Long.SIZE - Long.numberOfLeadingZeros(distance);
        return Integer.toUnsignedLong((int) (firstSeed + early + distance / SEEDS_PER_HASH_SEED));
    }
}
