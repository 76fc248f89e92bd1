package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The shrinking passes that search at random or exhaustively, for when no local change helps. */
final class DrawSampling {
    private static final int SAMPLES = 200;
    private static final int SEEDS = 1000;
    private static final int REPEATS = 20;
    private static final int FEW_DRAWS = 6;
    private static final int FULL_SCAN = 2048;

    private DrawSampling() {}

    /** Tries small random inputs, some of which share their first draws with the best input. */
    static void resample(Draws draws) throws IOException {
        for (int sample = 0; sample < SAMPLES; sample++) {
            List<Long> start = draws.values().subList(0, Math.min(draws.size(), sample % 3));
            int bits = 1 + (sample < SAMPLES / 2 ? sample / 3 % 3 : sample / 3 % 6);
            if (draws.keeps(
                    draws.generate(Recipe.random(start, sample + 1, sample % 10 == 9 ? Recipe.FULL_SIZE : bits)))) {
                return;
            }
        }
    }

    /**
     * Tries every lower value of a draw, if the next higher values do not all fail. A wrong formula fails at such
     * scattered points, where bisection does not work.
     */
    static void scanScattered(Draws draws) throws IOException {
        for (int index = 0; index < draws.size() && draws.size() <= FEW_DRAWS; index++) {
            int at = index;
            DrawMapping mapping = DrawMapping.of(draws, at);
            List<Long> base = draws.values();
            long distance = mapping.position() - mapping.origin();
            if (!isThreshold(draws, at, mapping, Long.signum(distance))) {
                for (List<Long> others : List.of(base, Collections.nCopies(base.size(), 0L))) {
                    if (Lowering.scan(
                            Math.min(Math.abs(distance), FULL_SCAN),
                            value -> draws.attempt(Draws.with(
                                    others, at, mapping.drawAt(mapping.origin() + Long.signum(distance) * value))))) {
                        return;
                    }
                }
            }
        }
    }

    /**
     * Tries other seeds, which is all that is possible when the generator's draws cannot be controlled. Only smaller
     * inputs are run.
     */
    static void tryOtherSeeds(Draws draws) throws IOException {
        Set<Long> inputs = new HashSet<>();
        // Stop early if the generator keeps repeating the same few inputs.
        for (int seed = 1; seed <= Math.min(SEEDS, REPEATS * (inputs.size() + 1)); seed++) {
            Optional<Generated> made = draws.generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE));
            made.ifPresent(next -> inputs.add(Reduction.fingerprint(next.input())));
            draws.keeps(made);
        }
    }

    private static boolean isThreshold(Draws draws, int index, DrawMapping mapping, int sign) throws IOException {
        for (long step = 1; step <= 2; step++) {
            Optional<Generated> next =
                    draws.replay(Draws.with(draws.values(), index, mapping.drawAt(mapping.position() + sign * step)));
            if (next.isPresent() && !draws.search().alsoFails(next.get().input())) {
                return false;
            }
        }
        return true;
    }
}
