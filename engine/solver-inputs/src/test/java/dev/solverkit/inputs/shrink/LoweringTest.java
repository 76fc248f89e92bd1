package dev.solverkit.inputs.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;

/** One pass alone, since the shrinkers repeat their passes and so hide one that gives up early. */
class LoweringTest {
    private final List<Long> tried = new ArrayList<>();

    @Test
    void everyThresholdIsFoundInOnePass() throws IOException {
        for (long failing = 0; failing < 100; failing++) {
            for (long threshold = 0; threshold <= failing; threshold++) {
                long least = threshold;

                assertThat(lower(failing, value -> value >= least))
                        .as("from %d", failing)
                        .isEqualTo(least);
            }
        }
    }

    @Test
    void aValueThatIsTheLeastAlreadyCostsThreeAttemptsAfterTheSmallValues() throws IOException {
        assertThat(lower(1000, value -> false)).isEqualTo(1000);
        assertThat(tried).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 999L, 998L, 500L);
    }

    @Test
    void failuresAreFollowedAcrossAGap() throws IOException {
        assertThat(lower(1000, value -> value == 998)).isEqualTo(998);
        assertThat(lower(1000, value -> value >= 123 && value <= 500)).isEqualTo(123);
    }

    @Test
    void aSmallThresholdUnderAHugeValueIsFoundByItsDigits() throws IOException {
        assertThat(lower(Long.MAX_VALUE, value -> value >= 100)).isEqualTo(100);
        assertThat(tried).hasSizeLessThan(25);
    }

    /** Returns the last value that was kept, which must be below the one kept before. */
    private long lower(long failing, LongPredicate fails) throws IOException {
        long[] kept = {failing};
        Lowering.below(failing, value -> {
            assertThat(value).isLessThan(kept[0]);
            tried.add(value);
            kept[0] = fails.test(value) ? value : kept[0];
            return kept[0] == value;
        });
        return kept[0];
    }
}
