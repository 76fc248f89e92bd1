package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.util.List;

/** Makes any failing input smaller by changing its text. It tries only what the oracle calls legal. */
public final class TextShrinker {
    private interface Pass {
        void run(Reduction search, TokenLines input) throws IOException;
    }

    /** It starts again from the first after any that helped, so it deletes before it lowers. */
    private static final List<Pass> PASSES = List.of(
            TextDeletion::deleteElements,
            TextDeletion::deleteRuns,
            TextDeletion::mergeElements,
            TextLowering::lowerAll,
            TextLowering::lowerEach,
            TextLowering::simplifyLetters,
            TextLowering::changePairs);

    private TextShrinker() {}

    /** If the search has no failing input yet, it first looks for one among the parts of the original. */
    public static Reduction.End shrink(Reduction search, String original) throws IOException {
        return search.run(() -> {
            if (search.best().isEmpty()) {
                TextDeletion.tryWindows(search, TokenLines.of(original));
                TextLowering.tryCaps(search, TokenLines.of(original));
            }
            for (int pass = 0; pass < PASSES.size() && search.best().isPresent(); ) {
                String before = search.best().get();
                PASSES.get(pass).run(search, TokenLines.of(before));
                pass = search.best().get().equals(before) ? pass + 1 : 0;
            }
            return Reduction.End.FINISHED;
        });
    }
}
