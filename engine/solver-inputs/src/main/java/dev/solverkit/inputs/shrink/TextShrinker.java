package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.util.List;

/** Shrinks any failing input by editing its text. Only candidates that the oracle calls legal are judged. */
public final class TextShrinker {
    private interface Pass {
        void run(Reduction search, TokenLines input) throws IOException;
    }

    /**
     * The passes, in order. After any success the shrinker restarts from the first, so deletion comes before lowering.
     */
    private static final List<Pass> PASSES = List.of(
            TextDeletion::deleteElements,
            TextDeletion::deleteRuns,
            TextDeletion::mergeElements,
            TextLowering::lowerAll,
            TextLowering::lowerEach,
            TextLowering::simplifyLetters,
            TextLowering::changePairs);

    private TextShrinker() {}

    /**
     * Shrinks until no pass helps or the budget is spent. If {@code search} has no failing input yet, this first looks
     * for one among the parts of {@code original}.
     */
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
