package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.RecipeGenerator;
import java.io.IOException;
import java.util.List;

/**
 * Shrinks a failing input by changing the draws that generated it. Every candidate comes from the generator, so it is
 * legal.
 */
public final class DrawShrinker {

    private interface Pass {
        void run(Draws draws) throws IOException;
    }

    /**
     * The passes, in order. After any success the shrinker restarts from the first. Deletion comes before lowering,
     * because a failure may need many elements once their values are low.
     */
    private static final List<Pass> PASSES = List.of(
            DrawDeletion::deleteTests,
            DrawDeletion::deleteElements,
            DrawDeletion::maximizeValues,
            DrawDeletion::deleteRuns,
            DrawLowering::zeroRuns,
            DrawLowering::lowerEach,
            DrawDeletion::dropVertices,
            DrawLowering::changePairs,
            DrawSampling::resample,
            DrawSampling::scanScattered);

    private DrawShrinker() {}

    /**
     * Shrinks until no pass helps or the budget is spent. The result is {@code search.best()}.
     *
     * @param start the generated form of the search's current best input
     */
    public static Reduction.End shrink(Reduction search, RecipeGenerator generator, Generated start)
            throws IOException {
        Draws draws = new Draws(search, generator, start);
        return search.run(() -> {
            boolean isReproducible = !start.draws().isEmpty()
                    && draws.replay(start.draws())
                            .filter(again -> again.input().equals(start.input()))
                            .isPresent();
            if (!isReproducible) {
                DrawSampling.tryOtherSeeds(draws);
                return Reduction.End.OUT_OF_SEEDS;
            }
            draws.attempt(List.of());
            for (int pass = 0; pass < PASSES.size(); ) {
                Generated before = draws.best();
                PASSES.get(pass).run(draws);
                pass = draws.best().equals(before) ? pass + 1 : 0;
            }
            return Reduction.End.FINISHED;
        });
    }
}
