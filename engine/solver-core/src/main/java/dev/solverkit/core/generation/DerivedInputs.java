package dev.solverkit.core.generation;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.PlannedInputs;
import dev.solverkit.inputs.shape.Leeway;
import dev.solverkit.inputs.shape.Reading;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.UpperBoundSearch;
import dev.solverkit.inputs.shrink.Variations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Makes inputs when there is no generator: by running a validator backwards, by the shape of the tests, or by varying a
 * test. The seed picks which of these makes an input, so a replay gets the same input.
 */
final class DerivedInputs implements InputMaker {
    private static final int TURNS = 8;

    /** The first inputs are never variations of tests, since those are larger than the smallest inputs. */
    private static final int SMALL_FIRST = 16;

    /**
     * What inputs can be made from.
     *
     * @param isChecked whether a validator will see each input, so that a wrong guess does no harm
     */
    record Sources(
            Optional<ValidatorGenerator> validatorGenerator,
            Optional<Shape> shape,
            Variations variations,
            boolean isChecked) {}

    private final Sources sources;
    private final long firstSeed;
    private final Optional<InputMaker> validator;

    private boolean isCareful;

    DerivedInputs(Sources sources, long firstSeed) throws IOException {
        this.sources = sources;
        this.firstSeed = firstSeed;
        validator = sources.validatorGenerator().isPresent()
                ? Optional.of(sources.validatorGenerator().get().open())
                : Optional.empty();
    }

    @Override
    public Optional<Generated> generate(Recipe recipe) throws IOException {
        return make(recipe.salted(firstSeed), recipe.seed() - firstSeed)
                .filter(made -> !made.input().isBlank() && isAllowed(made.input()))
                .map(made -> made.withSeed(recipe.seed()));
    }

    @Override
    public List<LargeInputs.Method> large(InputValidators validators) throws IOException {
        List<LargeInputs.Method> methods = new ArrayList<>();
        if (sources.shape().isPresent() && (sources.isChecked() || validator.isEmpty())) {
            Shape shape = validators.exists()
                    ? UpperBoundSearch.of(sources.shape().get(), validators::accepts)
                    : sources.shape().get();
            if (!validators.exists() && !shape.hasStatedBounds() && !shape.hasAllBounds() && !shape.hasLargeTests()) {
                throw new UsageException("no bounds are known, since no test has a large size", Remedy.STATE_BOUNDS);
            }
            methods.add(new LargeInputs.Method(shape.sizes(), !UpperBoundSearch.hasUnlimitedSize(shape), shape::make));
        }
        if (validator.isPresent()) {
            methods.add(new LargeInputs.Method(
                    sources.validatorGenerator().orElseThrow().plans().sizes(),
                    true,
                    (plan, recipe) ->
                            PlannedInputs.make(validator.get(), plan, recipe).filter(made -> isAllowed(made.input()))));
        }
        return methods;
    }

    @Override
    public InputMaker careful() {
        isCareful = true;
        return this;
    }

    @Override
    public Optional<Runner> runner() {
        return validator.flatMap(InputMaker::runner);
    }

    @Override
    public void close() throws IOException {
        Workers.closeAll(validator.stream().toList());
    }

    private Optional<Generated> make(Recipe recipe, long index) throws IOException {
        int turn = Math.floorMod(index, TURNS);
        if (validator.isPresent() && (sources.shape().isEmpty() || turn % 2 == 0)) {
            return sources.validatorGenerator().orElseThrow().plans().generate(validator.get(), recipe);
        } else if (sources.shape().isEmpty() || (turn == TURNS - 1 && index > SMALL_FIRST)) {
            return sources.variations()
                    .generate(recipe)
                    .filter(made -> sources.isChecked() || sources.shape().isEmpty() || isNearTheTests(made.input()));
        }
        Shape shape = sources.shape().get();
        Leeway leeway = isCareful && !sources.isChecked() && !shape.hasAllBounds()
                ? Leeway.CAREFUL
                : Leeway.at(index, sources.isChecked(), new SplittableRandom(recipe.seed()).split());
        return shape.generate(recipe, leeway)
                .filter(made -> sources.isChecked()
                        || shape.read(made.input())
                                .filter(reading -> reading.isPlausible(leeway))
                                .isPresent());
    }

    /** A random change knows nothing of the shape, so it is kept only if it raises slight doubts at most. */
    private boolean isNearTheTests(String input) {
        Shape shape = sources.shape().orElseThrow();
        return shape.read(input)
                .filter(reading -> reading.addsOnlySlightDoubtsTo(Reading.NONE) && !shape.hasStrayEmptyLine(input))
                .isPresent();
    }

    /** An input has to keep stated bounds. With no validator, it also needs the layout of the tests. */
    private boolean isAllowed(String input) {
        return sources.shape()
                .filter(shape -> shape.hasStatedBounds() || !sources.isChecked())
                .map(shape -> shape.read(input).isPresent())
                .orElse(true);
    }
}
