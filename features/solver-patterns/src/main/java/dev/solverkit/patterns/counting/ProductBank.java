package dev.solverkit.patterns.counting;

import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Residues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The cheapest products of one or two factors, indexed by their scaled values at some points. Of proportional products
 * it keeps only the cheapest. No product is 0 at a point.
 */
final class ProductBank {
    private static final int MAX_SPELLINGS = 4;
    private static final int MAX_COST = 30;
    private static final List<Long> BASES = List.of(2L, 3L, -1L, 4L, 5L, 6L, 7L, 8L, 9L, 10L, 25L, 26L);

    private final List<long[]> points;
    private final Residues residues;
    private final Map<ScaledVector, Product> byValues = new LinkedHashMap<>();
    private final List<Product> products;

    ProductBank(List<Expression.Variable> variables, List<long[]> points, Residues residues, int capacity) {
        this.points = points;
        this.residues = residues;
        Count counting = new Count(Expression.of(1), residues.prime);
        factors(Arguments.of(variables, points, (int) Math.sqrt(capacity / 16.0)))
                .sorted(Comparator.comparingInt(Expression::cost))
                .forEach(factor -> add(counting.with(factor)));
        Map<Integer, List<Product>> byCost = byValues.values().stream().skip(1).collect(groupingBy(Product::cost));
        for (int cost = 2; cost < MAX_COST && byValues.size() < capacity; cost++) {
            for (int ofLeft = 1; 2 * ofLeft <= cost; ofLeft++) {
                for (Product left : byCost.getOrDefault(ofLeft, List.of())) {
                    for (Product right : byValues.size() < capacity
                            ? byCost.getOrDefault(cost - ofLeft, List.of())
                            : List.<Product>of()) {
                        keepIfCheaper(left.times(right, residues));
                        keepIfCheaper(left.times(right.inverse(), residues));
                        keepIfCheaper(right.times(left.inverse(), residues));
                    }
                }
            }
        }
        products = byValues.values().stream()
                .sorted(Comparator.comparingInt(Product::cost))
                .toList();
    }

    /** Returns the products, the cheapest first. The first is the constant 1. */
    List<Product> products() {
        return products;
    }

    Optional<Product> find(ScaledVector values) {
        return Optional.ofNullable(byValues.get(values));
    }

    private void keepIfCheaper(Product product) {
        byValues.merge(product.values(), product, (known, other) -> other.cost() < known.cost() ? other : known);
    }

    private void add(Count factor) {
        long[] values = points.stream().mapToLong(factor::at).toArray();
        if (LongStream.of(values).allMatch(value -> value > 0)) {
            ScaledVector vector = ScaledVector.of(values, residues);
            Product known = byValues.get(vector);
            if (known == null) {
                boolean isOne = byValues.isEmpty();
                byValues.put(
                        vector,
                        new Product(
                                isOne ? List.of() : List.of(new ArrayList<>(List.of(factor.formula))),
                                List.of(),
                                isOne ? 0 : factor.formula.cost(),
                                vector,
                                vector.inverse(residues)));
            } else if (!known.above().isEmpty() && known.above().get(0).size() < MAX_SPELLINGS) {
                known.above().get(0).add(factor.formula);
            }
        }
    }

    private static Stream<Expression> factors(Arguments arguments) {
        List<Expression> linear = arguments.linear();
        List<Expression> shortest = linear.stream()
                .filter(argument -> argument.cost() <= Arguments.SHORT)
                .toList();
        List<Expression> small =
                LongStream.rangeClosed(2, 4).mapToObj(Expression::of).toList();
        List<Expression> bases = BASES.stream().map(Expression::of).toList();
        List<Expression> variables =
                linear.stream().filter(argument -> argument.cost() == 1).toList();
        List<Expression> lessOne = each(
                        Operator.SUBTRACT,
                        each(Operator.POWER, small, variables).toList(),
                        List.of(Expression.of(1)))
                .toList();
        return Stream.of(
                        Stream.of(Expression.of(1)),
                        linear.stream(),
                        linear.stream().map(argument -> Expression.of(Operator.FACTORIAL, argument)),
                        each(Operator.POWER, bases, arguments.all()),
                        each(Operator.POWER, shortest, arguments.all()),
                        each(Operator.POWER, shortest, small),
                        lessOne.stream(),
                        each(Operator.POWER, lessOne, shortest),
                        each(Operator.BINOMIAL, linear, linear),
                        each(Operator.BINOMIAL, arguments.all(), small))
                .flatMap(kind -> kind);
    }

    private static Stream<Expression> each(Operator operator, List<Expression> lefts, List<Expression> rights) {
        return lefts.stream().flatMap(left -> rights.stream().map(right -> Expression.of(operator, left, right)));
    }
}
