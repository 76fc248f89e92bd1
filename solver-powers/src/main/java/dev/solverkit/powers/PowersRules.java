package dev.solverkit.powers;

import dev.solverkit.api.TooLargeException;
import dev.solverkit.games.Grundy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules as the statement gives them, for the engine to search. A position is the free numbers in ascending order.
 */
final class PowersRules {

    private final Grundy<List<Integer>> grundy = Grundy.ofSplitting(PowersRules::moves);

    /**
     * Returns the numbers from 1 to n. If n exceeds {@code max}, it throws a {@link TooLargeException} that mentions
     * the purpose.
     */
    static List<Integer> start(long n, int max, String purpose) {
        if (n > max) {
            throw new TooLargeException("n must be at most " + max + " " + purpose + ", but is " + n);
        }
        return IntStream.rangeClosed(1, (int) n).boxed().toList();
    }

    static List<Integer> afterPicking(int pick, List<Integer> free) {
        List<Integer> left = new ArrayList<>(free);
        left.remove(Integer.valueOf(pick));
        for (long power = (long) pick * pick; pick > 1 && power <= free.get(free.size() - 1); power *= pick) {
            left.remove(Integer.valueOf((int) power));
        }
        return left;
    }

    int value(List<Integer> free) {
        return grundy.valueOfSum(split(free));
    }

    private static List<List<List<Integer>>> moves(List<Integer> free) {
        List<List<List<Integer>>> moves = new ArrayList<>(free.size());
        for (int pick : free) {
            moves.add(split(afterPicking(pick, free)));
        }
        return moves;
    }

    /** Splits the numbers into parts such that no number is a power of one in another part. */
    private static List<List<Integer>> split(List<Integer> free) {
        // A union-find forest over the indexes, in which each part's least index is its root.
        int[] parents = new int[free.size()];
        Arrays.setAll(parents, index -> index);
        for (int index = 0; index < parents.length; index++) {
            long base = free.get(index);
            for (long power = base * base; base > 1 && power <= free.get(parents.length - 1); power *= base) {
                int other = Collections.binarySearch(free, (int) power);
                if (other >= 0) {
                    int one = root(parents, index);
                    int two = root(parents, other);
                    parents[Math.max(one, two)] = Math.min(one, two);
                }
            }
        }
        // Every single number is the same game of one move. With one key for all, the engine solves it once.
        List<Integer> single = List.of(1);
        List<List<Integer>> parts = new ArrayList<>();
        int[] partOfRoot = new int[parents.length];
        for (int index = 0; index < parents.length; index++) {
            int root = root(parents, index);
            if (root == index) {
                partOfRoot[index] = parts.size();
                parts.add(single);
            } else {
                if (parts.get(partOfRoot[root]).size() == 1) {
                    parts.set(partOfRoot[root], new ArrayList<>(List.of(free.get(root))));
                }
                parts.get(partOfRoot[root]).add(free.get(index));
            }
        }
        return parts;
    }

    private static int root(int[] parents, int index) {
        return parents[index] == index ? index : root(parents, parents[index]);
    }
}
