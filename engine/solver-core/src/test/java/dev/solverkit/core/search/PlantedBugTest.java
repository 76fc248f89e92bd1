package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlantedBugTest {
    private static final int INPUTS = 1000;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void threeSamplesAreEnoughToFindNineBugsInTen(long seed) throws IOException {
        List<PlantedBug> missed = new ArrayList<>();
        for (PlantedBug bug : PlantedBug.values()) {
            assertThat(bug.samples()).as("%s", bug).noneMatch(bug::isShownBy);
            if (!isFound(bug, seed)) {
                missed.add(bug);
            }
        }

        assertThat(PlantedBug.values()).hasSize(20);
        assertThat(missed).hasSizeLessThanOrEqualTo(2);
    }

    /** Takes the inputs that a search would. */
    private static boolean isFound(PlantedBug bug, long seed) throws IOException {
        InputSource source =
                InputSource.guessed(bug.samples(), Shape.of(bug.samples()), "the samples", InputLegality.GIVEN);
        try (Scratch scratch = new Scratch();
                InputBatches batches =
                        new InputBatches(source, new InputGroup(List.of(), List.of(), List.of()), seed, 1, scratch)) {
            while (batches.schedule().distinct() < INPUTS && !batches.isExhausted()) {
                if (batches.next(() -> false).inputs().stream()
                        .map(Generated::input)
                        .anyMatch(bug::isShownBy)) {
                    return true;
                }
            }
        }
        return false;
    }
}
