package dev.solverkit.core.search;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.inputs.shrink.UnionFind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A small problem with three samples, and a solution that passes them and is wrong. A slash stands for a line break. */
enum PlantedBug {
    MAXIMUM_FROM_ZERO("3/1 -2 3", "5/4 4 -1 7 2", "2/0 5", (in, bug) -> {
        long[] a = values(in, count(in), -1000, 1000);
        return LongStream.of(a).reduce(bug ? 0 : a[0], Math::max);
    }),
    SUM_IN_AN_INT("3/1 2 3", "2/1000000000 5", "4/7 7 1 20", (in, bug) -> {
        long sum = LongStream.of(values(in, count(in), 1, 1_000_000_000)).sum();
        return bug ? (int) sum : sum;
    }),
    SECOND_LARGEST_OF_EQUALS("4/3 9 3 5", "3/8 2 6", "5/1 1 4 10 7", (in, bug) -> {
        long[] a = values(in, count(in), 1, 100);
        long[] sorted =
                (bug ? LongStream.of(a).distinct() : LongStream.of(a)).sorted().toArray();
        return sorted[Math.max(0, sorted.length - 2)];
    }),
    GREEDY_COINS("3 11/1 5 10", "2 7/1 2", "4 18/1 2 4 8", (in, bug) -> {
        int count = count(in);
        int amount = in.nextInt("amount", 1, 1000);
        long[] coins = LongStream.concat(LongStream.of(1), LongStream.of(values(in, count, 1, 1000)))
                .sorted()
                .toArray();
        int[] fewest = new int[amount + 1];
        for (int sum = 1; sum <= amount; sum++) {
            for (int index = 0; index < coins.length && coins[index] <= sum; index++) {
                int with = 1 + fewest[sum - (int) coins[index]];
                fewest[sum] = bug || index == 0 ? with : Math.min(fewest[sum], with);
            }
        }
        return fewest[amount];
    }),
    LAST_RUN_FORGOTTEN("aabbbc", "zzzy", "abba", (in, bug) -> {
        String text = in.nextToken();
        String[] runs = text.split("(?<=(.))(?!\\1)");
        return Stream.of(runs)
                .limit(runs.length - (bug ? 1 : 0))
                .mapToInt(String::length)
                .max()
                .orElse(1);
    }),
    BRACKETS_ONLY_COUNTED("4/(())", "3/(()", "6/()(())", (in, bug) -> {
        int length = count(in);
        String text = in.nextToken();
        require(text.length() == length);
        int depth = 0;
        for (int at = 0; at < length && (bug || depth >= 0); at++) {
            depth += text.charAt(at) == '(' ? 1 : -1;
        }
        return depth == 0;
    }),
    SEARCH_FINDS_ANY_EQUAL("5 4/1 2 4 6 6", "3 9/2 5 9", "4 3/1 1 3 8", (in, bug) -> {
        int count = count(in);
        long wanted = in.nextLong("x", 1, 100);
        long[] a = values(in, count, 1, 100);
        require(Arrays.equals(a, LongStream.of(a).sorted().toArray()));
        return Math.max(
                -1,
                bug
                        ? Arrays.binarySearch(a, wanted)
                        : LongStream.of(a).boxed().toList().indexOf(wanted));
    }),
    SWAPS_AS_HALF_THE_MISPLACED("4/2 1 4 3", "3/1 2 3", "5/5 4 3 2 1", (in, bug) -> {
        int count = count(in);
        long[] p = values(in, count, 1, count);
        require(LongStream.of(p).distinct().count() == count);
        int[] merged = IntStream.range(0, count).toArray();
        IntStream.range(0, count)
                .forEach(at -> merged[UnionFind.root(merged, at)] = UnionFind.root(merged, (int) p[at] - 1));
        return bug
                ? IntStream.range(0, count).filter(at -> p[at] != at + 1).count() / 2
                : IntStream.range(0, count).filter(at -> merged[at] != at).count();
    }),
    DIAMETER_AS_DEPTH("3/1 2/2 3", "5/2 1/2 3/3 4/5 3", "4/1 3/4 2/3 2", (in, bug) -> {
        int count = count(in);
        long[][] far = distances(in, count, count - 1, false);
        require(LongStream.of(far[0]).allMatch(distance -> distance < count));
        return Stream.of(far)
                .limit(bug ? 1 : count)
                .flatMapToLong(LongStream::of)
                .max()
                .orElseThrow();
    }),
    CONNECTED_BY_COUNTING_EDGES("4 4/1 2/2 3/3 1/4 1", "5 2/1 2/4 5", "3 2/1 3/2 3", (in, bug) -> {
        int count = count(in);
        int edges = in.nextInt("m", 0, 100);
        long[][] far = distances(in, count, edges, false);
        return bug ? edges >= count - 1 : LongStream.of(far[0]).allMatch(distance -> distance < count);
    }),
    PATH_OF_AT_MOST_TWO_EDGES("3 3/1 2 5/2 3 4/1 3 20", "4 4/1 2 3/2 4 8/3 1 1/3 4 6", "2 1/1 2 9", (in, bug) -> {
        int count = count(in);
        long[][] far = distances(in, count, count(in), true);
        return bug ? far[count][0] : far[0][count - 1];
    }),
    GRID_AS_A_SQUARE("2 2/#./.#", "3 2/.#/../##", "3 4/#.../.#../..#.", (in, bug) -> {
        int height = count(in);
        int width = count(in);
        List<String> rows = Stream.generate(in::nextToken).limit(height).toList();
        require(rows.stream().allMatch(row -> row.length() == width));
        return rows.stream()
                .flatMapToInt(row -> row.chars().limit(bug ? height : width))
                .filter(cell -> cell == '#')
                .count();
    }),
    COUNTER_NOT_RESET("2/3/1 3 5/2/4 7", "1/4/2 2 8 9", "3/1/5/2/3 3/3/6 1 2", (in, bug) -> {
        List<Long> answers = new ArrayList<>();
        for (int left = count(in); left > 0; left--) {
            long before = bug && !answers.isEmpty() ? answers.get(answers.size() - 1) : 0;
            answers.add(before
                    + LongStream.of(values(in, count(in), 1, 100))
                            .filter(value -> value % 2 == 0)
                            .count());
        }
        return answers;
    }),
    RANGE_OF_ONE("4 2/5 30 8 8/1 3/2 4", "3 1/90 2 4/1 2", "5 2/1 7 7 60 3/2 5/1 4", (in, bug) -> {
        int count = count(in);
        int queries = count(in);
        long[] a = values(in, count, 1, 100);
        return IntStream.range(0, queries)
                .mapToObj(query -> {
                    int from = in.nextInt("l", 1, count);
                    int to = in.nextInt("r", from, count);
                    return bug && from == to
                            ? 0
                            : Arrays.stream(a, from - 1, to).sum();
                })
                .toList();
    }),
    SETTING_ADDS("3 3/0 9 40/1 1 5/2 1 3/2 2 2", "4 3/7 0 7 30/2 1 4/1 2 25/2 2 3", "2 1/10 20/2 1 2", (in, bug) -> {
        int count = count(in);
        int queries = count(in);
        long[] a = values(in, count, 0, 100);
        List<Long> sums = new ArrayList<>();
        for (int query = 0; query < queries; query++) {
            boolean sets = in.nextInt("kind", 1, 2) == 1;
            int at = in.nextInt("i", 1, count) - 1;
            if (sets) {
                a[at] = in.nextInt("x", 0, 100) + (bug ? a[at] : 0);
            } else {
                sums.add(Arrays.stream(a, at, in.nextInt("r", at + 1, count)).sum());
            }
        }
        return sums;
    }),
    DIVISION_ROUNDED_UP_TOO_OFTEN("7 2", "100 9", "3 5", (in, bug) -> {
        long items = in.nextLong("n", 1, 1_000_000_000);
        long each = in.nextLong("k", 1, 1_000_000_000);
        return bug ? items / each + 1 : (items + each - 1) / each;
    }),
    SQUARES_AS_PRIMES("7", "12", "91", (in, bug) -> {
        long number = in.nextLong("n", 1, 1_000_000);
        return number > 1
                && LongStream.range(2, number)
                        .filter(factor -> factor * factor < number + (bug ? 0 : 1))
                        .noneMatch(factor -> number % factor == 0);
    }),
    INTERVALS_THAT_TOUCH("2/1 4/6 9", "3/2 8/3 5/10 12", "3/5 7/1 20/9 15", (in, bug) -> {
        List<long[]> all = Stream.generate(() -> values(in, 2, 1, 100))
                .limit(count(in))
                .sorted(Comparator.comparingLong(ends -> ends[1]))
                .toList();
        long end = 0;
        int taken = 0;
        for (long[] ends : all) {
            require(ends[0] <= ends[1]);
            boolean fits = ends[0] >= end + (bug ? 0 : 1);
            end = fits ? ends[1] : end;
            taken += fits ? 1 : 0;
        }
        return taken;
    }),
    NEGATIVE_ROUNDED_UP("2/1.5 2.25", "3/-0.5 4.75 3.0", "1/9.99", (in, bug) -> {
        double sum = DoubleStream.generate(in::nextDouble).limit(count(in)).sum();
        return bug ? (long) sum : (long) Math.floor(sum);
    }),
    ARRAY_OF_A_THOUSAND(
            "3/4 2 4",
            "5/9 1 30 1 8",
            "1/7",
            (in, bug) -> LongStream.of(values(in, count(in), 1, 100))
                    .limit(bug ? 1000 : Long.MAX_VALUE)
                    .sum());

