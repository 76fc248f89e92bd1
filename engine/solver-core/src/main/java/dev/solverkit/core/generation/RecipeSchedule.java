package dev.solverkit.core.generation;

import dev.solverkit.core.stress.Steering;
import dev.solverkit.inputs.choice.ChoiceTree;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Decides which recipes the generator gets, so that small inputs come first and no input comes twice. The same seed
 * gives the same order.
 */
public final class RecipeSchedule {
    private static final int MAX_REMEMBERED = 1_000_000;

    /** A steered generator is exhausted after at least this many consecutive repeats. */
    private static final int MIN_REPEATS = 2000;

    private static final int MAX_SMALL_BITS = 10;

    private final long firstSeed;
    private final Steering steering;
    private final SplittableRandom random;
    private final ChoiceTree tree = new ChoiceTree();
    private final Set<Long> seen = new HashSet<>();

    private long asked;
    private long repeats;
    private boolean draws;
    private boolean isSmall;
    private boolean tookEveryChoice;

    /**
     * The choice tree may pick any value for a draw. A derived input has draws that must stay small, so it does not use
     * the tree.
     */
    RecipeSchedule(long seed, Steering steering, boolean isDerived) {
        firstSeed = seed;
        this.steering = steering;
        random = new SplittableRandom(seed);
        if (isDerived) {
            tree.abandon();
            draws = true;
        }
    }

    /** Draws all further inputs from narrow ranges. */
    public void keepSmall() {
        isSmall = true;
    }

    /**
     * Returns up to this many recipes, with consecutive seeds. Each must be given to {@link #isNew} before the next
     * batch.
     */
    List<Recipe> nextBatch(int most) {
        if (tree.isExhausted()) {
            // The seed, the clock or a hash order may still change an input, so the search goes on with further seeds.
            tree.abandon();
            tookEveryChoice = true;
        }
        List<Recipe> batch = new ArrayList<>();
        for (int attempt = 0; attempt < most; attempt++) {
            int bits = bitsFor(asked + batch.size());
            tree.novelPrefix(random, bits)
                    .ifPresent(prefix -> batch.add(Recipe.random(prefix, firstSeed + asked + batch.size(), bits)));
        }
        asked += batch.size();
        return batch;
    }

    /** Records a recipe's result, and tells whether that is an input which has not come before. */
    boolean isNew(Recipe recipe, Optional<Generated> result) {
        tree.record(recipe.draws(), result);
        boolean isNew = isUnseen(result);
        repeats = isNew ? 0 : repeats + 1;
        draws |= result.filter(made -> !made.draws().isEmpty()).isPresent();
        tookEveryChoice &= !isNew;
        return isNew;
    }

    /** Remembers an input that no scheduled recipe has made, and tells whether it has not come before. */
    public boolean isUnseen(Optional<Generated> result) {
        return result.map(made -> Reduction.fingerprint(made.input()))
                .filter(print -> seen.size() < MAX_REMEMBERED ? seen.add(print) : !seen.contains(print))
                .isPresent();
    }

    /**
     * Tells whether so many repeats have come in a row that any remaining input of ordinary probability would have been
     * among them.
     */
    boolean isExhausted() {
        long least = draws ? MIN_REPEATS : seen.size() == 1 ? 30 : 200;
        return repeats > Math.max(least, tookEveryChoice ? 0 : 20L * seen.size());
    }

    /** Returns how many different inputs have come, up to a million. */
    public int distinct() {
        return seen.size();
    }

    long asked() {
        return asked;
    }

    public Steering steering() {
        return draws ? steering : steering.withoutDraws();
    }

    /**
     * Returns how many bits a draw may have. The full size is reached by the 60th case, which even a slow program gets
     * to.
     */
    private int bitsFor(long index) {
        if (isSmall && index >= 32) {
            return Math.min(random.nextInt(2, MAX_SMALL_BITS), random.nextInt(2, MAX_SMALL_BITS));
        } else if (index < 60) {
            return (int) (index < 32 ? (index + 3) / 4 : 8 + 2 * (index - 32));
        }
        return random.nextInt(4) == 0 ? random.nextInt(1, 9) : Recipe.FULL_SIZE;
    }
}
