package dev.solverkit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @Test
    void invisibleCharactersAreEscapedAndLinesKept() {
        assertThat(Text.visible("a\r\n\t\u001B[2J\u200B b")).isEqualTo("a\\r\\n\\t\\u001B[2J\\u200B b");
        assertThat(Text.visibleLines("a\u0007\r\nb")).isEqualTo("a\\u0007\nb");
    }

    @Test
    void valuesAreFormattedForPeople() {
        assertThat(List.of(Text.time(999), Text.time(1500), Text.size(1023), Text.size(2048), Text.size(3 << 20)))
                .containsExactly("999 ms", "1.5 s", "1023 bytes", "2 KB", "3 MB");
        assertThat(List.of(Text.number(0.1 + 0.2), Text.number(1e10), Text.number(Double.POSITIVE_INFINITY)))
                .containsExactly("0.3", "10000000000", "Infinity");
        assertThat(Text.count(1, "case") + ", " + Text.count(0, "case")).isEqualTo("1 case, 0 cases");
        assertThat(Text.some(List.of("a", "b", "c", "d"), 2)).isEqualTo("a, b and 2 more");
        assertThat(Text.columns(List.of(List.of("a", "", "b"), List.of("long", "", "c"))))
                .containsExactly("a     b", "long  c");
    }

    @ParameterizedTest
    @CsvSource({"-1.5, true", ".5, true", "1e-6, true", "NaN, false", "0x1p3, false", "1.5d, false"})
    void onlyPlainNumbersAreDecimal(String text, boolean isDecimal) {
        assertThat(Text.isDecimal(text)).isEqualTo(isDecimal);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            swapped letters      | stess   | stress
            another case         | TEST    | test
            the start of a word  | shr     | shrink
            nothing like a word  | compile |
            """)
    void aMistypedWordGetsTheNearestOne(String mistake, String typed, String meant) {
        assertThat(Spelling.nearest(typed, Set.of("stress", "test", "shrink"))).isEqualTo(Optional.ofNullable(meant));
    }

    @Test
    void aLimitOutOfRangeIsRefusedWithItsRemedy() {
        Advisor advisor = remedy -> Optional.of(remedy.name());

        assertThat(Limits.ofTime(Duration.ofSeconds(1))
                        .orElse(Limits.ofMegabytes(64))
                        .checked())
                .isEqualTo(new Limits(1000, 64 * Limits.MEGABYTE, 0));
        assertThatThrownBy(() -> Limits.ofTime(Duration.ZERO)).hasMessageContaining("between 1 ms and 24 hours");
        assertThat(advisor.describe(catchThrowableOfType(UsageException.class, () -> Limits.ofMegabytes(3))))
                .endsWith("but is 3 MB. OTHER_MEMORY_LIMIT");
        assertThat(advisor.describe(catchThrowableOfType(UsageException.class, Limits.UNSET::checked)))
                .endsWith("but is 0 ms. OTHER_TIME_LIMIT");
    }
}
