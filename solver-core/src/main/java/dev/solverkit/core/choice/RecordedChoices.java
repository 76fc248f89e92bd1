package dev.solverkit.core.choice;

import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Verifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Follows a {@link Recipe}, and records the draws. */
public final class RecordedChoices implements Choices {
    private static final int MAX_DRAWS = 1_000_000;

    /** Draws grow by a bit after so many, or a generator that draws until it has distinct values would never end. */
    private static final int DRAWS_PER_EXTRA_BIT = 32;

    private final Recipe recipe;
    private final SplittableRandom random;
    private final List<Long> draws = new ArrayList<>();

    private RecordedChoices(Recipe recipe) {
        this.recipe = recipe;
        random = new SplittableRandom(recipe.seed());
    }

    public static Generated generate(Verifiable problem, Recipe recipe) {
        RecordedChoices choices = new RecordedChoices(recipe);
        String input = requireNonNull(problem.generate(choices), "generate returned null");
        return new Generated(input.endsWith("\n") ? input : input + "\n", choices.draws);
    }

    @Override
    public long between(long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException("between needs min <= max, but they are " + min + " and " + max);
        }
        if (draws.size() == MAX_DRAWS) {
            throw new IllegalStateException("a generator may make at most " + MAX_DRAWS + " choices");
        }
        long simplest = Math.max(min, Math.min(0, max));
        long low = min - simplest;
        long high = max - simplest;
        long draw = 0;
        if (draws.size() < recipe.draws().size()) {
            draw = Math.max(low, Math.min(recipe.draws().get(draws.size()), high));
        } else if (recipe.bits() > 0) {
            draw = drawWithin(low, high, recipe.bits() + draws.size() / DRAWS_PER_EXTRA_BIT);
        }
        draws.add(draw);
        return simplest + draw;
    }

    /** Mostly uniform, but a wide range also gives its ends and every order of magnitude, where the bugs are. */
    private long drawWithin(long low, long high, int maxBits) {
        int kind = high > 64 || low < -64 ? random.nextInt(16) : -1;
        int bits = kind == 2 ? Math.min(maxBits, random.nextInt(1, 64)) : maxBits;
        long from = bits >= 63 ? low : Math.max(low, 1 - (1L << bits));
        long to = bits >= 63 ? high : Math.min(high, (1L << bits) - 1);
        if (kind == 0 || kind == 1 || from == to) {
            return kind == 0 ? from : to;
        }
        return to < Long.MAX_VALUE ? random.nextLong(from, to + 1) : random.nextLong(from, to);
    }
}
