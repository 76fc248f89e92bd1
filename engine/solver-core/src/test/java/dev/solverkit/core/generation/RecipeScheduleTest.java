package dev.solverkit.core.generation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.stress.Steering;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeScheduleTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a script that ignores its seed                                   | false | 1   | 31
            a script that prints its seed modulo 5                           | false | 5   | 201
            a generator that draws one of 10 values, one of them maybe rare  | true  | 10  | 2001
            a generator that draws one of 500 values                         | true  | 500 | 10001
            """)
    void aGeneratorIsExhaustedAfterEnoughRepeats(String generator, boolean draws, int distinct, int repeats) {
        RecipeSchedule schedule = new RecipeSchedule(1, Steering.FULL, draws);
        int made = 0;
        while (!schedule.isExhausted()) {
            Recipe recipe = Recipe.random(List.of(), made, Recipe.FULL_SIZE);
            schedule.isNew(
                    recipe,
                    Optional.of(new Generated(made % distinct + "\n", made++, List.of(), List.of(), List.of())));
        }

        assertThat(made - distinct).isEqualTo(repeats);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "n = 1 comes first, 0, 0",
        "n up to 4 suits any brute force, 8, 2",
        "an overflow of int needs 32 bits, 44, 32",
        "an overflow of long needs all bits, 59, 62"
    })
    void valuesGrowFastEnoughForASlowProgram(String input, int index, int bits) {
        assertThat(new RecipeSchedule(1, Steering.FULL, true)
                        .nextBatch(60)
                        .get(index)
                        .bits())
                .isEqualTo(bits);
    }
}
