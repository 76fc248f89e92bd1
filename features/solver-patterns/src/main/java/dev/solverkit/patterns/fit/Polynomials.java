package dev.solverkit.patterns.fit;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Residues;
import dev.solverkit.patterns.rule.Series;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits polynomials with rational coefficients, by exact elimination. */
final class Polynomials {
    private static final int MAX_DEGREE = 10;
    private static final int MAX_MONOMIALS = 70;
    private static final int SPARE_POINTS = 2;

    private static final long PRIME = Residues.STAND_IN;

    private Polynomials() {}

    /**
     * Returns the polynomial of least degree through the points, if there are more points than it takes to determine
     * it.
     *
     * @param points the values of the variables, each point followed by its answer
     * @param variables the expression for each variable
     */
    static Optional<Expression> fit(List<long[]> points, List<Expression> variables) {
        List<long[]> mixed = new ArrayList<>(points);
        Collections.shuffle(mixed, new Random(1));
        List<int[]> monomials = new ArrayList<>();
        for (int degree = 0; degree <= MAX_DEGREE; degree++) {
            addMonomials(new int[variables.size()], 0, degree, monomials);
            if (monomials.size() > Math.min(MAX_MONOMIALS, points.size() - SPARE_POINTS)) {
                break;
            }
            List<long[]> some = mixed.subList(0, Math.min(mixed.size(), 2 * monomials.size() + 20));
            Optional<BigInteger[]> solution = Optional.of(some)
                    .filter(any -> mayFit(some, monomials))
                    .flatMap(any -> echelon(some, monomials))
                    .map(rows -> solution(rows, monomials.size()));
            if (solution.isPresent()) {
                return solution.filter(all -> Stream.of(all).allMatch(number -> number.bitLength() < Long.SIZE - 1))
                        .map(all -> expression(all, monomials, variables));
            }
        }
        return Optional.empty();
    }

    /** Returns a rule with one polynomial for each residue of the index. */
    static Optional<Expression> fit(Series series, int modulus) {
        Expression rule = null;
        for (int residue = modulus - 1; residue >= 0; residue--) {
            List<long[]> points = new ArrayList<>();
            for (int at = Math.floorMod(residue - series.first(), modulus);
                    at < series.terms().length && points.size() < 100;
                    at += modulus) {
                points.add(new long[] {series.first() + at, series.terms()[at]});
            }
            Optional<Expression> own =
                    differencesVanish(points) ? fit(points, List.of(series.index())) : Optional.empty();
            if (own.isEmpty()) {
                return own;
            }
            Expression rest = Expression.of(
                    series.first() < 0 ? Operator.FLOOR_MOD : Operator.REMAINDER,
                    series.index(),
                    Expression.of(modulus));
            rule = rule == null
                    ? own.get()
                    : Expression.of(
                            Operator.IF, Expression.of(Operator.EQUAL, rest, Expression.of(residue)), own.get(), rule);
        }
        return Optional.ofNullable(rule);
    }

    /**
     * A quick filter: the repeated differences of a polynomial vanish. Overflow is harmless, as they also vanish modulo
     * 2^64.
     */
    private static boolean differencesVanish(List<long[]> points) {
        long[] terms = points.stream()
                .limit(MAX_DEGREE + 2)
                .mapToLong(point -> point[1])
                .toArray();
        for (int left = terms.length - 1; left > 0; left--) {
            for (int at = 0; at < left; at++) {
                terms[at] -= terms[at + 1];
            }
        }
        return terms.length > 0 && terms[0] == 0;
    }

    private static void addMonomials(int[] powers, int variable, int degreeLeft, List<int[]> monomials) {
        if (variable == powers.length - 1) {
            powers[variable] = degreeLeft;
            monomials.add(powers.clone());
            return;
        }
        for (int power = 0; power <= degreeLeft; power++) {
            powers[variable] = power;
            addMonomials(powers, variable + 1, degreeLeft - power, monomials);
        }
    }

    /** A quick filter: solves the system modulo a prime, where numbers stay small. O(points · monomials²) time. */
    private static boolean mayFit(List<long[]> points, List<int[]> monomials) {
        int count = monomials.size();
        long[][] byPivot = new long[count][];
        for (long[] point : points) {
            long[] row = new long[count + 1];
            Arrays.setAll(
                    row,
                    column -> column == count
                            ? Math.floorMod(point[point.length - 1], PRIME)
                            : residueOf(monomials.get(column), point));
            int pivot = 0;
            for (; pivot < count && (row[pivot] == 0 || byPivot[pivot] != null); pivot++) {
                long factor = row[pivot];
                for (int at = pivot; factor != 0 && at <= count; at++) {
                    row[at] = (row[at] * byPivot[pivot][pivot] - byPivot[pivot][at] * factor) % PRIME;
                }
            }
            if (pivot < count) {
                byPivot[pivot] = row;
            } else if (row[count] != 0) {
                return false;
            }
        }
        return true;
    }

