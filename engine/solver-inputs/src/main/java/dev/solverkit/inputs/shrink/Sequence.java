package dev.solverkit.inputs.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A guess that an input holds so many elements of one kind, and at what else must change when some are left out. A wrong
 * guess only makes illegal inputs.
 *
 * @param keeping gives the input with only some of the elements, by their ascending indexes
 */
record Sequence(int size, Function<int[], TokenLines> keeping) {
    String text(int[] kept) {
        return keeping.apply(kept).text();
    }

    String window(int from, int to) {
        return text(IntStream.range(from, Math.min(to, size)).toArray());
    }

    /** Returns the same, with a further change to each input. */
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
