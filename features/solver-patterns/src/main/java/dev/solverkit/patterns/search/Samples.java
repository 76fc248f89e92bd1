package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.selection.Dataset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The few inputs on which expressions are compared. There are at most 64, so a set of samples fits in a long. The
 * ordinary samples come first. The tiny inputs come last, and an expression may be undefined on them.
 */
final class Samples {
    private static final int FIRST = 32;
    private static final int MAX_TINY = 8;

    private final Dataset data;
    private final List<Integer> inputs = new ArrayList<>();
    private int ordinary;

    /** Picks samples that are balanced among the answers. A quarter of them are small inputs. */
    Samples(Dataset data) {
        this.data = data;
        List<Integer> candidates = new ArrayList<>(IntStream.range(data.tinyCount(), data.trainingSize())
                .filter(input -> !data.isLarge(input))
                .boxed()
                .toList());
        Random random = new Random(1);
        List<Integer> small = new ArrayList<>(candidates.subList(0, Math.min(candidates.size(), FIRST)));
        Collections.shuffle(small, random);
        Collections.shuffle(candidates, random);
        Map<Long, Deque<Integer>> byAnswer = new LinkedHashMap<>();
        candidates.forEach(input -> byAnswer.computeIfAbsent(data.answer(input), answer -> new ArrayDeque<>())
                .add(input));
        for (Deque<Deque<Integer>> turns = new ArrayDeque<>(byAnswer.values());
                !turns.isEmpty() && ordinary < FIRST * 3 / 4; ) {
            Deque<Integer> next = turns.remove();
            add(next.remove());
            if (!next.isEmpty()) {
                turns.add(next);
            }
        }
        small.stream().limit(FIRST / 4).forEach(this::add);
        IntStream.range(0, Math.min(MAX_TINY, data.tinyCount())).forEach(inputs::add);
    }

    /** Adds an ordinary sample, and tells whether it was new and there was room for it. */
    boolean add(int input) {
        boolean added = size() < Long.SIZE && !inputs.contains(input) && !data.isLarge(input);
        if (added) {
            inputs.add(ordinary++, input);
        }
        return added;
    }

    /** Returns the bit set of the first {@code count} samples, where count is at least 1. */
    static long first(int count) {
        return -1L >>> Long.SIZE - count;
    }

    int size() {
        return inputs.size();
    }

    /** Returns the number of samples that are not tiny. */
    int ordinary() {
        return ordinary;
    }

    /**
     * Returns the bit sets of samples that a rule may be required to fit: all of them, or else all but the tiny ones.
     */
    List<Long> requiredSets() {
        return Stream.of(size(), ordinary).distinct().map(Samples::first).toList();
    }

    long[] answers() {
        return inputs.stream().mapToLong(data::answer).toArray();
    }

    long[] valuesOf(Expression expression) {
        return inputs.stream()
                .mapToLong(input -> expression.at(data.point(input)))
                .toArray();
    }
}
