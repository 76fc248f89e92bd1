package dev.solverkit.patterns;

import static dev.solverkit.patterns.Tables.at;
import static dev.solverkit.patterns.Tables.grundy;
import static dev.solverkit.patterns.Tables.guess;
import static dev.solverkit.patterns.Tables.sweep;
import static dev.solverkit.patterns.Tables.upTo;
import static dev.solverkit.patterns.Tables.winner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.solverkit.patterns.code.JavaMethods;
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
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row names the kind of rule that the strategy must reach within its default budget, and a problem that has it. */
class SearchStrategyTest {
    private static final Function<long[], Object> FIBONACCI_NIM =
            winner((p, to) -> upTo(Math.min(p[0], p[1]), take -> to.accept(at(p[0] - take, Math.min(p[0], 2 * take)))));

    private static final Map<String, Guess> FOUND = new HashMap<>();

    static Stream<Arguments> known() {
        return Stream.of(
                arguments(
                        "condition: Nim",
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
                        "condition: take 1 to B",
                        "second when A % (B + 1) == 0, else first",
                        sweep(
                                winner((p, to) -> upTo(Math.min(p[0], p[1]), take -> to.accept(at(p[0] - take, p[1])))),
                                0,
                                60,
                                1,
                                12)),
                arguments(
                        "condition: take 2i, give i to the other heap",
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
                        "condition: Wythoff's game",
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
                        "positions: Fibonacci Nim",
                        "second when A is one of 2, 3, 5, 8, 13, 21, ... (f(i) = f(i-1) + f(i-2)), else first",
                        sweep(p -> FIBONACCI_NIM.apply(at(p[0], p[0] - 1)), 2, 100)),
                arguments(
                        "expression: take B to C",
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
                        "joined conditions: subtract a divisor",
                        "second when A % 2 == 1 || (!isSquare(A) && bitCount(A) == 1), else first",
                        sweep(
                                winner((p, to) -> LongStream.range(2, p[0])
                                        .filter(d -> p[0] % d == 0)
                                        .forEach(d -> to.accept(at(p[0] - d)))),
                                1,
                                300)),
                arguments(
                        "late period: Kayles",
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
                        "period with a step: Lasker's Nim",
                        "period 4 from A = 1, adding 4 each period: 1 2 4 3",
                        sweep(
                                grundy((p, to) -> {
                                    upTo(p[0], take -> to.accept(List.of(at(p[0] - take))));
                                    upTo(p[0] - 1, part -> to.accept(List.of(at(part), at(p[0] - part))));
                                }),
                                0,
                                60)),
                arguments("expression: Josephus", "2 * (A - highestBit(A)) + 1", sweep(p -> lastOfRing(p[0]), 1, 100)),
                arguments(
                        "polynomial: two peaceful knights",
                        "(A**4 - 9 * A**2 + 24 * A - 16) / 2",
                        sweep(p -> peacefulKnights(p[0]), 1, 15)),
                arguments(
                        "recurrence: tilings of 3 rows",
                        "f(A) = 4 f(A-1) - f(A-2) modulo 1000000007, from f(0) = 1, f(1) = 3",
                        sweep(p -> tilings(2 * p[0]), 0, 40)),
                arguments(
                        "counting: beyond 64 bits",
                        "2**A - 1",
                        sweep(p -> BigInteger.TWO.pow((int) p[0]).subtract(BigInteger.ONE), 0, 80)),
                arguments(
                        "counting: odd inputs only",
                        "3**(A / 2)",
                        sweep(p -> p[0] % 2 == 0 ? null : BigInteger.valueOf(3).pow((int) p[0] / 2), 0, 60)),
                arguments(
                        "polynomial: two variables",
                        "(2 * A**3 + 3 * A * B**2 - 3 * A * B + 10 * A) / 6",
                        sweep(
                                p -> (2 * p[0] * p[0] * p[0] + 3 * p[0] * p[1] * (p[1] - 1) + 10 * p[0]) / 6,
                                1,
                                9,
                                1,
                                9)),
                arguments(
                        "polynomial for each residue",
                        "A**3 + 7 when A % 3 == 0, 5 * A**2 when A % 3 == 1, else 13 * A + 20",
                        sweep(
                                p -> p[0] % 3 == 0
                                        ? p[0] * p[0] * p[0] + 7
                                        : p[0] % 3 == 1 ? 5 * p[0] * p[0] : 13 * p[0] + 20,
                                0,
                                60)),
                arguments(
                        "polynomial: sum of squares",
                        "(2 * A**3 + 3 * A**2 + A) / 6",
                        sweep(
                                p -> LongStream.rangeClosed(1, p[0])
                                        .map(i -> i * i)
                                        .sum(),
                                0,
                                19)),
                arguments(
                        "period of two words",
                        "lost when A % 7 is 0 or 2, else won",
                        sweep(p -> p[0] % 7 == 0 || p[0] % 7 == 2 ? "lost" : "won", 0, 50)),
                arguments(
                        "positions: triangular numbers",
                        "yes when A is one of 0, 1, 3, 6, 10, 15, ... ((i**2 + i) / 2), else no",
                        sweep(
                                p -> LongStream.rangeClosed(0, p[0]).anyMatch(i -> i * (i + 1) == 2 * p[0])
                                        ? "yes"
                                        : "no",
                                0,
                                200)),
                arguments(
                        "three words",
                        "tie when A == B, more when B < A, else less",
                        sweep(p -> p[0] == p[1] ? "tie" : p[0] < p[1] ? "less" : "more", 0, 20, 0, 30)),
                arguments(
                        "exceptions to a condition",
                        "0 when (A + B) % 3 == 0, else 1",
                        sweep(p -> p[0] + p[1] == 1 || (p[0] + p[1]) % 3 == 0 ? 0 : 1, 0, 20, 0, 20)),
                arguments(
                        "counting: Catalan numbers",
                        "binomial(2 * A, A) / (A + 1)",
                        sweep(p -> Counts.trees((int) p[0]), 0, 45)),
                arguments(
                        "polynomial recurrence: derangements",
                        "f(A) = (A - 1) * f(A-1) + (A - 1) * f(A-2), from f(1) = 0, f(2) = 1",
                        sweep(p -> Counts.derangements((int) p[0]), 1, 25)),
                arguments(
                        "counting: a sum of two products",
                        "A! - 2**(A - 1) modulo 1000000007",
                        sweep(p -> Counts.notUnimodal((int) p[0]).mod(Counts.PRIME), 3, 30)),
                arguments(
                        "counting: sorted arrays",
                        "binomial(A + 2 * B - 1, 2 * B) modulo 1000000007",
                        sweep(
                                p -> Counts.risingArrays((int) p[0], 2 * (int) p[1], Counts.PRIME.longValue()),
                                1,
                                25,
                                1,
                                10)),
                arguments(
                        "polynomial recurrence: Motzkin paths",
                        "f(A) = ((2 * A + 1) * f(A-1) + (3 * A - 3) * f(A-2)) / (A + 2) modulo 1000000007, from f(0) = 1, f(1) = 1",
                        sweep(p -> Counts.motzkinPaths((int) p[0]).mod(Counts.PRIME), 0, 40)),
                arguments(
                        "number theory: divide by an odd divisor",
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
                        "cases: take 1, 2 or B",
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
    void theRuleIsTheOneThatAPersonWouldWrite(String problem, String rule, List<Observation> table) {
        assertThat(found(rule, table)).hasToString(rule);
    }

    @Test
    void theJavaOfEachRuleGivesItsTableAndDoesNotOverflow(@TempDir Path folder) throws Exception {
        List<List<Observation>> tables = known().map(known -> ((List<?>) known.get()[2])
                        .stream().map(Observation.class::cast).toList())
                .toList();
        List<String> files = new ArrayList<>();
        List<String> rules = known().map(known -> (String) known.get()[1]).toList();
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

    /** Caches the search, since two tests need each rule. */
    private static Guess found(String rule, List<Observation> table) {
        return FOUND.computeIfAbsent(rule, any -> guess(table, Guesser.DEFAULT_BUDGET));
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
