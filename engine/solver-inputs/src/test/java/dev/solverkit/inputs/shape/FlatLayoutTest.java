package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlatLayoutTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            an array                            ~ 1/5 ; 3/1 2 3 ~ [3] table[1, 2, 3]
            rows                                ~ 1/5 6 ; 2/1 2/3 4 ~ [2] table[1, 2, 3, 4]
            2n rows                             ~ 1/50/60 ; 2/10/20/30/40 ~ [2] table[10, 20, 30, 40]
            queries of one width                ~ 3/1 50 60/2 70 80/1 50 90 ; 4/2 50 60/2 70 80/1 50 90/1 20 30 ~ [4] table[2, 50, 60, 2, 70, 80, 1, 50, 90, 1, 20, 30]
            an array with no count              ~ 50 90 70 ; 20 80 ~ table[20, 80]
            a constant count of two             ~ 2/50 90 ; 2/20 80 ~ [2] [20] [80]
            a constant number of strings        ~ 2/abc/de ; 2/f/ghij ~ [2] text[f] text[ghij]
            a keyword and digits                ~ odd 1/0 ; odd 3/011 ~ keyword[odd] [3] text[011]
            three digits after a 3              ~ 3/512 ; 3/907 ~ [3] [907]
            a matrix                            ~ 1 2/50 60 ; 2 3/10 20 30/40 50 60 ~ none
            a varying number of strings         ~ 1/abc ; 3/de/f/ghij ~ none
            a line after an array with no count ~ 50 90 70/ab ; 20 80/cde ~ none
            """)
    void theLastTestIsSplitAsAllOfThemSuggest(String layout, String tests, String items) {
        List<String> inputs = inputs(tests);

        assertThat(Shape.ofGenerated(inputs)
                        .flatMap(Shape::flatLayout)
                        .map(flat -> describe(flat, inputs.get(inputs.size() - 1)))
                        .orElse("none"))
                .isEqualTo(items);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2 5", "2 5 6 7", "2 5 x", "-1", "1 05", "9223372036854775807 5"})
    void anInputWithAnotherLayoutIsNotSplit(String input) {
        assertThat(shape("1/5 ; 3/1 2 3").flatLayout().orElseThrow().split(input))
                .isEmpty();
    }

    @Test
    void aGeneratorsShortestInputsDoNotDecideTheLayout() {
        List<String> inputs = IntStream.range(0, 90)
                .mapToObj(seed -> (1 + seed % 3) + "\n" + (seed + " 7\n").repeat(1 + seed % 3))
                .toList();

        FlatLayout layout = Shape.ofGenerated(inputs).orElseThrow().flatLayout().orElseThrow();

        assertThat(layout.items())
                .containsExactly(
                        new FlatLayout.Scalar(), new FlatLayout.Table(Optional.of(new FlatLayout.Length(0, 1, 0)), 2));
        assertThat(layout.isLength(0)).isTrue();
    }

    private static String describe(FlatLayout layout, String input) {
        List<List<String>> tokens = layout.split(input).orElseThrow();
        return IntStream.range(0, tokens.size())
                .mapToObj(index -> layout.items()
                                .get(index)
                                .getClass()
                                .getSimpleName()
                                .toLowerCase(Locale.ROOT)
                                .replace("scalar", "")
                        + tokens.get(index))
                .collect(Collectors.joining(" "));
    }
}
