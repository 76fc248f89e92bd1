package dev.solverkit.inputs.shrink;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Choices;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DrawShrinkerTest {
    /** How a generator gets a number between two bounds. */
    enum Idiom {
        RANDINT,
        RAND_MODULO,
        MATH_RANDOM;

        Choices over(Choices draws) {
            return switch (this) {
                case RANDINT -> draws;
                case RAND_MODULO -> (min, max) -> min + draws.between(0, Integer.MAX_VALUE) % (max - min + 1);
                case MATH_RANDOM ->
                    (min, max) ->
                            min + (long) ((double) draws.between(0, (1L << 53) - 1) / (1L << 53) * (max - min + 1));
            };
        }
    }

    static Stream<Arguments> bugs() {
        return Bug.all().stream().flatMap(bug -> Stream.of(Idiom.values()).map(idiom -> Arguments.of(bug, idiom)));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void atLeast19Of20SeedsReachTheMinimum(Bug bug, Idiom idiom) throws IOException {
        Function<Choices, String> generator = choices -> bug.generator().apply(idiom.over(choices));
        List<String> results = new ArrayList<>();
        for (int seed = 1; seed <= 20; seed++) {
            ShrinkFixture lab = ShrinkFixture.failing(bug::isLegal, bug::failsOn);
            results.add(lab.shrinkDraws(generator, ShrinkFixture.firstFailure(generator, bug::failsOn, seed)));
        }
        assertThat(results).filteredOn(result -> !result.equals(bug.minimum())).hasSizeLessThan(2);
    }

    @Test
    void oneValueIsShrunkToTheLeastThatFailsHoweverScatteredTheFailures() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            NavigableSet<Long> failing =
                    new TreeSet<>(random.longs(5, 0, 2000).boxed().toList());

            assertThat(shrink(List.of(failing.last()), values -> failing.contains(values.get(0))))
                    .isEqualTo("" + failing.first());
        }
    }

    @Test
    void aThresholdIsFoundExactlyAnywhereInTheRange() throws IOException {
        for (long threshold : new Random(1).longs(20, 1, Long.MAX_VALUE).toArray()) {
            assertThat(shrink(List.of(7L, Long.MAX_VALUE), values -> values.get(1) >= threshold))
                    .isEqualTo("0 " + threshold);
        }
    }

    @Test
    void valuesThatOnlyFailTogetherShrinkTogether() throws IOException {
        assertThat(shrink(
                        List.of(987_654L, 987_654L),
                        values -> values.get(0).equals(values.get(1)) && values.get(0) >= 5000))
                .isEqualTo("5000 5000");
    }

    @Test
    void aBudgetOfAttemptsEndsItInTheSameWayEachTime() throws IOException {
        Bug bug = Bug.all().get(0);
        Generated start = ShrinkFixture.firstFailure(bug.generator(), bug::failsOn, 1);
        Set<String> results = new HashSet<>();
        for (int round = 0; round < 2; round++) {
            Reduction search = ShrinkFixture.failing(bug::isLegal, bug::failsOn).search(Optional.of(start.input()), 20);

            assertThat(DrawShrinker.shrink(search, recipe -> ShrinkFixture.generate(bug.generator(), recipe), start))
                    .isEqualTo(Reduction.End.OUT_OF_ATTEMPTS);
            results.add(search.best().orElseThrow());
        }

        assertThat(results).hasSize(1).doesNotContain(start.input());
    }

    /** The input is the draws themselves, none of them negative. */
    private static String shrink(List<Long> start, Predicate<List<Long>> fails) throws IOException {
        Function<Choices, String> generator = choices -> start.stream()
                .map(draw -> "" + choices.between(0, Long.MAX_VALUE))
                .collect(joining(" "));
        return ShrinkFixture.failing(
                        input -> true,
                        input -> fails.test(Stream.of(input.strip().split(" "))
                                .map(Long::valueOf)
                                .toList()))
                .shrinkDraws(
                        generator,
                        ShrinkFixture.generate(generator, Recipe.replay(start, 0))
                                .orElseThrow());
    }
}
