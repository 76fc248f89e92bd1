package dev.solverkit.core.stress;

import dev.solverkit.inputs.choice.ChoiceTree;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputSource;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Decides what the generator is asked for, so that small inputs come first and none comes twice. The same seed gives the same order. */
final class Inputs {
    private static final int MAX_REMEMBERED = 1_000_000;

    /** So many inputs are made again, under other seeds, before we claim that there are no more. */
    private static final int PROBES = 100;

    /** Their seeds lie so far apart that they meet several hash seeds. */
    private static final int PROBE_STRIDE = 41;

    private static final int MAX_SMALL_BITS = 10;

    private final long firstSeed;
    private final Steering steering;
    private final SplittableRandom random;
    private final ChoiceTree tree = new ChoiceTree();
    private final Set<Long> seen = new HashSet<>();
    private final List<Generated> probes = new ArrayList<>();
    private long asked;
    private long repeats;
    private boolean draws;
    private boolean isSmall;

    /** A derived input has draws that must stay small, so the tree, which takes any, is not used for those. */
    Inputs(long seed, Steering steering, boolean isDerived) {
        firstSeed = seed;
        this.steering = steering;
        random = new SplittableRandom(seed);
        if (isDerived) {
            tree.abandon();
            draws = true;
        }
    }

    /** Has all further inputs drawn from narrow ranges. */
    void keepSmall() {
        isSmall = true;
    }

    /** Returns up to so many recipes, whose seeds count up. Each must be given to {@link #isNew} before the next batch. */
    List<Recipe> nextBatch(int most) {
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
        if (isNew && result.orElseThrow().input().length() < 10_000 && (probes.size() < PROBES || asked % 16 == 0)) {
            probes.add(0, result.orElseThrow());
            probes.subList(Math.min(PROBES, probes.size()), probes.size()).clear();
        }
        return isNew;
    }

    /**
     * Tells whether the generator has no other input. That holds only if nothing but its draws decides what it prints, so
     * there must be no doubt of that, and the probes must agree. Otherwise the search goes on with further seeds.
     */
    boolean isExhausted(InputSource generator) throws IOException {
        if (tree.isExhausted() && steering.doubt().isPresent()) {
            tree.abandon();
        }
        for (int probe = 0; probe < PROBES && tree.isExhausted(); probe++) {
            Optional<Generated> earlier =
                    probes.isEmpty() ? Optional.empty() : Optional.of(probes.get(probe % probes.size()));
            if (earlier.isEmpty()
                    || !generator
                            .generate(Recipe.replay(
                                    earlier.get().draws(), firstSeed + asked + (long) PROBE_STRIDE * probe))
                            .map(Generated::input)
                            .equals(earlier.map(Generated::input))) {
                tree.abandon();
            }
        }
        return tree.isExhausted();
    }

    /** Tells whether nothing new has come for so long that one more input, as likely as any other, would have. */
    boolean hasRunDry() {
        return repeats > Math.max(draws ? 2000 : seen.size() == 1 ? 30 : 200, 20L * seen.size());
    }

    /** Returns how many different inputs have come, up to a million. */
    int distinct() {
        return seen.size();
    }

    long asked() {
        return asked;
    }

    Steering steering() {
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
