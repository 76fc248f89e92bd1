package dev.solverkit.patterns.search;

import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.rule.Expression;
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
 * The few inputs on which expressions are told apart. They are at most 64, so that a set of them is a long. The tiny ones come
 * last, and an expression may be undefined there.
 */
final class Samples {
    private static final int FIRST = 32;
    private static final int MAX_TINY = 8;

    private final Data data;
    private final List<Integer> inputs = new ArrayList<>();
    private int ordinary;

    /** They are balanced between the answers, and a quarter are small. */
    Samples(Data data) {
        this.data = data;
        List<Integer> candidates = new ArrayList<>(IntStream.range(data.tiny(), data.smaller())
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
        IntStream.range(0, Math.min(MAX_TINY, data.tiny())).forEach(inputs::add);
    }

    /** Adds an input that is not tiny, and tells whether it was new and there was room. */
    boolean add(int input) {
        boolean added = size() < Long.SIZE && !inputs.contains(input) && !data.isLarge(input);
        if (added) {
            inputs.add(ordinary++, input);
        }
        return added;
    }

    /** Returns the set of the first so many samples, of which there is at least one. */
    static long first(int count) {
        return -1L >>> Long.SIZE - count;
    }

    int size() {
        return inputs.size();
    }

    /** Returns how many are not tiny. */
    int ordinary() {
        return ordinary;
    }

    /** Returns the samples that a rule must fit: first all, and then all but the tiny. */
    List<Long> demands() {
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
