package dev.solverkit.core.generation;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.resolve.ProblemFiles;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.validation.BuiltValidator;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.Variations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The best source of inputs that a problem has.
 *
 * @param name the source in words, such as "the generator gen.py"
 * @param note what a report says about the source
 * @param shape the shape of the inputs, if one was worked out
 */
public record InputSource(
        InputOrigin origin,
        String name,
        Optional<String> note,
        Steering steering,
        Optional<Shape> shape,
        InputLegality legality,
        InputMaker.Opener opener) {
    /** How many inputs a validator makes to show their shape. */
    private static final int EXAMPLES = 30;

    /**
     * Picks a generator, or else a validator that runs backwards, or else the shape of the tests.
     *
     * @param ignoresLineBreaks whether every program that gets the inputs ignores line breaks. A solver's reads do not
     *     show where the lines end
     */
    public static InputSource of(ProblemFiles files, InputGroup group, BuiltProblem problem, boolean ignoresLineBreaks)
            throws IOException {
        Optional<Program> named = files.problem().helpers().generator();
        if (named.isPresent()) {
            BuiltGenerator built = BuiltGenerator.of(named.get(), problem);
            return new InputSource(
                    InputOrigin.GENERATOR,
                    built.helper().name(),
                    Optional.empty(),
                    built.steering(),
                    Optional.empty(),
                    InputLegality.GIVEN,
                    seed -> new ProgramGenerator(built, seed, problem.scratch().newFolder()));
        }
        group.requireALegalTest(problem.scratch());
        Optional<ValidatorGenerator> validatorGenerator = Optional.empty();
        for (BuiltValidator validator : group.validators()) {
            validatorGenerator =
                    validatorGenerator.isPresent() ? validatorGenerator : ValidatorGenerator.of(validator, problem);
        }
        Optional<PluginProblem> plugin = files.subject().plugin();
        if (group.validators().isEmpty()
                && plugin.isPresent()
                && (ignoresLineBreaks || group.inputs().isEmpty())
                && !Shape.of(group.texts()).map(Shape::hasTree).orElse(false)) {
            // A solver's bounded reads never show that edges must form a tree, so tests with a tree are a better
            // source.
            Optional<ValidatorGenerator> reads =
                    ValidatorGenerator.of(plugin.get().definition(), problem);
            if (reads.isPresent()) {
                InputLegality legality = files.subject().isSolver()
                        ? InputLegality.READ_BY_SOLVER
                        : InputLegality.guessed(
                                "what " + plugin.get().definition().id() + " reads, with guessed line breaks");
                return ofValidator(
                        reads.get(),
                        new DerivedInputs.Sources(reads, Optional.empty(), new Variations(List.of()), false),
                        legality);
            }
        }
        if (validatorGenerator.isPresent()) {
            return withShape(validatorGenerator.get(), group, problem);
        } else if (group.inputs().isEmpty()) {
            throw new UsageException(whyNoInputs(group, plugin), Remedy.GIVE_INPUTS);
        }
        return guessed(group.texts(), "the samples", !group.validators().isEmpty())
                .orElseThrow(() -> new UsageException(
                        "no shape fits all the tests, so no input can be guessed from them", Remedy.GIVE_INPUTS));
    }

    /**
     * Returns a source of inputs that resemble the given inputs, if those have a shape or a validator can reject the
     * illegal ones.
     */
    public static Optional<InputSource> guessed(List<String> inputs, String origin, boolean isChecked) {
        Optional<Shape> shape = Shape.of(inputs);
        DerivedInputs.Sources sources =
                new DerivedInputs.Sources(Optional.empty(), shape, new Variations(inputs), isChecked);
        String note = "the inputs are guessed from " + origin
                + (isChecked
                        ? ", and each has passed the validator"
                        : shape.map(found -> ": " + found.describe()).orElse(""));
        return (isChecked ? Optional.of(InputLegality.GIVEN) : shape.map(InputLegality::of))
                .map(legality -> new InputSource(
                        InputOrigin.TESTS,
                        origin,
                        Optional.of(note),
                        Steering.FULL,
                        shape,
                        legality,
                        seed -> new DerivedInputs(sources, seed)));
    }

    public boolean isDerived() {
        return origin != InputOrigin.GENERATOR;
    }

    /**
     * Also works out a shape from the tests and from the validator's own inputs. A shape can make a tree, which random
     * draws almost never form.
     */
    private static InputSource withShape(ValidatorGenerator validatorGenerator, InputGroup group, BuiltProblem problem)
            throws IOException {
        List<String> examples = new ArrayList<>(group.texts());
        try (InputMaker maker = validatorGenerator.open();
                InputValidators validator = group.openValidators(problem.scratch())) {
            for (int seed = 0; seed < EXAMPLES; seed++) {
                Optional<Generated> made =
                        validatorGenerator.plans().generate(maker, Recipe.random(List.of(), seed, Recipe.FULL_SIZE));
                if (made.isPresent() && validator.accepts(made.get().input())) {
                    examples.add(made.get().input());
                }
            }
        }
        Optional<Shape> shape = Shape.of(examples).or(() -> Shape.of(group.texts()));
        return ofValidator(
                validatorGenerator,
                new DerivedInputs.Sources(Optional.of(validatorGenerator), shape, new Variations(examples), true),
                InputLegality.GIVEN);
    }

    private static InputSource ofValidator(
            ValidatorGenerator validatorGenerator, DerivedInputs.Sources sources, InputLegality legality) {
        String note = "the inputs come from " + validatorGenerator.name() + ", run backwards";
        return new InputSource(
                InputOrigin.VALIDATOR,
                validatorGenerator.name(),
                Optional.of(note),
                Steering.FULL,
                sources.shape(),
                legality,
                seed -> new DerivedInputs(sources, seed));
    }

    private static String whyNoInputs(InputGroup group, Optional<PluginProblem> plugin) {
        if (!group.validators().isEmpty()) {
            return group.validators().get(0).helper().name()
                    + " cannot be run backwards, and there is no test to start from";
        }
        return "there is nothing to make inputs from: no generator, no validator and no test"
                + plugin.map(problem ->
                                ", and " + problem.definition().id() + " reads more than whole numbers with bounds")
                        .orElse("");
    }
}
