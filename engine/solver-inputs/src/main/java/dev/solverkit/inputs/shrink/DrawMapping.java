package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Range;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How one draw maps to a value in the input. A generator seldom prints a draw unchanged: it takes {@code rand() % 100},
 * scales {@code Math.random()}, or adds an offset. The mapping is measured by replaying other draws, so that a pass can
 * work on the printed value.
 *
 * @param position the printed value minus the value that a draw of 0 prints
 * @param step the change in the draw that changes the printed value by 1
 * @param origin the position at which the printed value is nearest to zero
 */
record DrawMapping(long position, double step, long origin) {
    /**
     * Measures the mapping in at most four runs of the generator. Falls back to the identity if no linear mapping fits.
     */
    static DrawMapping of(Draws draws, int index) throws IOException {
        Generated now = draws.best();
        long draw = now.draws().get(index);
        Range range = now.ranges().get(index);
        DrawMapping plain = new DrawMapping(draw, 1, 0);
        boolean fraction = range.low() == 0 && range.size() == 1L << 53;
        Optional<Generated> other =
                draws.replay(Draws.with(now.draws(), index, draw != 0 ? 0 : fraction ? range.high() : 1));
        Optional<long[]> values = other.flatMap(made -> firstDifference(made.input(), now.input()));
        if (values.isEmpty()) {
            return other.isPresent() && other.get().input().equals(now.input()) ? new DrawMapping(0, 1, 0) : plain;
        }
        long atZero = values.get()[draw != 0 ? 0 : 1];
        long position = values.get()[1] - atZero;
        double step = 1;
        if (fraction) {
            List<Long> top = Draws.with(now.draws(), index, range.high());
            long steps = draws.replay(top)
                    .flatMap(made -> firstDifference(made.input(), now.input()))
                    .map(pair -> pair[0] - atZero)
                    .orElse(position);
            step = (double) range.size() / (double) (steps + 1);
        }
        DrawMapping mapping = new DrawMapping(position, step, range.low() == 0 && atZero < 0 ? -atZero : 0);
        boolean fits = step >= 1
                && draws.replay(Draws.with(now.draws(), index, mapping.drawAt(position)))
                        .filter(made -> made.input().equals(now.input()))
                        .isPresent();
        return fits ? mapping : plain;
    }

    /** Returns the draw that prints the largest value, assuming that the generator takes the draw modulo something. */
    static long beforeWrap(Draws draws, int index) throws IOException {
        long high = draws.best().ranges().get(index).high();
        Optional<Generated> top = draws.replay(Draws.with(draws.values(), index, high));
        Optional<Generated> bottom = draws.replay(Draws.with(draws.values(), index, 0));
        return top.flatMap(one -> bottom.flatMap(other -> firstDifference(one.input(), other.input())))
                .map(pair -> high - (pair[0] - pair[1]) - 1)
                .orElse(high);
    }

    long drawAt(long wanted) {
        return step == 1 || wanted == 0 ? wanted : (long) (((double) wanted + 0.5) * step);
    }

    /** Returns the two numbers, or the codes of the two letters, at which two texts first differ. */
    private static Optional<long[]> firstDifference(String left, String right) {
        int at = Arrays.mismatch(left.toCharArray(), right.toCharArray());
        if (at < 0 || at >= Math.min(left.length(), right.length())) {
            return Optional.empty();
        }
        int start = at;
        while (start > 0 && !Character.isWhitespace(left.charAt(start - 1))) {
            start--;
        }
        OptionalLong first = TokenLines.numberAt(left, start);
        OptionalLong second = TokenLines.numberAt(right, start);
        return Optional.of(
                first.isPresent() && second.isPresent()
                        ? new long[] {first.getAsLong(), second.getAsLong()}
                        : new long[] {left.charAt(at), right.charAt(at)});
    }
}
