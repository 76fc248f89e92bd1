package dev.solverkit.patterns;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tables to guess at, each made from the rules of its game or count and not from its formula. */
final class Tables {
    static final List<String> NAMES = List.of("A", "B", "C", "D");

    private Tables() {}

    /** Takes the two ends of each range. An input whose answer is null is left out. */
    static List<Observation> sweep(Function<long[], Object> answer, long... ends) {
        List<long[]> points = List.of(new long[0]);
        for (int axis = 0; axis < ends.length / 2; axis++) {
            int at = axis;
            points = points.stream()
                    .flatMap(point -> LongStream.rangeClosed(ends[2 * at], ends[2 * at + 1])
                            .mapToObj(value -> LongStream.concat(LongStream.of(point), LongStream.of(value))
                                    .toArray()))
                    .toList();
        }
        return points.stream()
                .flatMap(point -> Stream.ofNullable(answer.apply(point)).map(found -> Observation.of(found, point)))
                .toList();
    }

    /** Returns the Grundy values of a game. A move passes on the parts that it leaves. */
    static Function<long[], Object> grundy(BiConsumer<long[], Consumer<List<long[]>>> moves) {
        Map<String, Object> known = new HashMap<>();
        return new Function<>() {
            @Override
            public Object apply(long[] position) {
                if (!known.containsKey(Arrays.toString(position))) {
                    BitSet reached = new BitSet();
                    moves.accept(
                            position,
                            parts -> reached.set(parts.stream()
                                    .mapToInt(part -> (int) apply(part))
                                    .reduce(0, (a, b) -> a ^ b)));
                    known.put(Arrays.toString(position), reached.nextClearBit(0));
                }
                return known.get(Arrays.toString(position));
            }
        };
    }

    /** Returns who wins a game whose moves leave one part. */
    static Function<long[], Object> winner(BiConsumer<long[], Consumer<long[]>> moves) {
        return grundy((position, parts) -> moves.accept(position, to -> parts.accept(List.of(to))))
                .andThen(value -> value.equals(0) ? "second" : "first");
    }

    static Guess guess(List<Observation> table, long budget) {
        return new Guesser(budget, share -> {})
                .guess(NAMES.subList(0, table.get(0).values().size()), table);
    }

    static long[] at(long... values) {
        return values;
    }

    static void upTo(long last, LongConsumer each) {
        LongStream.rangeClosed(1, last).forEach(each);
    }
}
