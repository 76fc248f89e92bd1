package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The shrinking passes that simplify the values of draws and keep their number. */
final class DrawLowering {
    private static final int MAX_PAIRED = 40;
    private static final int NEAR = 6;

    private DrawLowering() {}

    /** Sets runs of draws to zero, the longest first. */
    static void zeroRuns(Draws draws) throws IOException {
        for (int length = draws.size() / 2; length >= 2; length /= 2) {
            for (int to = draws.size(); to - length > 0; to = Math.min(to - length, draws.size())) {
                List<Long> zeroed = new ArrayList<>(draws.values());
                Collections.fill(zeroed.subList(to - length, to), 0L);
                draws.attempt(zeroed);
            }
        }
    }

    /** Moves each printed value towards zero: first alone, and then together with the draws that equal it. */
    static void lowerEach(Draws draws) throws IOException {
        for (int index = 0; index < draws.size(); index++) {
            DrawMapping mapping = DrawMapping.of(draws, index);
            draws.attempt(Draws.with(draws.values(), index, mapping.drawAt(mapping.position())));
            lower(draws, index, List.of(index));
        }
        for (int index = 0; index < draws.size(); index++) {
            List<Long> values = draws.values();
            Long value = values.get(index);
            List<Integer> equal = IntStream.range(index, values.size())
                    .filter(other -> values.get(other).equals(value))
                    .boxed()
                    .toList();
            if (value != 0 && equal.size() > 1 && index - values.indexOf(value) <= 2) {
                lower(draws, index, equal);
            }
        }
    }

    /**
     * Changes two draws at once, for failures that depend on both: swaps them, swaps two values everywhere, or moves an
     * amount from one draw to the other.
     */
    static void changePairs(Draws draws) throws IOException {
        for (int first = 0; first < draws.size() && draws.size() <= MAX_PAIRED; first++) {
            for (int second = first + 1; second < Math.min(draws.size(), first + 1 + NEAR); second++) {
                List<Long> values = draws.values();
                if (!draws.attempt(
                        Draws.with(Draws.with(values, first, values.get(second)), second, values.get(first)))) {
                    moveAmount(draws, first, second, -1);
                    moveAmount(draws, first, second, 1);
                    moveAmount(draws, second, first, 1);
                }
            }
            for (long lower = 0;
                    first < draws.size()
                            && lower < Math.min(NEAR, draws.values().get(first));
                    lower++) {
                for (int from : new int[] {first, 1, 2}) {
                    swapValues(draws, from, first, lower);
                }
            }
        }
    }

    private static void lower(Draws draws, int index, List<Integer> together) throws IOException {
        if (index >= draws.size()) {
            return;
        }
        List<Long> base = draws.values();
        DrawMapping mapping = DrawMapping.of(draws, index);
        long distance = mapping.position() - mapping.origin();
        // A negative number is longer than its absolute value, so the positive side is tried first.
        for (long sign : distance < 0 ? new long[] {1, -1} : new long[] {1}) {
            long size = distance == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(distance);
            Lowering.Attempt attempt = value -> {
                List<Long> changed = new ArrayList<>(base);
                together.stream()
                        .filter(other -> other < base.size())
                        .forEach(other -> changed.set(other, mapping.drawAt(mapping.origin() + sign * value)));
                return draws.attempt(changed);
            };
            if (sign * distance < 0 && !attempt.keeps(size)) {
                continue;
            }
            Lowering.below(size, attempt);
            if (!draws.values().equals(base)) {
                return;
            }
        }
    }

    /** Lowers one draw, and adds the same amount to another or, with a direction of -1, subtracts it. */
    private static void moveAmount(Draws draws, int from, int to, int direction) throws IOException {
        if (Math.max(from, to) < draws.size()) {
            List<Long> base = draws.values();
            DrawMapping giver = DrawMapping.of(draws, from);
            DrawMapping taker = DrawMapping.of(draws, to);
            Lowering.Attempt attempt = left -> draws.attempt(Draws.with(
                    Draws.with(base, from, giver.drawAt(left)),
                    to,
                    taker.drawAt(taker.position() + direction * (giver.position() - left))));
            // Most pairs are unrelated. Trying the largest and the smallest move shows that cheaply.
            if (giver.position() > 0 && !attempt.keeps(0) && attempt.keeps(giver.position() - 1)) {
                Lowering.below(giver.position() - 1, attempt);
            }
        }
    }

    private static void swapValues(Draws draws, int from, int index, long other) throws IOException {
        List<Long> swapped = new ArrayList<>(draws.values());
        if (Math.max(from, index) < swapped.size()) {
            long own = swapped.get(index);
            swapped.subList(from, swapped.size())
                    .replaceAll(value -> value == own ? other : value == other ? own : value);
            draws.attempt(swapped);
        }
    }
}
