package dev.solverkit.inputs.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Choices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceTreeTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 128})
    void everyWayOfChoosingComesOnceAndThenTheTreeIsExhausted(int batchSize) throws IOException {
        Function<Choices, String> lists = choices -> {
            int count = choices.intBetween(0, 3);
            return LongStream.range(0, count)
                    .mapToObj(index -> "" + choices.between(-2, 2 + index))
                    .toList()
                    .toString();
        };

        assertThat(exhaust(lists, batchSize)).doesNotHaveDuplicates().hasSize(1 + 5 + 5 * 6 + 5 * 6 * 7);
        assertThat(exhaust(choices -> "" + choices.between(1, 1500), batchSize))
                .doesNotHaveDuplicates()
                .hasSize(1500);
    }

    @Test
    void aWideRangeOrAnEndlessLoopIsNeverExhausted() throws IOException {
        assertThat(exhaust(choices -> "" + choices.between(0, Integer.MAX_VALUE) % 3, 16))
                .isEmpty();
        assertThat(exhaust(
                        choices -> ""
                                + IntStream.iterate(0, tries -> !choices.flip(), tries -> 0)
                                                .count()
                                        % 2,
                        16))
                .isEmpty();
    }

    @Test
    void aGeneratorWhoseDrawsChangeIsNeverExhausted() throws IOException {
        AtomicInteger calls = new AtomicInteger();

        assertThat(exhaust(choices -> "" + choices.between(0, 5 + calls.incrementAndGet() % 2), 1))
                .isEmpty();
    }

    /** Returns the inputs, or none if 3,000 runs do not exhaust them. */
    private static List<String> exhaust(Function<Choices, String> generator, int batchSize) throws IOException {
        ChoiceTree tree = new ChoiceTree();
        SplittableRandom random = new SplittableRandom(1);
        List<String> inputs = new ArrayList<>();
        for (int runs = 0; runs < 3000 && !tree.isExhausted(); ) {
            List<Recipe> batch = new ArrayList<>();
            for (int index = 0; index < batchSize; index++) {
                int bits = random.nextInt(12);
                tree.novelPrefix(random, bits)
                        .ifPresent(prefix -> batch.add(Recipe.random(prefix, random.nextLong(), bits)));
            }
            for (Recipe recipe : batch) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                RecordedChoices.generate(generator, false, recipe, out);
                Optional<Generated> result = RecordedChoices.read(out.toByteArray(), recipe);
                tree.record(recipe.draws(), result);
                result.ifPresent(made -> inputs.add(made.input()));
            }
            runs += Math.max(1, batch.size());
        }
        return tree.isExhausted() ? inputs : List.of();
    }
}
