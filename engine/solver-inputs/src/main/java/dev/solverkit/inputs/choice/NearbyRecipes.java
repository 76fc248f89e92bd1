package dev.solverkit.inputs.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Makes recipes for inputs that differ little from a generated input: the same draws, of which a few are changed. */
public final class NearbyRecipes {
    private static final int MAX_CHANGES = 3;

    /** The first draws are often sizes, which are worth changing however long the input is. */
    private static final int FIRST_DRAWS = 4;

    private NearbyRecipes() {}

    /** Takes an input that has at least one draw. The recipe has its seed, and so gets the same shape. */
    public static Recipe near(Generated input, RandomGenerator random) {
        List<Long> draws = new ArrayList<>(input.draws());
        for (int changes = random.nextInt(1, MAX_CHANGES + 1); changes > 0; changes--) {
            int place = random.nextInt(random.nextInt(4) == 0 ? Math.min(FIRST_DRAWS, draws.size()) : draws.size());
            Range range = input.ranges().get(place);
            long own = draws.get(place);
            long changed = switch (random.nextInt(6)) {
                case 0 -> own < range.high() ? own + 1 : own;
                case 1 -> own > range.low() ? own - 1 : own;
                case 2 -> draws.get(random.nextInt(draws.size()));
                case 3 -> random.nextBoolean() ? range.high() : own / 2;
                case 4 -> (long) (own * random.nextDouble(1, 4));
                default -> range.pick(new SplittableRandom(random.nextLong()), random.nextInt(1, Long.SIZE), 0);
            };
            draws.set(place, range.clamp(changed));
        }
        return Recipe.random(draws, input.seed(), Recipe.FULL_SIZE).allowing(Generated.MAX_DRAWS / 10);
    }
}
