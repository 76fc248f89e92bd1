package dev.solverkit.core.stress;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.layout.PluginProblem;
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
 * @param name for messages, such as "the generator gen.py"
 * @param note what a report says of it, or an empty string
 * @param shape that of the inputs, if one was worked out
 */
record Provision(
        InputOrigin origin,
        String name,
        String note,
        Steering steering,
        Optional<Shape> shape,
        Standing standing,
        Opener opener) {
    /** So many inputs of a validator show their shape. */
    private static final int EXAMPLES = 30;

    interface Opener {
        Maker open(long firstSeed) throws IOException;
    }

    /**
     * Takes a generator, or else a validator that runs backwards, or else the tests.
     *
     * @param readsTokens whether no program that gets the inputs cares where their lines end, which a solver's reads do not say
     */
    static Provision of(Material material, InputGroup group, BuiltProblem problem, boolean readsTokens)
            throws IOException {
        Optional<Program> named = material.problem().helpers().generator();
        if (named.isPresent()) {
            BuiltGenerator built = BuiltGenerator.of(named.get(), problem);
            return new Provision(
                    InputOrigin.GENERATOR,
                    built.helper().name(),
                    "",
                    built.steering(),
                    Optional.empty(),
                    Standing.GIVEN,
                    seed -> new Generator(built, seed, problem.scratch().newFolder()));
        }
        group.requireALegalTest(problem.scratch());
        Optional<Reversal> reversal = Optional.empty();
        for (BuiltValidator validator : group.validators()) {
            reversal = reversal.isPresent() ? reversal : Reversal.of(validator, problem);
        }
        Optional<PluginProblem> plugin = material.subject().plugin();
        if (group.validators().isEmpty()
                && plugin.isPresent()
                && (readsTokens || group.inputs().isEmpty())
                && !Shape.of(group.texts()).map(Shape::hasTree).orElse(false)) {
            // Bounds alone never say that edges make a tree.
            Optional<Reversal> reads = Reversal.of(plugin.get().definition(), problem);
            if (reads.isPresent()) {
                Standing standing = material.subject().isSolver()
                        ? new Standing("", Optional.empty(), true)
                        : new Standing(
                                "what " + plugin.get().definition().id() + " reads, with guessed line breaks",
                                Optional.empty(),
                                false);
                return reversed(
                        reads.get(),
                        new Deriver.Ways(reads, Optional.empty(), new Variations(List.of()), false),
                        standing);
            }
        }
        if (reversal.isPresent()) {
            return backwards(reversal.get(), group, problem);
        } else if (group.inputs().isEmpty()) {
            throw new UsageException(lack(group, plugin), Remedy.GIVE_INPUTS);
        }
        return guessed(group.texts(), "the samples", !group.validators().isEmpty())
                .orElseThrow(() -> new UsageException(
                        "no shape fits all the tests, so no input can be guessed from them", Remedy.GIVE_INPUTS));
    }

    /** Returns one that makes inputs like some others, if they have a shape or a validator can sort out what is made. */
    static Optional<Provision> guessed(List<String> inputs, String whence, boolean isChecked) {
        Optional<Shape> shape = Shape.of(inputs);
        Deriver.Ways ways = new Deriver.Ways(Optional.empty(), shape, new Variations(inputs), isChecked);
        String note = "the inputs are guessed from " + whence
                + (isChecked
                        ? ", and each has passed the validator"
                        : shape.map(found -> ": " + found.words()).orElse(""));
        return (isChecked ? Optional.of(Standing.GIVEN) : shape.map(Standing::of))
                .map(standing -> new Provision(
                        InputOrigin.TESTS,
                        whence,
                        note,
                        Steering.FULL,
                        shape,
                        standing,
                        seed -> new Deriver(ways, seed)));
    }

    boolean isDerived() {
        return origin != InputOrigin.GENERATOR;
    }

    /** A validator's own inputs add to what the tests show of the shape, which makes the trees that chance does not. */
    private static Provision backwards(Reversal reversal, InputGroup group, BuiltProblem problem) throws IOException {
        List<String> examples = new ArrayList<>(group.texts());
        try (Reversal.Opened opened = reversal.opener().open();
                Validator validator =
                        new Validator(group.validators(), problem.scratch().newFolder())) {
            for (int seed = 0; seed < EXAMPLES; seed++) {
                Optional<Generated> made = reversal.backwards()
                        .generate(opened.source(), Recipe.random(List.of(), seed, Recipe.FULL_SIZE));
                if (made.isPresent() && validator.accepts(made.get().input())) {
                    examples.add(made.get().input());
                }
            }
        }
        Optional<Shape> shape = Shape.of(examples).or(() -> Shape.of(group.texts()));
        return reversed(
                reversal,
                new Deriver.Ways(Optional.of(reversal), shape, new Variations(examples), true),
                Standing.GIVEN);
    }

    private static Provision reversed(Reversal reversal, Deriver.Ways ways, Standing standing) {
        String note = "the inputs come from " + reversal.name() + ", run backwards";
        return new Provision(
                InputOrigin.VALIDATOR,
                reversal.name(),
                note,
                Steering.FULL,
                ways.shape(),
                standing,
                seed -> new Deriver(ways, seed));
    }

    private static String lack(InputGroup group, Optional<PluginProblem> plugin) {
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
