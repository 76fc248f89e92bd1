package dev.solverkit.core.shrink;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    @Test
    void oneValueIsShrunkToTheLeastThatFailsHoweverScatteredTheFailures() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            NavigableSet<Long> failing =
                    new TreeSet<>(random.longs(5, 0, 2000).boxed().toList());

            assertThat(shrink(List.of(failing.last()), draws -> failing.contains(draws.get(0))))
                    .containsExactly(failing.first());
        }
    }

    @Test
    void aThresholdIsFoundExactlyAnywhereInTheRange() throws IOException {
        for (long threshold : new Random(1).longs(20, 1, Long.MAX_VALUE).toArray()) {
            assertThat(shrink(List.of(7L, Long.MAX_VALUE), draws -> draws.get(1) >= threshold))
                    .containsExactly(0L, threshold);
        }
    }

    @Test
    void valuesThatOnlyFailTogetherShrinkTogether() throws IOException {
        assertThat(shrink(
                        List.of(987_654L, 987_654L),
                        draws -> draws.get(0).equals(draws.get(1)) && draws.get(0) >= 5000))
                .containsExactly(5000L, 5000L);
    }

    @Test
    void elementsThatDoNotMatterAreDeletedFromAList() throws IOException {
        // A count, and then so many values. Lowering the count alone would lose the last value.
        Shrinker.Oracle lists = new Shrinker.Oracle() {
            @Override
            public Generated generate(Recipe recipe) {
                List<Long> given = recipe.draws();
                long count = given.isEmpty() ? 0 : Math.max(0, Math.min(given.get(0), 100));
                List<Long> draws = Stream.concat(
                                Stream.of(count),
                                Stream.concat(given.stream().skip(1), Stream.generate(() -> 0L))
                                        .limit(count))
                        .toList();
                return new Generated(draws.toString(), draws);
            }

            @Override
            public boolean fails(String input) {
                return input.matches(".* 7001,.* 7002\\b.*");
            }
        };
        List<Long> start =
                new ArrayList<>(new Random(1).longs(41, 0, 1000).boxed().toList());
        start.set(0, 40L);
        start.set(17, 7001L);
        start.set(40, 7002L);

        assertThat(new Shrinker(lists.generate(Recipe.replay(start)), Duration.ofMinutes(1), lists)
                        .shrink()
                        .draws())
                .containsExactly(2L, 7001L, 7002L);
    }

    /** The input is the draws themselves, none of them negative. */
    private static List<Long> shrink(List<Long> start, Predicate<List<Long>> fails) throws IOException {
        Shrinker.Oracle oracle = new Shrinker.Oracle() {
            @Override
            public Generated generate(Recipe recipe) {
                List<Long> draws = IntStream.range(0, start.size())
                        .mapToObj(index -> index < recipe.draws().size()
                                ? Math.max(0, recipe.draws().get(index))
                                : 0L)
                        .toList();
                return new Generated(draws.stream().map(String::valueOf).collect(joining(" ")), draws);
            }

            @Override
            public boolean fails(String input) {
                return fails.test(Stream.of(input.split(" ")).map(Long::valueOf).toList());
            }
        };
        return new Shrinker(oracle.generate(Recipe.replay(start)), Duration.ofMinutes(1), oracle)
                .shrink()
                .draws();
    }
}
