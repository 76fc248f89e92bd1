package dev.solverkit.patterns;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Things that are counted step by step, and not by their formulas. */
final class Counts {
    static final BigInteger PRIME = BigInteger.valueOf(1_000_000_007);

    private Counts() {}

    static BigInteger trees(int nodes) {
        List<BigInteger> counts = new ArrayList<>(List.of(BigInteger.ONE));
        while (counts.size() <= nodes) {
            counts.add(IntStream.range(0, counts.size())
                    .mapToObj(left -> counts.get(left).multiply(counts.get(counts.size() - 1 - left)))
                    .reduce(BigInteger.ZERO, BigInteger::add));
        }
        return counts.get(nodes);
    }

    /** By inclusion and exclusion. */
    static BigInteger derangements(int size) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger orders = BigInteger.ONE;
        for (int fixed = size; fixed >= 0; orders = orders.multiply(BigInteger.valueOf(fixed--))) {
            sum = fixed % 2 == 0 ? sum.add(orders) : sum.subtract(orders);
        }
        return sum;
    }

    /** Each further least element goes to either end of a permutation that rises and then falls, or into its middle. */
    static BigInteger notUnimodal(int size) {
        BigInteger unimodal = BigInteger.ONE;
        BigInteger others = BigInteger.ZERO;
        for (int length = 2; length <= size; length++) {
            others = others.multiply(BigInteger.valueOf(length)).add(unimodal.multiply(BigInteger.valueOf(length - 2)));
            unimodal = unimodal.add(unimodal);
        }
        return others;
    }

    static long risingArrays(int greatest, int length, long modulus) {
        long[] endingAtMost = new long[greatest];
        Arrays.fill(endingAtMost, 1);
        for (int element = 0; element < length; element++) {
            for (int last = 1; last < greatest; last++) {
                endingAtMost[last] = (endingAtMost[last] + endingAtMost[last - 1]) % modulus;
            }
        }
        return endingAtMost[greatest - 1];
    }

    static BigInteger motzkinPaths(int steps) {
        BigInteger[] byHeight = new BigInteger[steps + 2];
        Arrays.setAll(byHeight, height -> height == 0 ? BigInteger.ONE : BigInteger.ZERO);
        for (int step = 0; step < steps; step++) {
            BigInteger[] before = byHeight.clone();
            Arrays.setAll(
                    byHeight,
                    height -> Arrays.stream(before, Math.max(0, height - 1), Math.min(before.length, height + 2))
                            .reduce(BigInteger.ZERO, BigInteger::add));
        }
        return byHeight[0];
    }
}
