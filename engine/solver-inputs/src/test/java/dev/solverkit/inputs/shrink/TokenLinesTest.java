package dev.solverkit.inputs.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenLinesTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 42, -7, Long.MAX_VALUE, Long.MIN_VALUE})
    void anyLongIsReadUpToTheNextSpaceOrTheEnd(long number) {
        assertThat(TokenLines.numberAt("x " + number + "\n5", 2)).hasValue(number);
        assertThat(TokenLines.numberAt("x " + number, 2)).hasValue(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "-0", "007", "+1", "1.5", "9223372036854775808"})
    void anotherSpellingIsNoNumber(String token) {
        assertThat(TokenLines.number(token)).isEmpty();
    }
}