    private static long residueOf(int[] powers, long[] point) {
        long product = 1;
        for (int variable = 0; variable < powers.length; variable++) {
            for (int times = 0; times < powers[variable]; times++) {
                product = product * (point[variable] % PRIME) % PRIME;
            }
        }
        return product;
    }

    /** Returns the reduced row echelon form as rows keyed by pivot column, or empty if the system has no solution. */
    private static Optional<Map<Integer, BigInteger[]>> echelon(List<long[]> points, List<int[]> monomials) {
        int count = monomials.size();
        NavigableMap<Integer, BigInteger[]> byPivot = new TreeMap<>();
        for (long[] point : points) {
            BigInteger[] row = new BigInteger[count + 1];
            Arrays.setAll(
                    row,
                    column -> column == count
                            ? BigInteger.valueOf(point[point.length - 1])
                            : valueOf(monomials.get(column), point));
            byPivot.forEach((column, other) -> eliminate(row, column, other));
            int pivot = IntStream.rangeClosed(0, count)
                    .filter(column -> row[column].signum() != 0)
                    .findFirst()
                    .orElse(-1);
            if (pivot == count) {
                return Optional.empty();
            } else if (pivot >= 0) {
                byPivot.values().forEach(other -> eliminate(other, pivot, row));
                byPivot.put(pivot, row);
            }
        }
        return Optional.of(byPivot);
    }

    /** Returns the coefficients' numerators, followed by their common denominator. An undetermined coefficient is 0. */
    private static BigInteger[] solution(Map<Integer, BigInteger[]> byPivot, int count) {
        BigInteger[] solution = new BigInteger[count + 1];
        Arrays.fill(solution, BigInteger.ZERO);
        solution[count] = BigInteger.ONE;
        byPivot.forEach((column, row) -> solution[count] = solution[count].multiply(row[column].abs()));
        byPivot.forEach((column, row) ->
                solution[column] = row[count].multiply(solution[count]).divide(row[column]));
        reduce(solution);
        return solution;
    }

    private static BigInteger valueOf(int[] powers, long[] point) {
        BigInteger product = BigInteger.ONE;
        for (int variable = 0; variable < powers.length; variable++) {
            product = product.multiply(BigInteger.valueOf(point[variable]).pow(powers[variable]));
        }
        return product;
    }

    private static void eliminate(BigInteger[] row, int column, BigInteger[] other) {
        BigInteger factor = row[column];
        if (factor.signum() != 0) {
            Arrays.setAll(row, at -> row[at].multiply(other[column]).subtract(other[at].multiply(factor)));
            reduce(row);
        }
    }

    private static void reduce(BigInteger[] row) {
        BigInteger divisor =
                Stream.of(row).reduce(BigInteger.ZERO, BigInteger::gcd).max(BigInteger.ONE);
        Arrays.setAll(row, at -> row[at].divide(divisor));
    }

    /** Writes a solution as an expression, the highest powers first. */
    private static Expression expression(BigInteger[] solution, List<int[]> monomials, List<Expression> variables) {
        Expression sum = null;
        for (int index = monomials.size() - 1; index >= 0; index--) {
            long factor = solution[index].longValue();
            if (factor != 0) {
                sum = sum == null
                        ? term(factor, monomials.get(index), variables)
                        : Expression.of(
                                factor > 0 ? Operator.ADD : Operator.SUBTRACT,
                                sum,
                                term(Math.abs(factor), monomials.get(index), variables));
            }
        }
        long denominator = solution[monomials.size()].longValue();
        return sum == null
                ? Expression.of(0)
                : denominator == 1 ? sum : Expression.of(Operator.DIVIDE, sum, Expression.of(denominator));
    }

    private static Expression term(long factor, int[] powers, List<Expression> variables) {
        Stream<Expression> raised = IntStream.range(0, powers.length)
                .filter(variable -> powers[variable] > 0)
                .mapToObj(variable -> powers[variable] == 1
                        ? variables.get(variable)
                        : Expression.of(Operator.POWER, variables.get(variable), Expression.of(powers[variable])));
        return Stream.concat(factor == 1 ? Stream.empty() : Stream.of(Expression.of(factor)), raised)
                .reduce((one, other) -> Expression.of(Operator.MULTIPLY, one, other))
                .orElse(Expression.of(1));
    }
}
