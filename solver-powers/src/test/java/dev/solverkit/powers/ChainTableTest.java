package dev.solverkit.powers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.games.Grundy;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChainTableTest {
    private final Grundy<Long> plainSearch = Grundy.of(left -> IntStream.range(1, 63)
            .filter(exponent -> (left >> exponent & 1) == 1)
            .mapToObj(exponent -> afterPicking(exponent, left))
            .toList());

    @Test
    void theValuesHaveTheDigestOfAnIndependentComputation() throws Exception {
        String values = IntStream.rangeClosed(1, 62)
                .mapToObj(length -> "" + ChainTable.value(length))
                .collect(joining(","));

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(values.getBytes(UTF_8))))
                .isEqualTo("9fb35927da7fb6b0ddffcce72cf1f4686df63e501263cf9c2f1dfbad4c270168");
    }

    @Test
    void theGeneratorStillMakesTheShippedTable() {
        assertThat(ChainTable.text()).startsWith(ChainTableGenerator.table(44));
    }

    @Test
    void theConstantHasTheValuesOfTheShippedTable() {
        IntStream.rangeClosed(1, 62)
                .forEach(length -> assertThat(ChainTable.row(length)[1]).isEqualTo("" + ChainTable.value(length)));
    }

    @Test
    void theFirstValuesAndPicksAgreeWithAPlainSearch() {
        for (int length = 1; length <= 26; length++) {
            long chain = (1L << length) - 1 << 1;

            assertThat(ChainTable.value(length)).isEqualTo(plainSearch.value(chain));
            for (int value = 0; value < ChainTable.value(length); value++) {
                assertThat(plainSearch.value(afterPicking(ChainTable.pickLeaving(length, value), chain)))
                        .isEqualTo(value);
            }
        }
    }

    private static long afterPicking(int exponent, long exponents) {
        long left = exponents;
        for (int multiple = exponent; multiple < 63; multiple += exponent) {
            left &= ~(1L << multiple);
        }
        return left;
    }
}
