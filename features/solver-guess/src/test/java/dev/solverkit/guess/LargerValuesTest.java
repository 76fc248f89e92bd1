package dev.solverkit.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargerValuesTest {
    /** A slash ends a line, and a semicolon an input. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            free elements                  | 1/7; 3/9 5 5                   | false | true
            distinct elements              | 1/7; 3/9 5 6                   | false | false
            sorted elements                | 1/7; 3/5 5 9                   | false | false
            indexes                        | 1/1; 3/3 1 1                   | false | false
            elements that are large enough | 1/7; 3/1000000000 5 5          | false | false
            a generator's numbers          | 70 80; 90 50                   | false | false
            numbers guessed from tests     | 70 80; 90 50                   | true  | true
            """)
    void onlyValuesWithoutAConstraintAreRaised(String values, String tests, boolean areGuessed, boolean areRaised) {
        List<String> inputs = Stream.of(tests.split("; "))
                .map(input -> input.replace('/', '\n') + "\n")
                .toList();
        InputVariables variables = InputVariables.of(inputs).orElseThrow();

        List<String> made = LargerValues.of(inputs, variables, areGuessed, 20, new Random(1));

        assertThat(made)
                .hasSize(areRaised ? 20 : 0)
                .allMatch(input ->
                        !inputs.contains(input) && variables.read(input, "yes").isPresent());
    }
}
