package dev.solverkit.patterns.counting;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The simple expressions that may be arguments of factorials, binomials and powers. Each list has the cheapest first.
 *
 * @param linear expressions such as {@code N + 2 * M - 1} and {@code N / 2}
 * @param all the linear expressions, and products of two short ones
 */
record Arguments(List<Expression> linear, List<Expression> all) {
    private static final List<Long> FACTORS = List.of(0L, 1L, 2L, -1L, 3L, -2L, 4L);
    private static final int MAX_ADDED = 3;

    /** The cost of an expression such as N + 1. */
    static final int SHORT = 3;

    /**
     * Returns up to {@code most} linear arguments, and as many products. Each varies over the points, and is never
     * negative there.
     */
    static Arguments of(List<Expression.Variable> variables, List<long[]> points, int most) {
        List<List<Long>> choices = List.of(List.of());
        for (int index = 0; index <= variables.size(); index++) {
            List<Long> own = index < variables.size()
                    ? FACTORS.subList(0, variables.size() > 2 ? 4 : FACTORS.size())
                    : LongStream.rangeClosed(-MAX_ADDED, MAX_ADDED).boxed().toList();
            choices = choices.stream()
                    .flatMap(start -> own.stream()
                            .map(next -> Stream.concat(start.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        List<Expression> parts = Stream.<Expression>concat(variables.stream(), Stream.of(Expression.of(1)))
                .toList();
        List<Expression> sums = useful(choices.stream().map(factors -> Expression.sum(factors, parts)), points, most);
        List<Expression> shortest =
                sums.stream().filter(sum -> sum.cost() <= SHORT).toList();
        List<Expression> linear =
                useful(Stream.concat(sums.stream(), shortest.stream().map(Arguments::half)), points, most);
        Stream<Expression> products = shortest.stream()
                .flatMap(one -> shortest.stream().map(other -> Expression.of(Operator.MULTIPLY, one, other)))
                .flatMap(product -> Stream.of(product, half(product)));
        return new Arguments(
                linear,
                useful(Stream.concat(linear.stream(), useful(products, points, most).stream()), points, 2 * most));
    }

    private static Expression half(Expression whole) {
        return Expression.of(Operator.DIVIDE, whole, Expression.of(2));
    }

    private static List<Expression> useful(Stream<Expression> all, List<long[]> points, int most) {
        Set<List<Long>> known = new HashSet<>();
        return all.sorted(Comparator.comparingInt(Expression::cost))
                .filter(next -> {
                    List<Long> values = points.stream().map(next::at).toList();
                    return Collections.min(values) >= 0 && Set.copyOf(values).size() > 1 && known.add(values);
                })
                .limit(most)
                .toList();
    }
}
