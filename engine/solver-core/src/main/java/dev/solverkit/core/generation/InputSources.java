package dev.solverkit.core.generation;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.resolve.ProblemFiles;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.validation.BuiltValidator;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.Variations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the best source of inputs that a problem has. */
public final class InputSources {
    /** How many inputs a validator makes to show their shape. */
    private static final int EXAMPLES = 30;

    private InputSources() {}

    /**
     * Picks a generator, or else stated bounds, or else a validator that runs backwards, or else the statement or the shape of the tests. A
     * package's own generators take turns with the last three, or replace them if no validator can check their inputs.
     *
     * @param ignoresLineBreaks whether every program that gets the inputs ignores line breaks. A solver's reads do not
     *     show where the lines end
     */
    public static InputSource best(
            ProblemFiles files, InputGroup group, BuiltProblem problem, boolean ignoresLineBreaks) throws IOException {
        Optional<Program> named = files.problem().helpers().generator();
        if (named.isPresent()) {
            BuiltGenerator built = BuiltGenerator.of(named.get(), problem);
            return new InputSource(
                    InputOrigin.GENERATOR,
                    built.helper().name(),
                    List.of(),
                    built.steering(),
                    Optional.empty(),
                    group.hasValidator() ? InputLegality.VALIDATED : InputLegality.GIVEN,
                    seed -> new ProgramGenerator(built, seed, problem.scratch().newFolder()));
        }
        group.requireALegalTest(problem.scratch());
        List<String> skipped = new ArrayList<>();
        JuryGenerators jury = JuryGenerators.build(
                files.problem().helpers().bounds().isPresent()
                        ? List.of()
                        : files.jury().generators(),
                group,
                problem,
                skipped);
        if (!jury.isEmpty() && !group.hasValidator()) {
            return new InputSource(
                            InputOrigin.GENERATOR,
                            "the package's generators",
                            List.of("the inputs come from " + jury.describe()),
                            new Steering(Optional.of("a package's generator gets only its seed")),
                            Optional.empty(),
                            InputLegality.GIVEN,
                            seed -> jury.open(Optional.empty()))
                    .with(skipped);
        }
        InputSource derived = derived(files, group, problem, ignoresLineBreaks).with(skipped);
        return jury.isEmpty() ? derived : derived.beside(jury);
    }

    private static InputSource derived(
            ProblemFiles files, InputGroup group, BuiltProblem problem, boolean ignoresLineBreaks) throws IOException {
        Advisor advisor = problem.builder().toolchain().advisor();
        Helpers helpers = files.problem().helpers();
        SampleShape samples = SampleShape.of(group.named(), helpers);
        Optional<Shape> shape = samples.shape();
        if (helpers.bounds().isEmpty()) {
            for (BuiltValidator validator : group.validators()) {
                Optional<ValidatorGenerator> backwards = ValidatorGenerator.of(validator, problem);
                if (backwards.isPresent()) {
                    return withShape(backwards.get(), shape, group, problem);
                }
            }
            Optional<InputSource> reads = group.hasValidator() || samples.isOfStatement()
                    ? Optional.empty()
                    : ofBoundedReads(files, group.knownLegal(), shape, problem, ignoresLineBreaks);
            if (reads.isPresent()) {
                return reads.get();
            }
        }
        if (group.inputs().isEmpty()) {
            throw new UsageException(whyNoInputs(group, files.subject().plugin()), Remedy.GIVE_INPUTS);
        }
        if (shape.isEmpty() && !group.hasValidator()) {
            return InputSource.changedSamples(group, advisor).with(samples.notes());
        }
        InputLegality legality = group.hasValidator()
                ? InputLegality.validated(shape)
                : InputLegality.of(shape.orElseThrow(), group.knownLegal(), advisor);
        return InputSource.guessed(group.texts(), shape, "the samples", legality)
                .with(samples.notes());
    }

    /**
     * Also works out a shape from the tests and from the validator's own inputs. A shape can make a tree, which random
     * draws almost never form.
     */
    private static InputSource withShape(
            ValidatorGenerator validatorGenerator, Optional<Shape> ofTests, InputGroup group, BuiltProblem problem)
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
        Optional<Shape> shape = Shape.of(examples).or(() -> ofTests);
        return ofValidator(
                validatorGenerator,
                new DerivedInputs.Sources(Optional.of(validatorGenerator), shape, new Variations(examples), true),
                InputLegality.VALIDATED);
    }

    /**
     * Runs the reads of the reference or of the problem's solver backwards, if all of those have bounds. Reads show neither where lines
     * end nor that edges form a tree. Where that matters, the tests' shape has to fit the inputs too.
     */
    private static Optional<InputSource> ofBoundedReads(
            ProblemFiles files,
            List<String> tests,
            Optional<Shape> shape,
            BuiltProblem problem,
            boolean ignoresLineBreaks)
            throws IOException {
        Advisor advisor = problem.builder().toolchain().advisor();
        boolean needsShape =
                shape.filter(found -> !ignoresLineBreaks || found.hasTree()).isPresent();
        // The shape's own inputs are checked only by reads that run on them. A brute force need not have the reads of
        // solve.
        Optional<PluginSolver> reference = files.problem()
                .helpers()
                .reference()
                .flatMap(program -> program instanceof Program.Plugin method
                                && (!needsShape
                                        || method.task() == Task.SOLVE
                                        || method.solver().isGame())
                        ? Optional.of(method.solver())
                        : Optional.empty());
        Optional<PluginSolver> own =
                needsShape ? files.subject().own() : files.subject().plugin().map(PluginProblem::definition);
        for (PluginSolver solver :
                Stream.concat(own.stream(), reference.stream()).distinct().toList()) {
            Optional<ValidatorGenerator> reads = ValidatorGenerator.of(solver, problem);
            if (reads.isPresent() && needsShape) {
                return Optional.of(ofValidator(
                        reads.get(),
                        new DerivedInputs.Sources(reads, shape, new Variations(tests), false),
                        InputLegality.withBoundedReads(shape.orElseThrow(), tests, advisor)));
            } else if (reads.isPresent()) {
                return Optional.of(ofValidator(
                        reads.get(),
                        new DerivedInputs.Sources(reads, Optional.empty(), new Variations(List.of()), false),
                        files.subject().isSolver()
                                ? InputLegality.READ_BY_SOLVER
                                : InputLegality.guessed(
                                        solver.id()
                                                + " reads these numbers, but the line breaks between them are guessed",
                                        tests,
                                        advisor)));
            }
        }
        return Optional.empty();
    }

    private static InputSource ofValidator(
            ValidatorGenerator validatorGenerator, DerivedInputs.Sources sources, InputLegality legality) {
        String note = "the inputs come from " + validatorGenerator.name() + ", run backwards";
        return new InputSource(
                InputOrigin.VALIDATOR,
                validatorGenerator.name(),
                List.of(note),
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
