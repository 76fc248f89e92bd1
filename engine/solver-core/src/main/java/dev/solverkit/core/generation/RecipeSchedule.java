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

/** Decides what the generator is asked for, so that small inputs come first and none comes twice. The same seed gives the same order. */
public final class RecipeSchedule {
    private static final int MAX_REMEMBERED = 1_000_000;

    /** A steered generator has run dry after at least so many repeats in a row. */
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

    /** A derived input has draws that must stay small, so the tree, which takes any, is not used for those. */
    RecipeSchedule(long seed, Steering steering, boolean isDerived) {
        firstSeed = seed;
        this.steering = steering;
        random = new SplittableRandom(seed);
        if (isDerived) {
            tree.abandon();
            draws = true;
        }
    }

    /** Has all further inputs drawn from narrow ranges. */
    public void keepSmall() {
        isSmall = true;
    }

    /** Returns up to so many recipes, whose seeds count up. Each must be given to {@link #isNew} before the next batch. */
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

    /** Notes what became of a recipe, and tells whether that is an input which has not come before. */
    boolean isNew(Recipe recipe, Optional<Generated> result) {
        tree.record(recipe.draws(), result);
        boolean isNew = result.map(made -> Reduction.fingerprint(made.input()))
                .filter(print -> seen.size() < MAX_REMEMBERED ? seen.add(print) : !seen.contains(print))
                .isPresent();
        repeats = isNew ? 0 : repeats + 1;
        draws |= result.filter(made -> !made.draws().isEmpty()).isPresent();
        tookEveryChoice &= !isNew;
        return isNew;
    }

    /** Tells whether nothing new has come for so long that one more input, as likely as any other, would have. */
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

    /** Full size comes by the 60th case, which even a slow program reaches. */
    private int bitsFor(long index) {
        if (isSmall && index >= 32) {
            return Math.min(random.nextInt(2, MAX_SMALL_BITS), random.nextInt(2, MAX_SMALL_BITS));
        } else if (index < 60) {
            return (int) (index < 32 ? (index + 3) / 4 : 8 + 2 * (index - 32));
        }
        return random.nextInt(4) == 0 ? random.nextInt(1, 9) : Recipe.FULL_SIZE;
    }
}
