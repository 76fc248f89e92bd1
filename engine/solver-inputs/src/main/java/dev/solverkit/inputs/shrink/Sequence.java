package dev.solverkit.inputs.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A guess that an input holds a list of {@code size} elements, together with how to rewrite the input when some are
 * removed. A wrong guess is harmless: it yields illegal inputs, which the validator rejects.
 *
 * @param keeping returns the input with only the elements at the given ascending indexes
 */
record Sequence(int size, Function<int[], TokenLines> keeping) {
    String text(int[] kept) {
        return keeping.apply(kept).text();
    }

    String window(int from, int to) {
        return text(IntStream.range(from, Math.min(to, size)).toArray());
    }

    /** Returns a sequence that applies one more repair to each rewritten input. */
    Sequence then(BiConsumer<TokenLines, int[]> change) {
        return new Sequence(size, kept -> {
            TokenLines tokens = keeping.apply(kept);
            change.accept(tokens, kept);
            return tokens;
        });
    }

    static <T> List<T> pick(List<T> elements, int[] kept) {
        List<T> picked = new ArrayList<>(kept.length);
        for (int index : kept) {
            picked.add(elements.get(index));
        }
        return picked;
    }
}
