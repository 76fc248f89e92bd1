package dev.solverkit.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.solverkit.patterns.arrays.FeatureSet;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.code.JavaMethods;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ArrayRulesTest {
    private static final Signature ARRAY = new Signature(List.of("n"), List.of(new Signature.Sequence("a", false)));
    private static final Signature STRING = new Signature(List.of("n"), List.of(new Signature.Sequence("s", true)));

    private static List<Signature.Instance> instances(
            long seed, int count, int longest, long least, long greatest, Function<long[], Object> answer) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.longs(
                                1 + random.nextInt(longest),
                                least,
                                least + 1 + random.nextInt((int) (greatest - least + 1)))
                        .boxed()
                        .toList())
                .distinct()
                .limit(count)
                .map(array -> new Signature.Instance(
                        List.of((long) array.size()),
                        List.of(array),
                        answer.apply(array.stream().mapToLong(Long::longValue).toArray())
                                .toString()))
                .toList();
    }

    private static void takeFromAHeap(long[] heaps, Consumer<long[]> to) {
        IntStream.range(0, heaps.length)
                .forEach(heap -> LongStream.range(0, heaps[heap]).forEach(left -> {
                    long[] next = heaps.clone();
                    next[heap] = left;
                    to.accept(LongStream.of(next).sorted().toArray());
                }));
    }

    static Stream<Arguments> games() {
        return Stream.of(
                arguments("second when xor(a) == 0, else first", 1, Tables.winner(ArrayRulesTest::takeFromAHeap)),
                arguments(
                        "second when (max(a) == 1 ? n % 2 == 1 : xor(a) == 0), else first",
                        1,
                        Tables.winner((heaps, to) -> takeFromAHeap(heaps, next -> {
                            if (LongStream.of(next).sum() > 0) {
                                to.accept(next);
                            }
                        }))),
                arguments(
                        "second when xor(a[1::2]) == 0, else first",
                        0,
                        Tables.winner((stairs, to) -> IntStream.range(1, stairs.length)
                                .forEach(stair -> Tables.upTo(stairs[stair], coins -> {
                                    long[] next = stairs.clone();
                                    next[stair] -= coins;
                                    next[stair - 1] += coins;
                                    next[0] = 0;
                                    to.accept(next);
                                })))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("games")
    void theRuleOfAGameOnHeapsIsTheKnownOne(String rule, int least, Function<long[], Object> winner) {
        assertThat(new Guesser().guess(ARRAY, instances(1, 500, 6 + least, least, 3 + 2L * least, winner)))
                .hasToString(rule);
    }

    @Test
    void randomAnswersToArraysAndStringsGetNoRule() {
        assertThat(IntStream.range(0, 24).parallel().mapToObj(seed -> {
                    Random random = new Random(seed);
                    int kinds = List.of(2, 3, 10).get(seed % 3);
                    Function<long[], Object> noise = seed / 3 % 2 == 0
                            ? array -> random.nextInt(kinds)
                            : array -> random.nextInt(kinds) == 0 ? "yes" : "no";
                    boolean isString = seed / 6 % 2 == 0;
                    return new Guesser(Guesser.DEFAULT_BUDGET / 400, share -> {})
                            .guess(
                                    isString ? STRING : ARRAY,
                                    instances(seed, 30 + 8 * seed, 7, isString ? 'a' : 0, isString ? 'c' : 9, noise));
                }))
                .allMatch(Guess.NoRule.class::isInstance);
    }

    @Test
    void aRuleThatIsFoundOnThreeLettersHoldsForAll() {
        Function<long[], Object> answer =
                text -> (text[0] == text[text.length - 1]) == (text.length % 2 == 0) ? "yes" : "no";

        Conjecture found = (Conjecture) new Guesser().guess(STRING, instances(1, 300, 8, 'a', 'c', answer));

        assertThat(instances(2, 300, 20, 'a', 'z', answer))
                .allMatch(other -> found.answer(other).equals(Optional.of(other.answer())));
    }

    @Test
    void theJavaOfEachFeatureGivesItsValue(@TempDir Path folder) throws Exception {
        List<Signature.Instance> instances = instances(2, 60, 9, 1, 12, array -> "");
        FeatureSet features = new FeatureSet(ARRAY, instances);
        JavaMethods methods = new JavaMethods(List.of("n"), List.of("a"));
        features.variables()
                .forEach(variable -> methods.add(
                        "value" + variable.index(),
                        new JavaMethods.Rule(variable, features.features, Map.of(), true, "")));
        Path source = Files.writeString(
                folder.resolve("All.java"), methods.imports("") + "class All {\n" + methods.text() + "}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            List<String> names = features.names();
            for (Signature.Instance instance : instances.subList(0, 10)) {
                long[] values = features.valuesOf(instance);
                long[] array = instance.sequences().get(0).stream()
                        .mapToLong(Long::longValue)
                        .toArray();
                for (int index = 0; index < values.length; index++) {
                    java.lang.reflect.Method method =
                            loader.loadClass("All").getDeclaredMethod("value" + index, BigInteger.class, long[].class);
                    method.setAccessible(true);
                    assertThat(method.invoke(null, BigInteger.valueOf(array.length), array))
                            .as(names.get(index))
                            .hasToString("" + values[index]);
                }
            }
        }
    }

    @Test
    void theCleverFeaturesAgreeWithTheirDefinitions() {
        List<Signature.Instance> instances = instances(3, 300, 9, 0, 5, array -> "");
        FeatureSet features = new FeatureSet(ARRAY, instances);

        List<String> names = features.names();
        for (Signature.Instance instance : instances) {
            List<Long> array = instance.sequences().get(0);
            long[] values = features.valuesOf(instance);
            ToLongFunction<String> value = name -> values[names.indexOf(name)];
            assertThat(value.applyAsLong("inversions(a)"))
                    .isEqualTo(IntStream.range(0, array.size())
                            .mapToLong(at -> array.stream()
                                    .limit(at)
                                    .filter(before -> before > array.get(at))
                                    .count())
                            .sum());
            assertThat(value.applyAsLong("mex(a)"))
                    .isEqualTo(LongStream.range(0, 99)
                            .filter(number -> !array.contains(number))
                            .min()
                            .orElseThrow());
            assertThat(value.applyAsLong("mostOften(a)"))
                    .isEqualTo(array.stream()
                            .mapToLong(element -> Collections.frequency(array, element))
                            .max()
                            .orElseThrow());
            assertThat(value.applyAsLong("distinct(a)"))
                    .isEqualTo(Set.copyOf(array).size());
        }
    }
}
