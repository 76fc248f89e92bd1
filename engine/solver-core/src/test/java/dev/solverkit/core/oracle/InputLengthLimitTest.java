package dev.solverkit.core.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputLengthLimitTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a brute force that answers n = 999 and times out on 18 digits keeps 9 digits | 3  | 18   | 9
            an array of 1000 bytes that times out is halved                              | 10 | 1000 | 500
            nothing is skipped that is as short as an input that was answered            | 80 | 100  | 80
            """)
    void aTimeoutLimitsTheLength(String input, int answered, int tooHard, int longestAdmitted) {
        InputLengthLimit limit = new InputLengthLimit(false);
        limit.record("1".repeat(answered), true, false);
        limit.record("1".repeat(tooHard), false, true);

        assertThat(limit.admits("1".repeat(longestAdmitted))).isTrue();
        assertThat(limit.admits("1".repeat(longestAdmitted + 1))).isFalse();
        assertThat(limit.note()).hasValue("left out 1 input that looked too long for the reference");
    }

    @Test
    void aGuessedInputThatMayHaveBeenIllegalIsFollowedByEverRarerLongOnes() {
        InputLengthLimit limit = new InputLengthLimit(true);
        limit.record("1".repeat(10), false, true);

        assertThat(IntStream.rangeClosed(1, 100).filter(count -> limit.admits("1".repeat(10))))
                .containsExactly(4, 16, 64);
    }
}
