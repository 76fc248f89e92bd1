package dev.solverkit.patterns;

import static dev.solverkit.patterns.Tables.at;
import static dev.solverkit.patterns.Tables.guess;
import static dev.solverkit.patterns.Tables.sweep;
import static dev.solverkit.patterns.Tables.upTo;
import static dev.solverkit.patterns.Tables.winner;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuesserTest {
    /** The seeded tests have a small share of the default, to be quick. With -Dbudget they take another. */
    private static final long BUDGET = Long.getLong("budget", Guesser.DEFAULT_BUDGET / 400);

    @Test
    void aModulusThatNoAnswerShowsCanBeGiven() {
        Conjecture found = (Conjecture) guess(sweep(p -> Counts.trees((int) p[0]), 0, 16), 20 * BUDGET);

        assertThat(found.mayLackAModulus()).isTrue();
        for (int last : List.of(16, 40)) {
            BigInteger prime = BigInteger.valueOf(1_000_000_009);
            Guess guess = new Guesser(20 * BUDGET, share -> {})
                    .modulo(prime.longValue())
                    .guess(List.of("A"), sweep(p -> Counts.trees((int) p[0]).mod(prime), 0, last));

            assertThat(guess).hasToString("binomial(2 * A, A) / (A + 1) modulo 1000000009");
            assertThat(((Conjecture) guess).answer(200))
                    .hasValue("" + Counts.trees(200).mod(prime));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "1000000007", "yes"})
    void aModulusThatAnAnswerContradictsIsRefused(String answer) {
        assertThat(new Guesser()
                        .modulo(1_000_000_007)
                        .guess(List.of("A"), sweep(p -> p[0] == 0 ? answer : p[0], 0, 30)))
                .isEqualTo(new Guess.NoResidue(answer));
    }

    @Test
    void theTextOfARuleByCasesShowsWhatItsModulusCovers() {
        Expression n = new Expression.Variable(0);
        Expression factorial = Expression.of(Operator.FACTORIAL, n);
        Expression isSmall = Expression.of(Operator.LESS, n, Expression.of(9));
        Notation notation = new Notation(List.of("N"));

        assertThat(notation.sentence(Expression.of(Operator.IF, isSmall, n, new Count(factorial, 998_244_353))))
                .isEqualTo("N when N < 9, else (N! modulo 998244353)");
        assertThat(notation.sentence(new Count(Expression.of(Operator.IF, isSmall, n, factorial), 998_244_353)))
                .isEqualTo("modulo 998244353: N when N < 9, else N!");
    }

    @Test
    void aStepBeyond64BitsIsTakenWithLargerNumbers() {
        Expression n = new Expression.Variable(0);
        Expression rule = Expression.of(
                Operator.REMAINDER, Expression.of(Operator.MULTIPLY, n, n), Expression.of(Counts.PRIME.longValue()));
        List<long[]> points =
                LongStream.rangeClosed(1, 60).mapToObj(bits -> at(1L << bits)).toList();
        RuleSelector selector = new RuleSelector(Dataset.ofTable(
                points,
                points.stream()
                        .map(p -> "" + BigInteger.valueOf(p[0]).pow(2).mod(Counts.PRIME))
                        .toList()));

        selector.offer(rule);

        assertThat(selector.best()).map(RuleSelector.Fit::rule).hasValue(rule);
    }

    @Test
    void aSmallTriangleOfBinomialsIsCounted() {
        assertThat(guess(
                        sweep(
                                p -> p[1] > p[0]
                                        ? 0
                                        : Counts.risingArrays(
                                                (int) (p[0] - p[1] + 1), (int) p[1], Counts.PRIME.longValue()),
                                0,
                                12,
                                0,
                                12),
                        20 * BUDGET))
                .hasToString("binomial(A, B)");
    }

    @ParameterizedTest
    @ValueSource(ints = {29, 80})
    void largeRandomAnswersGetNoRule(int bits) {
        Random random = new Random(bits);

        assertThat(guess(sweep(p -> new BigInteger(bits, random), 0, 40), 20 * BUDGET))
                .isInstanceOf(Guess.NoRule.class);
        assertThat(guess(sweep(p -> new BigInteger(bits, random), 1, 8, 1, 8), 20 * BUDGET))
                .isInstanceOf(Guess.NoRule.class);
    }

    @Test
    void moreInputsAreAdvisedOnlyWhereTheyCanHelp() {
        Random random = new Random(1);

        assertThat(((Guess.NoRule) guess(sweep(p -> random.nextInt(2), 0, 5, 0, 5), BUDGET)).mayNeedMore())
                .isTrue();
        assertThat(((Guess.NoRule) guess(sweep(p -> random.nextInt(2), 0, 25, 0, 25), BUDGET)).mayNeedMore())
                .isFalse();
    }

    @Test
    void aFewSmallInputsAreListedAsExceptions() {
        Conjecture found =
                (Conjecture) guess(sweep(p -> p[0] == 1 && p[1] == 1 ? 7 : p[0] ^ p[1], 0, 20, 0, 20), BUDGET);

        assertThat(found).hasToString("A ^ B").returns(440, Conjecture::checked).returns(147, Conjecture::heldBack);
        assertThat(found.exceptions()).containsExactly(Observation.of(7, 1, 1));
        assertThat(found.answer(1, 1)).hasValue("7");
    }

    @Test
    void aRuleThatFailsOnTheLargerInputsIsNotReported() {
        assertThat(((Guess.NoRule) guess(sweep(p -> p[0] == 95 ? 0 : p[0] * p[0], 0, 99), BUDGET)).refuted())
                .isPresent();
        assertThat(guess(sweep(p -> p[0], 1, 11), BUDGET)).isEqualTo(new Guess.TooFew(11));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 40, 60, 100, 300, 1000})
    void subtractASquareGetsNoRule(int last) {
        List<Observation> table = sweep(
                winner((p, to) -> upTo((long) Math.sqrt((double) p[0]), root -> to.accept(at(p[0] - root * root)))),
                0,
                last);

        assertThat(guess(table, BUDGET)).isInstanceOf(Guess.NoRule.class);
    }

    @Test
    void randomTablesGetNoRule() {
        assertThat(IntStream.range(0, 200)
                        .parallel()
                        .mapToObj(seed -> {
                            Random random = new Random(seed);
                            int kinds = List.of(2, 3, 5, 10, 1000).get(seed % 5);
                            // Words may be very unevenly common.
                            Function<long[], Object> noise = seed / 5 % 2 == 0
                                    ? p -> random.nextInt(kinds)
                                    : p -> random.nextInt(Math.min(kinds, 8)) == 0 ? "yes" : "no";
                            return guess(
                                    seed / 10 % 2 == 0
                                            ? sweep(noise, 0, 30 + seed)
                                            : sweep(noise, 0, 5 + seed / 10, 1, 8),
                                    BUDGET);
                        })
                        .toList())
                .allMatch(Guess.NoRule.class::isInstance);
    }

    @Test
    void plantedFormulasComeBackAsRulesThatHoldOnTenTimesTheRange() {
        List<String> lost = IntStream.range(0, 200)
                .parallel()
                .mapToObj(GuesserTest::plantAndGuess)
                .flatMap(Optional::stream)
                .toList();

        assertThat(lost).hasSizeLessThanOrEqualTo(20);
    }

    /** Returns a formula or a comparison of 3 to 7 nodes, unless it is found again. */
    private static Optional<String> plantAndGuess(int seed) {
        Random random = new Random(seed * 1_000_003L);
        int variables = 1 + seed % 3;
        long last = List.of(600, 50, 16).get(variables - 1);
        while (true) {
            Expression number =
                    formula(random, variables, seed % 2 == 0 ? 3 + random.nextInt(5) : 2 + random.nextInt(4));
            Expression planted = seed % 2 == 0
                    ? number
                    : Expression.of(
                            random.nextBoolean() ? Operator.EQUAL : Operator.LESS,
                            number,
                            formula(random, variables, 1));
            Function<long[], Object> answer = p -> planted.at(p) == Operator.UNDEFINED
                    ? null
                    : seed % 2 == 0 ? (Object) planted.at(p) : planted.at(p) == 1 ? "yes" : "no";
            List<Observation> table = sweep(
                    answer,
                    LongStream.range(0, 2L * variables)
                            .map(end -> end % 2 == 0 ? 1 : last)
                            .toArray());
            Map<String, Long> counts = table.stream().collect(groupingBy(Observation::answer, Collectors.counting()));
            // A formula that is mostly undefined or nearly constant leaves nothing to find.
            if (table.size() == Math.round(Math.pow((double) last, variables))
                    && Collections.max(counts.values()) < 0.9 * table.size()) {
                Guess guess = guess(table, 10 * BUDGET);
                boolean holds = guess instanceof Conjecture found
                        && Stream.generate(() -> random.longs(variables, 1, 10 * last + 1)
                                        .toArray())
                                .limit(2000)
                                .allMatch(p -> answer.apply(p) == null
                                        || found.answer(p)
                                                .equals(Optional.of(
                                                        answer.apply(p).toString())));
                return holds
                        ? Optional.empty()
                        : Optional.of(new Notation(Tables.NAMES).sentence(planted) + " came back as " + guess + "\n");
            }
        }
    }

    private static Expression formula(Random random, int variables, int nodes) {
        if (nodes == 1) {
            return random.nextInt(3) == 0
                    ? Expression.of(1 + random.nextInt(7))
                    : new Expression.Variable(random.nextInt(variables));
        }
        int arity = nodes == 2 || random.nextInt(5) == 0 ? 1 : 2;
        List<Operator> operators = Operator.SEARCHED.stream()
                .filter(operator -> operator.arity == arity)
                .toList();
        Operator operator = operators.get(random.nextInt(operators.size()));
        int left = arity == 1 ? nodes - 1 : 1 + random.nextInt(nodes - 2);
        return arity == 1
                ? Expression.of(operator, formula(random, variables, left))
                : Expression.of(
                        operator, formula(random, variables, left), formula(random, variables, nodes - 1 - left));
    }
}
