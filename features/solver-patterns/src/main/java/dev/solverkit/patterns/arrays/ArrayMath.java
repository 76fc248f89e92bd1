package dev.solverkit.patterns.arrays;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The functions of an array that rules use. Each takes O(n log n) time at most, and an empty array gives 0.
 *
 * <p>The source of each method is copied into the solvers that need it. So a method may use only the JDK and other
 * methods of this class, must be in ASCII, must have a unique name, and must not contain an empty line.
 */
final class ArrayMath {
    private ArrayMath() {}

    static long[] map(long[] a, LongUnaryOperator each) {
        return Arrays.stream(a).map(each).toArray();
    }

    static long[] sorted(long[] a) {
        return Arrays.stream(a).sorted().toArray();
    }

    static long[] diffs(long[] a) {
        return IntStream.range(1, a.length)
                .mapToLong(at -> Math.subtractExact(a[at], a[at - 1]))
                .toArray();
    }

    // The first element, and then the differences.
    static long[] steps(long[] a) {
        return LongStream.concat(Arrays.stream(a).limit(1), Arrays.stream(diffs(a)))
                .toArray();
    }

    static long[] evenPlaces(long[] a) {
        return IntStream.range(0, (a.length + 1) / 2).mapToLong(at -> a[2 * at]).toArray();
    }

    static long[] oddPlaces(long[] a) {
        return IntStream.range(0, a.length / 2).mapToLong(at -> a[2 * at + 1]).toArray();
    }

    static long[] evenPlacesFromEnd(long[] a) {
        return IntStream.range(0, (a.length + 1) / 2)
                .mapToLong(at -> a[a.length - 1 - 2 * at])
                .toArray();
    }

    static long len(long[] a) {
        return a.length;
    }

    static long first(long[] a) {
        return a.length == 0 ? 0 : a[0];
    }

    static long last(long[] a) {
        return a.length == 0 ? 0 : a[a.length - 1];
    }

    static long min(long[] a) {
        return Arrays.stream(a).min().orElse(0);
    }

    static long max(long[] a) {
        return Arrays.stream(a).max().orElse(0);
    }

    static long sum(long[] a) {
        return Arrays.stream(a).reduce(0, Math::addExact);
    }

    static long xor(long[] a) {
        return Arrays.stream(a).reduce(0, (one, other) -> one ^ other);
    }

    static long gcd(long[] a) {
        return Arrays.stream(a)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValueExact();
    }

    static long count(long[] a) {
        return Arrays.stream(a).filter(element -> element != 0).count();
    }

    // The index of the first element that is not 0, or the length if there is none.
    static long indexOf(long[] a) {
        return IntStream.range(0, a.length).filter(at -> a[at] != 0).findFirst().orElse(a.length);
    }

    static long indexOfMin(long[] a) {
        long least = min(a);
        return indexOf(map(a, element -> element == least ? 1 : 0));
    }

    static long indexOfMax(long[] a) {
        long greatest = max(a);
        return indexOf(map(a, element -> element == greatest ? 1 : 0));
    }

    static long countOfMin(long[] a) {
        long least = min(a);
        return count(map(a, element -> element == least ? 1 : 0));
    }

    static long countOfMax(long[] a) {
        long greatest = max(a);
        return count(map(a, element -> element == greatest ? 1 : 0));
    }

    static long distinct(long[] a) {
        return runs(sorted(a));
    }

    static long mostOften(long[] a) {
        return longestRun(sorted(a));
    }

    static long mex(long[] a) {
        return Arrays.stream(sorted(a)).reduce(0, (missing, element) -> element == missing ? missing + 1 : missing);
    }

    static long runs(long[] a) {
        return IntStream.range(0, a.length)
                .filter(at -> at == 0 || a[at] != a[at - 1])
                .count();
    }

    static long hasEqualEnds(long[] a) {
        return first(a) == last(a) ? 1 : 0;
    }

    static long longestRun(long[] a) {
        long longest = 0;
        for (int at = 0, start = 0; at < a.length; at++) {
            start = a[at] == a[start] ? start : at;
            longest = Math.max(longest, at - start + 1);
        }
        return longest;
    }

    static long inversions(long[] a) {
        long[] ranks = Arrays.stream(sorted(a)).distinct().toArray();
        // A Fenwick tree of the elements so far.
        int[] seen = new int[ranks.length + 1];
        long pairs = 0;
        for (int at = 0; at < a.length; at++) {
            int rank = Arrays.binarySearch(ranks, a[at]) + 1;
            pairs += at;
            for (int node = rank; node > 0; node &= node - 1) {
                pairs -= seen[node];
            }
            for (int node = rank; node < seen.length; node += node & -node) {
                seen[node]++;
            }
        }
        return pairs;
    }

    static long isSorted(long[] a) {
        return Arrays.equals(a, sorted(a)) ? 1 : 0;
    }

    static long isPalindrome(long[] a) {
        return IntStream.range(0, a.length).allMatch(at -> a[at] == a[a.length - 1 - at]) ? 1 : 0;
    }
}
