package dev.solverkit.core.stress;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.PlannedInputs;
import dev.solverkit.inputs.shape.Ceilings;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.Variations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Makes inputs where there is no generator. Its ways take turns by the seed, so a replay takes the same one. */
final class Deriver implements Maker {
    private static final int TURNS = 8;

    /** So many of the first inputs are not made from tests, which are not the smallest. */
    private static final int SMALL_FIRST = 16;

    /**
     * What inputs can be made from.
     *
     * @param isChecked whether a validator will see each input, so that a wrong guess does no harm
     */
    record Ways(Optional<Reversal> reversal, Optional<Shape> shape, Variations variations, boolean isChecked) {}

    private final Ways ways;
    private final long firstSeed;
    private final Optional<Reversal.Opened> validator;

    Deriver(Ways ways, long firstSeed) throws IOException {
        this.ways = ways;
        this.firstSeed = firstSeed;
        validator = ways.reversal().isPresent()
                ? Optional.of(ways.reversal().get().opener().open())
                : Optional.empty();
    }

    @Override
    public Optional<Generated> generate(Recipe recipe) throws IOException {
        return make(recipe.salted(firstSeed), recipe.seed() - firstSeed)
                .filter(made -> !made.input().isBlank())
                .map(made -> made.withSeed(recipe.seed()));
    }

    @Override
    public List<LargeInputs.Method> large(Validator judge) throws IOException {
        List<LargeInputs.Method> methods = new ArrayList<>();
        if (ways.shape().isPresent()) {
            if (!judge.exists() && !ways.shape().get().hasLargeTests()) {
                throw new UsageException("no bounds are known, since no test has a large size", Remedy.STATE_BOUNDS);
            }
            Shape shape = judge.exists()
                    ? Ceilings.of(ways.shape().get(), judge::accepts)
                    : ways.shape().get().asSeen();
            methods.add(new LargeInputs.Method(shape.sizes(), shape::make));
        }
        if (validator.isPresent()) {
            methods.add(new LargeInputs.Method(
                    ways.reversal().orElseThrow().backwards().sizes(),
                    (plan, recipe) -> PlannedInputs.make(validator.get().source(), plan, recipe)));
        }
        return methods;
    }

    @Override
    public Optional<Runner> runner() {
        return validator.flatMap(Reversal.Opened::process).flatMap(Generator::runner);
    }

    @Override
    public void close() throws IOException {
        Workers.closeAll(validator.stream().toList());
    }

    private Optional<Generated> make(Recipe recipe, long index) throws IOException {
        int turn = Math.floorMod(index, TURNS);
        if (validator.isPresent() && (ways.shape().isEmpty() || turn % 2 == 0)) {
            return ways.reversal()
                    .orElseThrow()
                    .backwards()
                    .generate(validator.get().source(), recipe);
        } else if (ways.shape().isEmpty() || (turn == TURNS - 1 && index > SMALL_FIRST)) {
            return ways.variations()
                    .generate(recipe)
                    .filter(made -> ways.isChecked()
                            || ways.shape()
                                    .filter(shape -> shape.fits(made.input()) && !shape.hasStrayEmptyLine(made.input()))
                                    .isPresent());
        }
        Shape shape = ways.shape().get();
        return (ways.isChecked() && turn > 3 ? shape.loosened(new SplittableRandom(~recipe.seed())) : shape)
                .generate(recipe);
    }
}
