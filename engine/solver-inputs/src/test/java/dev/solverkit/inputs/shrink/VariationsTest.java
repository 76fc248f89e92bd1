package dev.solverkit.inputs.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VariationsTest {
    @Test
    void aSmallTestLosesElementsAndHasValuesChanged() {
        assertThat(generate("2\n50 60\n")).contains("2\n50 60\n", "1\n60\n", "2\n51 60\n", "2\n60 60\n");
        assertThat(generate("ab\n")).contains("aa\n", "b\n");
    }

    @Test
    void aLargeTestIsCutDownWithItsCount() {
        assertThat(generate("300\n" + "77 ".repeat(300))).contains("4\n77 77 77 77\n");
    }

    @Test
    void aBlankTestGivesNothing() {
        assertThat(generate("\n")).isEmpty();
    }

    private static List<String> generate(String test) {
        Variations variations = new Variations(List.of(test));
        return IntStream.range(0, 500)
                .mapToObj(seed -> variations.generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE)))
                .flatMap(Optional::stream)
                .map(Generated::input)
                .toList();
    }
}
