package dev.solverkit.inputs.reads;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecipeGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Generates inputs by running a validator backwards: each of its reads draws a value. Such a validator is an {@link
 * RecipeGenerator} that first calls {@link ReadPlan#read}, and that returns a blank input if it rejects what it drew.
 *
 * @param sizes the bit set of the sites that decide how long an input is, and so must be kept small
 */
public record PlannedInputs(long sizes) {

    private static final int RETRIES = 24;
    private static final int MAX_REDRAWN = 6;
    private static final int SURVEY_CAP = 4;
    private static final int SURVEY_TRIES = 12;

    /**
     * Finds out which of a validator's reads are sizes. A site is not a size if a short legal input can have a large
     * value there. Returns empty if the validator yields no input at all.
     */
    public static Optional<PlannedInputs> survey(RecipeGenerator validator) throws IOException {
        for (long sizes : new long[] {ReadPlan.ALL, 0}) {
            int longest = -1;
            for (int seed = 0, found = 0; seed < SURVEY_TRIES && found < 3; seed++) {
                ValueDistribution style = seed % 2 == 0 ? ValueDistribution.RANDOM : ValueDistribution.HIGH;
                Optional<Generated> made =
                        make(validator, ReadPlan.of(sizes, SURVEY_CAP, style), fresh(seed, ReadPlan.MAX_DRAWS));
                found += made.isPresent() ? 1 : 0;
                longest = Math.max(
                        longest, made.map(input -> input.draws().size()).orElse(-1));
            }
            if (longest >= 0) {
                return Optional.of(new PlannedInputs(keepOnlySizes(validator, sizes, 2 * longest + 8)));
            }
        }
        return Optional.empty();
    }

    /** Generates an input by a random plan. */
    public Optional<Generated> generate(RecipeGenerator validator, Recipe recipe) throws IOException {
        return make(validator, ReadPlan.random(sizes, recipe), recipe.allowing(ReadPlan.MAX_DRAWS));
    }

    /**
     * Generates an input by a plan. After a rejection it redraws the last few values, and every eighth time all of
     * them.
     */
    public static Optional<Generated> make(RecipeGenerator validator, ReadPlan plan, Recipe recipe) throws IOException {
        SplittableRandom random = new SplittableRandom(recipe.seed());
        Recipe next = recipe;
        for (int retry = 0; retry <= RETRIES; retry++) {
            Optional<Generated> made =
                    validator.generate(plan.before(next)).map(found -> withoutPlan(found, recipe.seed()));
            if (made.isEmpty() || !made.get().input().isBlank()) {
                return made;
            }
            List<Long> draws = made.get().draws();
            if (recipe.bits() == 0 || draws.size() > ReadPlan.MAX_DRAWS) {
                break;
            }
            int kept = retry % 8 == 7 ? 0 : Math.max(0, draws.size() - random.nextInt(1, MAX_REDRAWN + 1));
            next = new Recipe(draws.subList(0, kept), random.nextLong(), Math.max(4, recipe.bits()), recipe.limit());
        }
        return Optional.empty();
    }

    private static long keepOnlySizes(RecipeGenerator validator, long sizes, int mostDraws) throws IOException {
        long left = sizes;
        for (int site = 0; site < ReadPlan.SITES; site++) {
            for (int seed = 0; seed < 3 && (left & ReadPlan.bit(site)) != 0; seed++) {
                ReadPlan plan = ReadPlan.of(sizes & ~ReadPlan.bit(site), SURVEY_CAP, ValueDistribution.RANDOM)
                        .with(site, ValueDistribution.HIGH);
                left &= make(validator, plan, fresh(seed, mostDraws)).isPresent() ? ~ReadPlan.bit(site) : ReadPlan.ALL;
            }
        }
        return left;
    }

    private static Recipe fresh(long seed, long limit) {
        return new Recipe(List.of(), seed, Recipe.FULL_SIZE, limit);
    }

    /** Removes the leading draws that encode the plan. */
    private static Generated withoutPlan(Generated made, long seed) {
        int size = made.draws().size();
        int from = Math.min(ReadPlan.DRAWS, size);
        return new Generated(
                made.input(),
                seed,
                made.draws().subList(from, size),
                made.ranges().subList(from, size),
                List.of());
    }
}
