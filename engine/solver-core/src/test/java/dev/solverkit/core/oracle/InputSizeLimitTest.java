package dev.solverkit.core.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.inputs.shape.Reading;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputSizeLimitTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a brute force that answers n = 999 and times out on 18 digits keeps 9 digits | 3  | 18   | 9
            an array of 1000 bytes that times out is halved                              | 10 | 1000 | 500
            nothing is skipped that is as short as an input that was answered            | 80 | 100  | 80
            """)
    void aTimeoutLimitsTheLength(String input, int answered, int tooHard, int longestAdmitted) {
        InputSizeLimit limit = new InputSizeLimit(false);
        limit.record("1".repeat(answered), Map.of(), true, false);
        limit.record("1".repeat(tooHard), Map.of(), false, true);

        assertThat(limit.admits("1".repeat(longestAdmitted), Map.of())).isTrue();
        assertThat(limit.admits("1".repeat(longestAdmitted + 1), Map.of())).isFalse();
        assertThat(limit.note()).hasValue("left out 1 input that looked too large for the reference");
    }

    @Test
    void aGuessedInputThatMayHaveBeenIllegalIsFollowedByEverRarerLongOnes() {
        InputSizeLimit limit = new InputSizeLimit(true);
        limit.record("1".repeat(10), Map.of(), false, true);

        assertThat(IntStream.rangeClosed(1, 300).filter(count -> limit.admits("1".repeat(10), Map.of())))
                .containsExactly(16, 256);
    }

    @Test
    void onlyTheFieldThatWasLargerThanEverIsLimited() {
        InputSizeLimit limit = new InputSizeLimit(false);
        limit.record("", ranges(100, 1_000_000_000), true, false);
        limit.record("", ranges(1 << 29, 5), false, true);

        assertThat(limit.admits("", ranges(30_000, 1L << 60))).isTrue();
        assertThat(limit.admits("", ranges(40_000, 5))).isFalse();
    }

    private static Map<String, Reading.Span> ranges(long rounds, long value) {
        return Map.of("k", new Reading.Span(1, rounds), "a", new Reading.Span(1, value));
    }
}
