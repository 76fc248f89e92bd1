package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputSource;
import java.io.IOException;
import java.util.List;

/** Makes a failing input smaller by changing the draws that generated it, so every input that it tries is legal. */
public final class DrawShrinker {

    private interface Pass {
        void run(Draws draws) throws IOException;
    }

    /** It starts again from the first after any that helped. So it deletes before it lowers: low values may need to be many. */
    private static final List<Pass> PASSES = List.of(
            DrawDeletion::deleteTests,
            DrawDeletion::deleteElements,
            DrawDeletion::concentrate,
            DrawDeletion::deleteRuns,
            DrawLowering::zeroRuns,
            DrawLowering::lowerEach,
            DrawDeletion::dropVertices,
            DrawLowering::changePairs,
            DrawSampling::resample,
            DrawSampling::scanScattered);

    private DrawShrinker() {}

    /** Takes how the search's best input was made. */
    public static Reduction.End shrink(Reduction search, InputSource generator, Generated start) throws IOException {
        Draws draws = new Draws(search, generator, start);
        return search.run(() -> {
            boolean steerable = !start.draws().isEmpty()
                    && draws.replay(start.draws())
                            .filter(again -> again.input().equals(start.input()))
                            .isPresent();
            if (!steerable) {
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
