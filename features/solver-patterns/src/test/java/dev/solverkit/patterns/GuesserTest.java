package dev.solverkit.patterns;

import static dev.solverkit.patterns.Tables.at;
import static dev.solverkit.patterns.Tables.grundy;
import static dev.solverkit.patterns.Tables.sweep;
import static dev.solverkit.patterns.Tables.upTo;
import static dev.solverkit.patterns.Tables.winner;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.solverkit.patterns.code.JavaMethods;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuesserTest {
    /** The seeded tests have a small share of the default, to be quick. With -Dbudget they take another. */
    private static final long BUDGET = Long.getLong("budget", Guesser.DEFAULT_BUDGET / 400);

    private static final Function<long[], Object> FIBONACCI_NIM =
            winner((p, to) -> upTo(Math.min(p[0], p[1]), take -> to.accept(at(p[0] - take, Math.min(p[0], 2 * take)))));

    private static final Map<String, Guess> FOUND = new HashMap<>();

    static Stream<Arguments> known() {
        return Stream.of(
                arguments(
                        "second when (A ^ B ^ C) == 0, else first",
                        sweep(
                                winner((p, to) -> {
                                    upTo(p[0], take -> to.accept(at(p[0] - take, p[1], p[2])));
                                    upTo(p[1], take -> to.accept(at(p[0], p[1] - take, p[2])));
                                    upTo(p[2], take -> to.accept(at(p[0], p[1], p[2] - take)));
                                }),
                                0,
                                10,
                                0,
                                10,
                                0,
                                10)),
                arguments(
                        "second when A % (B + 1) == 0, else first",
                        sweep(
                                winner((p, to) -> upTo(Math.min(p[0], p[1]), take -> to.accept(at(p[0] - take, p[1])))),
                                0,
                                60,
                                1,
                                12)),
                arguments(
                        "second when abs(A - B) <= 1, else first",
                        sweep(
                                winner((p, to) -> {
                                    upTo(p[0] / 2, i -> to.accept(at(p[0] - 2 * i, p[1] + i)));
                                    upTo(p[1] / 2, i -> to.accept(at(p[0] + i, p[1] - 2 * i)));
                                }),
                                0,
                                25,
                                0,
                                25)),
                arguments(
                        "second when min(A, B) == timesPhi(abs(A - B)), else first",
                        sweep(
                                winner((p, to) -> {
                                    upTo(p[0], take -> to.accept(at(p[0] - take, p[1])));
                                    upTo(p[1], take -> to.accept(at(p[0], p[1] - take)));
                                    upTo(Math.min(p[0], p[1]), take -> to.accept(at(p[0] - take, p[1] - take)));
                                }),
                                0,
                                40,
                                0,
                                40)),
                arguments(
                        "second when A is one of 2, 3, 5, 8, 13, 21, ... (f(i) = f(i-1) + f(i-2)), else first",
                        sweep(p -> FIBONACCI_NIM.apply(at(p[0], p[0] - 1)), 2, 100)),
                arguments(
                        "A % (B + C) / B",
                        sweep(
                                grundy((p, to) -> LongStream.rangeClosed(p[1], Math.min(p[0], p[2]))
                                        .forEach(take -> to.accept(List.of(at(p[0] - take, p[1], p[2]))))),
                                0,
                                40,
                                1,
                                5,
                                5,
                                10)),
                arguments(
                        "second when A % 2 == 1 || (!isSquare(A) && bitCount(A) == 1), else first",
                        sweep(
                                winner((p, to) -> LongStream.range(2, p[0])
                                        .filter(d -> p[0] % d == 0)
                                        .forEach(d -> to.accept(at(p[0] - d)))),
                                1,
                                300)),
                arguments(
                        "period 12 from A = 71: 7 4 1 2 8 1 4 7 2 1 8 2",
                        sweep(
                                grundy((p, to) -> upTo(
                                        Math.min(2, p[0]),
                                        pins -> LongStream.rangeClosed(0, p[0] - pins)
                                                .forEach(
                                                        left -> to.accept(List.of(at(left), at(p[0] - pins - left)))))),
                                0,
                                200)),
                arguments(
                        "period 4 from A = 1, adding 4 each period: 1 2 4 3",
                        sweep(
                                grundy((p, to) -> {
                                    upTo(p[0], take -> to.accept(List.of(at(p[0] - take))));
                                    upTo(p[0] - 1, part -> to.accept(List.of(at(part), at(p[0] - part))));
                                }),
                                0,
                                60)),
                arguments("2 * (A - highestBit(A)) + 1", sweep(p -> lastOfRing(p[0]), 1, 100)),
                arguments("(A**4 - 9 * A**2 + 24 * A - 16) / 2", sweep(p -> peacefulKnights(p[0]), 1, 15)),
                arguments(
                        "f(A) = 4 f(A-1) - f(A-2) modulo 1000000007, from f(0) = 1, f(1) = 3",
                        sweep(p -> tilings(2 * p[0]), 0, 40)),
                arguments("2**A - 1", sweep(p -> BigInteger.TWO.pow((int) p[0]).subtract(BigInteger.ONE), 0, 80)),
                arguments(
                        "3**(A / 2)",
                        sweep(p -> p[0] % 2 == 0 ? null : BigInteger.valueOf(3).pow((int) p[0] / 2), 0, 60)),
                arguments(
                        "(2 * A**3 + 3 * A * B**2 - 3 * A * B + 10 * A) / 6",
                        sweep(
                                p -> (2 * p[0] * p[0] * p[0] + 3 * p[0] * p[1] * (p[1] - 1) + 10 * p[0]) / 6,
                                1,
                                9,
                                1,
                                9)),
                arguments(
                        "A**3 + 7 when A % 3 == 0, 5 * A**2 when A % 3 == 1, else 13 * A + 20",
                        sweep(
                                p -> p[0] % 3 == 0
                                        ? p[0] * p[0] * p[0] + 7
                                        : p[0] % 3 == 1 ? 5 * p[0] * p[0] : 13 * p[0] + 20,
                                0,
                                60)),
                arguments(
                        "(2 * A**3 + 3 * A**2 + A) / 6",
                        sweep(
                                p -> LongStream.rangeClosed(1, p[0])
                                        .map(i -> i * i)
                                        .sum(),
                                0,
                                19)),
                arguments(
                        "lost when A % 7 is 0 or 2, else won",
                        sweep(p -> p[0] % 7 == 0 || p[0] % 7 == 2 ? "lost" : "won", 0, 50)),
                arguments(
                        "yes when A is one of 0, 1, 3, 6, 10, 15, ... ((i**2 + i) / 2), else no",
                        sweep(
                                p -> LongStream.rangeClosed(0, p[0]).anyMatch(i -> i * (i + 1) == 2 * p[0])
                                        ? "yes"
                                        : "no",
                                0,
                                200)),
                arguments(
                        "tie when A == B, more when B < A, else less",
                        sweep(p -> p[0] == p[1] ? "tie" : p[0] < p[1] ? "less" : "more", 0, 20, 0, 30)),
                arguments(
                        "0 when (A + B) % 3 == 0, else 1",
                        sweep(p -> p[0] + p[1] == 1 || (p[0] + p[1]) % 3 == 0 ? 0 : 1, 0, 20, 0, 20)),
                arguments("binomial(2 * A, A) / (A + 1)", sweep(p -> Counts.trees((int) p[0]), 0, 45)),
                arguments(
                        "f(A) = (A - 1) * f(A-1) + (A - 1) * f(A-2), from f(1) = 0, f(2) = 1",
                        sweep(p -> Counts.derangements((int) p[0]), 1, 25)),
                arguments(
                        "A! - 2**(A - 1) modulo 1000000007",
                        sweep(p -> Counts.notUnimodal((int) p[0]).mod(Counts.PRIME), 3, 30)),
                arguments(
                        "binomial(A + 2 * B - 1, 2 * B) modulo 1000000007",
                        sweep(
                                p -> Counts.risingArrays((int) p[0], 2 * (int) p[1], Counts.PRIME.longValue()),
                                1,
                                25,
                                1,
                                10)),
                arguments(
                        "f(A) = ((2 * A + 1) * f(A-1) + (3 * A - 3) * f(A-2)) / (A + 2) modulo 1000000007, from f(0) = 1, f(1) = 1",
                        sweep(p -> Counts.motzkinPaths((int) p[0]).mod(Counts.PRIME), 0, 40)),
                arguments(
                        "second when bitCount(A) == 1 || (A % 2 == 0 && primeFactorCount(A) == 2), else first",
                        sweep(
                                winner((p, to) -> upTo(p[0], d -> {
                                    if (p[0] > 1 && (d == 1 || (d % 2 == 1 && p[0] % d == 0))) {
                                        to.accept(at(d == 1 ? p[0] - 1 : p[0] / d));
                                    }
                                })),
                                1,
                                300)),
                arguments(
                        "if B % 3 == 0: second when (A + 1) % (B + 1) % 3 == 1, else first; otherwise: second when A % 3 == 0, else first",
                        sweep(
                                winner((p, to) -> LongStream.of(1, 2, p[1])
                                        .filter(step -> step <= p[0])
                                        .forEach(step -> to.accept(at(p[0] - step, p[1])))),
                                0,
                                60,
                                3,
                                18)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("known")
    void theRuleIsTheOneThatAPersonWouldWrite(String rule, List<Observation> table) {
        assertThat(found(rule, table)).hasToString(rule);
    }

    @Test
    void theJavaOfEachRuleGivesItsTableAndDoesNotOverflow(@TempDir Path folder) throws Exception {
        List<List<Observation>> tables = known().map(known -> ((List<?>) known.get()[1])
                        .stream().map(Observation.class::cast).toList())
                .toList();
        List<String> files = new ArrayList<>();
        List<String> rules = known().map(known -> (String) known.get()[0]).toList();
        for (List<Observation> table : tables) {
            JavaMethods methods = new JavaMethods(
                    List.of("a", "b", "c").subList(0, table.get(0).values().size()));
            ((Conjecture) found(rules.get(files.size()), table)).addTo(methods, "answer");
            String name = "R" + files.size();
            files.add(Files.writeString(
                            folder.resolve(name + ".java"),
                            methods.imports("") + "class " + name + " {\n" + methods.text() + "}")
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                Stream.concat(Stream.of("-proc:none"), files.stream())
                                        .toArray(String[]::new)))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (int index = 0; index < tables.size(); index++) {
                for (Observation seen : tables.get(index)) {
                    assertThat(call(loader, index, seen)).as("rule %d", index).isEqualTo(seen.answer());
                }
            }
            assertThat(call(loader, 1, Observation.of("", Long.MAX_VALUE, Long.MAX_VALUE)))
                    .isEqualTo("first");
            assertThat(call(loader, 4, Observation.of("", 7540113804746346429L)))
                    .isEqualTo("second");
            assertThat(call(loader, 9, Observation.of("", Long.MAX_VALUE))).isEqualTo("" + Long.MAX_VALUE);
            assertThat(call(loader, 11, Observation.of("", 5000))).isEqualTo("" + tilings(10_000));
            assertThat(call(loader, 21, Observation.of("", 150))).isEqualTo("" + Counts.trees(150));
            assertThat(call(loader, 22, Observation.of("", 300))).isEqualTo("" + Counts.derangements(300));
            assertThat(call(loader, 24, Observation.of("", 1_000_000, 10)))
                    .isEqualTo("" + Counts.risingArrays(1_000_000, 20, Counts.PRIME.longValue()));
            assertThat(call(loader, 25, Observation.of("", 500)))
                    .isEqualTo("" + Counts.motzkinPaths(500).mod(Counts.PRIME));
            assertThat(call(loader, 26, Observation.of("", 2 * 999_999_937L))).isEqualTo("second");
            assertThat(call(loader, 26, Observation.of("", 2 * 999_999_937L * 999_999_929L)))
                    .isEqualTo("first");
        }
    }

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

    /** Two tests ask for each of these. */
    private static Guess found(String rule, List<Observation> table) {
        return FOUND.computeIfAbsent(rule, any -> guess(table, Guesser.DEFAULT_BUDGET));
    }

    private static Guess guess(List<Observation> table, long budget) {
        return new Guesser(budget, share -> {})
                .guess(Tables.NAMES.subList(0, table.get(0).values().size()), table);
    }

    private static String call(ClassLoader loader, int rule, Observation seen) throws ReflectiveOperationException {
        java.lang.reflect.Method answer = loader.loadClass("R" + rule)
                .getDeclaredMethod(
                        "answer",
                        Collections.nCopies(seen.values().size(), BigInteger.class)
                                .toArray(Class<?>[]::new));
        answer.setAccessible(true);
        return answer.invoke(
                        null, seen.values().stream().map(BigInteger::valueOf).toArray())
                .toString();
    }

    private static long lastOfRing(long size) {
        Deque<Long> ring =
                new ArrayDeque<>(LongStream.rangeClosed(1, size).boxed().toList());
        while (ring.size() > 1) {
            ring.add(ring.remove());
            ring.remove();
        }
        return ring.remove();
    }

    private static long peacefulKnights(long side) {
        return LongStream.range(0, side * side)
                .flatMap(one -> LongStream.range(0, one)
                        .filter(other -> Math.abs((one / side - other / side) * (one % side - other % side)) != 2))
                .count();
    }

    /** Counts column by column, by whether the column is flush or has one or two cells sticking out. */
    private static long tilings(long columns) {
        long[] flush = {1, 0};
        long[] ragged = {0, 1};
        for (long column = 0; column < columns; column++) {
            long nextFlush = (flush[0] + 2 * ragged[1]) % 1_000_000_007;
            ragged = at(ragged[1], (flush[1] + ragged[0]) % 1_000_000_007);
            flush = at(flush[1], nextFlush);
        }
        return flush[0];
    }
}
