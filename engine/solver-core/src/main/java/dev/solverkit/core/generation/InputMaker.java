package dev.solverkit.core.generation;

import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.RecipeGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Makes inputs from recipes, on one thread. A generator, a validator that runs backwards and the shape of the tests each give one. */
public interface InputMaker extends RecipeGenerator, Closeable {
    /** Opens a maker for one thread of a search that starts at a seed. */
    interface Opener {
        InputMaker open(long firstSeed) throws IOException;
    }

    /** Returns the ways in which this maker can make large inputs. The validators may be asked for the bounds. */
    default List<LargeInputs.Method> large(InputValidators validator) throws IOException {
        return List.of();
    }

    /** Returns this maker, which from now on makes no guess that is likely to be illegal. */
    default InputMaker careful() {
        return this;
    }

    /** Returns the runner whose JVM a plugin's brute force may share. */
    default Optional<Runner> runner() {
        return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
}
