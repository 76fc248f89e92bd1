package dev.solverkit.inputs.choice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RecordedChoicesTest {
    @Test
    void aRecipeSurvivesItsEncodingAndIsSaltedByItsSearch() {
        Recipe recipe = Recipe.random(List.of(3L, Long.MIN_VALUE), 7, 4);

        assertThat(Recipe.decode(recipe.encode())).isEqualTo(recipe);
        assertThat(recipe.salted(1)).isNotEqualTo(recipe.salted(2));
    }

    @Test
    void aDrawIsTheDistanceFromTheValueNearestToZero() {
        Generated made = RecordedChoices.run(
                        Recipe.replay(List.of(2L, -2L, 99L), 0),
                        choices -> choices.between(10, 20) + " " + choices.between(-9, -5) + " " + choices.between(0, 3)
                                + " " + choices.between(4, 8))
                .orElseThrow();

        assertThat(made.input()).isEqualTo("12 -7 3 4\n");
        assertThat(made.draws()).containsExactly(2L, -2L, 3L, 0L);
    }

    @Test
    void severalTestsGetACountAndRecordWhereEachStarts() throws IOException {
        Recipe recipe = Recipe.replay(List.of(1L, 5L, 6L), 0);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        RecordedChoices.generate(choices -> "" + choices.between(0, 9), true, recipe, out);

        assertThat(RecordedChoices.read(out.toByteArray(), recipe).orElseThrow())
                .returns("2\n5\n6\n", Generated::input)
                .returns(List.of(1, 2), Generated::testStarts);
    }

    @Test
    void aGeneratorThatRejectsEveryValueIsStopped() {
        assertThat(RecordedChoices.run(
                        Recipe.replay(List.of(), 0),
                        choices -> ""
                                + LongStream.generate(() -> choices.between(0, 9))
                                        .anyMatch(value -> value > 0)))
                .isEmpty();
    }
}
