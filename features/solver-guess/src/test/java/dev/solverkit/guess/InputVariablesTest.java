package dev.solverkit.guess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.patterns.arrays.Signature;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputVariablesTest {
    /** A slash ends a line, and a semicolon an input. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/5; 3/1 2 3                 | n, a: [3] [[1, 2, 3]]
            1 4/5; 3 9/1 2 3             | n, k, a: [3, 9] [[1, 2, 3]]
            1 5; 3 1 2 4                 | n, a: [3] [[1, 2, 4]]
            5; 7 7 7; 1 2                | a: [] [[1, 2]]
            1/5; 2/1/2                   | n, a: [2] [[1, 2]]
            1/5 6; 2/1 2/3 4             | n, a, b: [2] [[1, 3], [2, 4]]
            2/5; 3/1 2                   | n, a: [3] [[1, 2]]
            3/7 8 9; 3/1 2 4             | n, a: [3] [[1, 2, 4]]
            1/1; 3/101                   | n, s: [3] [[1, 0, 1]]
            1; 011                       | s: [] [[0, 1, 1]]
            a b; ab c                    | s, u: [] [[97, 98], [99]]
            1 2; 30 4                    | n, m: [30, 4] []
            1/(); 2/(()); 3/()()()       | n, s: [3] [[40, 41, 40, 41, 40, 41]]
            1 7; 2 58; 3 123             | n, s: [3] [[1, 2, 3]]
            7 1 5; 9 3 1 2 4             | k, n, a: [9, 3] [[1, 2, 4]]
            1/a; 2/ab/cd                 | none
            """)
    void theLastInputIsReadAsAllOfThemSuggest(String inputs, String read) {
        List<String> all = Stream.of(inputs.split("; "))
                .map(input -> input.replace("/", " \r\n") + "\n")
                .toList();

        assertThat(InputVariables.of(all)
                        .map(variables -> {
                            Signature signature = variables.signature();
                            Signature.Instance last =
                                    variables.read(all.get(all.size() - 1), "").orElseThrow();
                            return Stream.concat(
                                                    signature.numbers().stream(),
                                                    signature.sequences().stream()
                                                            .map(Signature.Sequence::name))
                                            .collect(Collectors.joining(", "))
                                    + ": " + last.numbers() + " " + last.sequences();
                        })
                        .orElse("none"))
                .isEqualTo(read);
    }
}