    /** It throws an {@link InputException} or an {@link IllegalArgumentException} if the input is not legal. */
    private interface Solution {
        Object answer(Input in, boolean hasBug);
    }

    private final String samples;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Solution solution;

    PlantedBug(String first, String second, String third, Solution solution) {
        samples = String.join(";", first, second, third);
        this.solution = solution;
    }

    List<String> samples() {
        return Stream.of(samples.split(";"))
                .map(sample -> sample.replace('/', '\n') + "\n")
                .toList();
    }

    /** Tells whether an input is legal, and the wrong solution is wrong on it. */
    boolean isShownBy(String input) {
        try {
            Input in = Input.of(input);
            Object right = solution.answer(in, false);
            in.expectEnd();
            return !right.toString()
                    .equals(solution.answer(Input.of(input), true).toString());
        } catch (InputException | IllegalArgumentException e) {
            return false;
        }
    }

    private static int count(Input in) {
        return in.nextInt("n", 1, 200_000);
    }

    private static long[] values(Input in, int count, long min, long max) {
        return LongStream.generate(() -> in.nextLong("a", min, max))
                .limit(count)
                .toArray();
    }

    private static void require(boolean isLegal) {
        if (!isLegal) {
            throw new IllegalArgumentException();
        }
    }

    /** Returns those of a simple graph. With weights, a further row has the shortest way to the last vertex in two edges. */
    private static long[][] distances(Input in, int count, int edges, boolean hasWeights) {
        long[][] far = new long[count + (hasWeights ? 1 : 0)][count];
        IntStream.range(0, count).forEach(from -> Arrays.setAll(far[from], to -> from == to ? 0 : Integer.MAX_VALUE));
        for (int edge = 0; edge < edges; edge++) {
            int from = in.nextInt("u", 1, count) - 1;
            int to = in.nextInt("v", 1, count) - 1;
            require(far[from][to] == Integer.MAX_VALUE);
            far[from][to] = hasWeights ? in.nextInt("w", 1, 100) : 1;
            far[to][from] = far[from][to];
        }
        if (hasWeights) {
            far[count][0] = IntStream.range(0, count)
                    .mapToLong(via -> far[0][via] + far[via][count - 1])
                    .min()
                    .orElseThrow();
        }
        for (int via = 0; via < count; via++) {
            for (int pair = 0; pair < count * count; pair++) {
                far[pair / count][pair % count] =
                        Math.min(far[pair / count][pair % count], far[pair / count][via] + far[via][pair % count]);
            }
        }
        return far;
    }
}
