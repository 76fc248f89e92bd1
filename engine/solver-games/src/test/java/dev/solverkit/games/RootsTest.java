package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class RootsTest {
    @Property(seed = "1", tries = 3000)
    void rootsAreExactAroundEveryPerfectPower(
            @ForAll @LongRange(min = 1) long n, @ForAll @IntRange(min = 1, max = 70) int k) {
        long power = BigInteger.valueOf(Roots.floorRoot(n, k)).pow(k).longValueExact();
        for (long near : new long[] {n, Long.MAX_VALUE - n, power, power - 1, Math.max(power, power + 1)}) {
            BigInteger root = BigInteger.valueOf(Roots.floorRoot(near, k));

            assertThat(root.pow(k)).isLessThanOrEqualTo(BigInteger.valueOf(near));
            assertThat(root.add(BigInteger.ONE).pow(k)).isGreaterThan(BigInteger.valueOf(near));
        }
    }

    @Property(seed = "1", tries = 3000)
    void powersCompareAsBigIntegersDo(
            @ForAll @LongRange(min = 0) long base,
            @ForAll @IntRange(min = 0, max = 70) int exponent,
            @ForAll long limit) {
        assertThat(Roots.powerAtMost(base, exponent, limit))
                .isEqualTo(BigInteger.valueOf(base).pow(exponent).compareTo(BigInteger.valueOf(limit)) <= 0);
    }
}
