package dev.solverkit.patterns.rule;

import static dev.solverkit.patterns.rule.BigMath.big;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BigMathTest {
    private static final long PRIME = 998_244_353;

    static Stream<Arguments> unaryOperators() {
        Map<Operator, UnaryOperator<BigInteger>> all = Map.of(
                Operator.BIT_COUNT, BigMath::bitCount,
                Operator.HIGHEST_BIT, BigMath::highestBit,
                Operator.LOWEST_BIT, BigMath::lowestBit,
                Operator.LOG2, BigMath::log2,
                Operator.TIMES_PHI, BigMath::timesPhi,
                Operator.ODD_PART, BigMath::oddPart,
                Operator.IS_PRIME, BigMath::isPrime,
                Operator.IS_SQUARE, BigMath::isSquare,
                Operator.PRIME_FACTORS, BigMath::primeFactorCount,
                Operator.DISTINCT_PRIMES, BigMath::distinctPrimeCount);
        return all.entrySet().stream().map(entry -> arguments(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unaryOperators")
    void aWrittenSolverComputesWhatTheSearchDid(Operator operator, UnaryOperator<BigInteger> written) {
        assertThat(LongStream.rangeClosed(1, 300))
                .allMatch(a -> written.apply(big(a)).equals(big(operator.apply(a, 0))));
    }

    @Test
    void divisorsAgreeWithTryingEach() {
        assertThat(LongStream.rangeClosed(1, 500))
                .allMatch(a -> BigMath.divisorCount(big(a))
                        .equals(big(LongStream.rangeClosed(1, a)
                                .filter(divisor -> a % divisor == 0)
                                .count())));
    }

    @ParameterizedTest
    @CsvSource({
        "a large prime, 1000000000000000003, 1",
        "the square of a prime, 999999874000003969, 2",
        "two primes, 999999866000004473, 1 1",
        "the cube of a prime, 1000009000027000027, 3",
        "the largest long, 9223372036854775807, 2 1 1 1 1 1"
    })
    void numbersOf64BitsAreFactored(String kind, long number, String exponents) {
        assertThat(BigMath.exponents(number).mapToObj(String::valueOf)).containsExactly(exponents.split(" "));
    }

    @Test
    void binomialsFollowPascalsRuleAlsoBeyondTheTableOfFactorials() {
        for (long n : new long[] {1, 2, 30, 10_000_002, Long.MAX_VALUE}) {
            for (long k = -1; k <= 32; k++) {
                BigInteger expected =
                        BigMath.binomial(big(n - 1), big(k - 1)).add(BigMath.binomial(big(n - 1), big(k)));
                assertThat(BigMath.binomial(big(n), big(k))).isEqualTo(expected);
                assertThat(BigMath.binomialModulo(big(n), big(k), PRIME).mod(big(PRIME)))
                        .isEqualTo(expected.mod(big(PRIME)));
            }
        }
    }

    @Test
    void recurrencesAgreeWithComputingEachTerm() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            long[] factors = random.longs(1 + round % 4, -3, 4).toArray();
            long[] first = random.longs(factors.length, -9, 10).toArray();
            long[][] polynomials = LongStream.concat(
                            LongStream.concat(LongStream.of(1), LongStream.of(factors)), LongStream.of(0))
                    .mapToObj(constant -> new long[] {constant})
                    .toArray(long[][]::new);
            List<BigInteger> terms =
                    new ArrayList<>(LongStream.of(first).mapToObj(BigMath::big).toList());
            for (int index = first.length; index < 40; index++) {
                BigInteger term = BigInteger.ZERO;
                for (int back = 1; back <= factors.length; back++) {
                    term = term.add(terms.get(index - back).multiply(big(factors[back - 1])));
                }
                terms.add(term);
                assertThat(List.of(
                                BigMath.recurrence(big(index), first, factors, 0),
                                BigMath.exactTerm(big(index), 0, first, polynomials)))
                        .containsOnly(term);
                assertThat(List.of(
                                BigMath.recurrence(big(index), first, factors, PRIME),
                                BigMath.termModulo(big(index), 0, first, polynomials, PRIME)
                                        .mod(big(PRIME))))
                        .containsOnly(term.mod(big(PRIME)));
            }
        }
    }

    @Test
    void aPolynomialDivisorGivesTheCatalanNumbers() {
        long[][] polynomials = {{1, 1}, {-2, 4}, {}};
        BigInteger expected =
                BigMath.factorial(big(200)).divide(BigMath.factorial(big(100)).multiply(BigMath.factorial(big(101))));

        assertThat(BigMath.exactTerm(big(100), 0, new long[] {1}, polynomials)).isEqualTo(expected);
        assertThat(BigMath.termModulo(big(100), 0, new long[] {1}, polynomials, PRIME)
                        .mod(big(PRIME)))
                .isEqualTo(expected.mod(big(PRIME)));
    }

    @Test
    void periodsSequencesAndPowersHandleNegativeAndHugeArguments() {
        assertThat(BigMath.cycle(big(-1), "a\tb", "c")).isEqualTo("c");
        assertThat(BigMath.floorDiv(big(-7), big(2))).isEqualTo(big(-4));
        assertThat(BigMath.power(big(-1), big(Long.MAX_VALUE))).isEqualTo(big(-1));
        assertThat(BigMath.power(big(3), big(4))).isEqualTo(big(81));
        assertThat(LongStream.range(0, 30).filter(value -> BigMath.isTerm(big(value), 1, index -> index.pow(2))))
                .containsExactly(1L, 4L, 9L, 16L, 25L);
    }

    @Test
    void whatIsUndefinedOrTooLargeIsRefused() {
        List<Runnable> calls = List.of(
                () -> BigMath.divideExactly(big(7), big(2)),
                () -> BigMath.log2(big(0)),
                () -> BigMath.exponents(0),
                () -> BigMath.power(big(2), big(Long.MAX_VALUE)),
                () -> BigMath.powerModulo(big(2), big(-1), PRIME),
                () -> BigMath.factorial(big(-1)),
                () -> BigMath.factorial(big(2_000_000)),
                () -> BigMath.factorialModulo(big(10_000_001), PRIME),
                () -> BigMath.recurrence(big(-1), new long[] {1}, new long[] {2}, 0),
                () -> BigMath.recurrence(big(Long.MAX_VALUE), new long[] {1}, new long[] {2}, 0));

        calls.forEach(call -> assertThatThrownBy(call::run).isInstanceOf(ArithmeticException.class));
    }
}
