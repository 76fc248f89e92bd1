package dev.solverkit.inputs.shrink;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A planted bug in a kind of problem.
 *
 * @param generator as a person would write it
 * @param legal may throw on an illegal input
 * @param minimum the least input that fails, with / for each line break
 */
record Bug(
        String name,
        Function<Choices, String> generator,
        Predicate<Input> legal,
        Predicate<Input> fails,
        String minimum) {
    static List<Bug> all() {
        return List.of(
                new Bug(
                        "neighbours in an array",
                        c -> array(c, 1, 60, -1000, 1000),
                        in -> array(in, -1000, 1000) != null,
                        in -> {
                            long[] a = array(in, -1000, 1000);
                            return IntStream.range(1, a.length).anyMatch(i -> a[i - 1] > 300 && a[i] < -700);
                        },
                        "2/301 -701"),
                new Bug(
                        "an overflow",
                        c -> array(c, 1, 1000, 0, 999_999),
                        in -> array(in, 0, 999_999) != null,
                        in -> Arrays.stream(array(in, 0, 999_999)).sum() > 2_000_000,
                        "3/3 999999 999999"),
                new Bug(
                        "equal values",
                        c -> array(c, 1, 200, 1, 3000),
                        in -> array(in, 1, 3000) != null,
                        in -> {
                            long[] large = Arrays.stream(array(in, 1, 3000))
                                    .filter(value -> value >= 500)
                                    .toArray();
                            return Arrays.stream(large).distinct().count() < large.length;
                        },
                        "2/500 500"),
                new Bug(
                        "a grid",
                        Bug::grid,
                        in -> grid(in) != null,
                        in -> {
                            long[][] g = grid(in);
                            return IntStream.range(1, g.length)
                                    .anyMatch(r -> IntStream.range(0, g[0].length)
                                            .anyMatch(k -> g[r][k] > 900 && g[r - 1][k] > 900));
                        },
                        "2 1/901/901"),
                new Bug(
                        "a deep tree",
                        Bug::tree,
                        in -> depths(in) != null,
                        in -> Arrays.stream(depths(in)).max().orElseThrow() >= 4,
                        "5/1 2/2 3/3 4/4 5"),
                new Bug(
                        "a tree that forks below its root",
                        Bug::parents,
                        in -> parents(in) != null,
                        in -> {
                            long[] inner = Arrays.stream(parents(in))
                                    .filter(parent -> parent > 1)
                                    .toArray();
                            return Arrays.stream(inner).distinct().count() < inner.length;
                        },
                        "4/1 2 2"),
                new Bug(
                        "a triangle in a graph",
                        Bug::graph,
                        in -> graph(in) != null,
                        in -> {
                            boolean[][] g = graph(in);
                            return IntStream.range(0, g.length * g.length)
                                    .anyMatch(e -> g[e / g.length][e % g.length]
                                            && IntStream.range(0, g.length)
                                                    .anyMatch(k -> g[e / g.length][k] && g[k][e % g.length]));
                        },
                        "3 3/1 2/1 3/2 3"),
                new Bug(
                        "a string",
                        Bug::word,
                        in -> word(in) != null,
                        in -> word(in).matches(".*c.*(.)\\1b.*"),
                        "4/caab"),
                new Bug(
                        "a permutation",
                        Bug::permutation,
                        in -> permutation(in) != null,
                        in -> {
                            long[] p = permutation(in);
                            return IntStream.range(3, p.length)
                                    .anyMatch(i -> p[i - 3] > p[i - 2] && p[i - 2] > p[i - 1] && p[i - 1] < p[i]);
                        },
                        "4/3 2 1 4"),
                new Bug(
                        "a list of queries",
                        Bug::queries,
                        in -> queries(in) >= 0,
                        in -> queries(in) > 500,
                        "1 2/1/1 1 501/2 1 1"));
    }

    boolean isLegal(String text) {
        try {
            Input in = Input.of(text);
            boolean result = legal.test(in);
            in.expectEnd();
            return result && text.lines().noneMatch(line -> line.endsWith(" "));
        } catch (InputException e) {
            return false;
        }
    }

    boolean failsOn(String text) {
        return fails.test(Input.of(text));
    }

    @Override
    public String toString() {
        return name;
    }

    private static String line(int count, LongSupplier value) {
        return LongStream.generate(value).limit(count).mapToObj(String::valueOf).collect(joining(" ", "", "\n"));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining());
    }

    static String array(Choices choices, int least, int most, long min, long max) {
        int n = choices.intBetween(least, most);
        return n + "\n" + line(n, () -> choices.between(min, max));
    }

    private static long[] array(Input in, long min, long max) {
        return LongStream.range(0, in.nextInt("n", 1, 200_000))
                .map(i -> in.nextLong("a", min, max))
                .toArray();
    }

    private static String grid(Choices choices) {
        int rows = choices.intBetween(1, 10);
        int columns = choices.intBetween(1, 10);
        return rows + " " + columns + "\n" + lines(rows, row -> line(columns, () -> choices.between(0, 1000)));
    }

    private static long[][] grid(Input in) {
        long[][] grid = new long[in.nextInt("n", 1, 100)][in.nextInt("m", 1, 100)];
        in.hasNextLine();
        for (long[] row : grid) {
            Input line = Input.of(in.nextLine());
            Arrays.setAll(row, column -> line.nextLong("a", 0, 1000));
            line.expectEnd();
        }
        return grid;
    }

    private static String tree(Choices choices) {
        int n = choices.intBetween(1, 40);
        return n + "\n" + lines(n - 1, i -> choices.between(1, i + 1) + " " + (i + 2) + "\n");
    }

    /** Returns null unless it is a tree. */
    private static int[] depths(Input in) {
        int n = in.nextInt("n", 1, 1000);
        int[] ends = IntStream.range(0, 2 * n - 2)
                .map(end -> in.nextInt("v", 1, n) - 1)
                .toArray();
        int[] depths = IntStream.range(0, n).map(vertex -> vertex == 0 ? 0 : n).toArray();
        for (int round = 0; round < n * ends.length; round++) {
            int end = round % ends.length;
            depths[ends[end]] = Math.min(depths[ends[end]], depths[ends[end ^ 1]] + 1);
        }
        return Arrays.stream(depths).allMatch(depth -> depth < n) ? depths : null;
    }

    private static String parents(Choices choices) {
        int n = choices.intBetween(2, 40);
        return n + "\n"
                + IntStream.range(1, n)
                        .mapToObj(i -> "" + choices.between(1, i))
                        .collect(joining(" ", "", "\n"));
    }

    private static long[] parents(Input in) {
        return LongStream.range(1, in.nextInt("n", 2, 1000))
                .map(i -> in.nextLong("p", 1, i))
                .toArray();
    }

    private static String graph(Choices choices) {
        int n = choices.intBetween(2, 15);
        int m = choices.intBetween(1, 25);
        return n + " " + m + "\n"
                + lines(m, edge -> {
                    int from = choices.intBetween(1, n - 1);
                    return from + " " + choices.between(from + 1, n) + "\n";
                });
    }

    private static boolean[][] graph(Input in) {
        int n = in.nextInt("n", 2, 100);
        boolean[][] joined = new boolean[n][n];
        for (int left = in.nextInt("m", 1, 100); left > 0; left--) {
            int from = in.nextInt("u", 1, n);
            joined[from - 1][in.nextInt("v", from + 1, n) - 1] = true;
        }
        return joined;
    }

    private static String word(Choices choices) {
        int n = choices.intBetween(1, 100);
        return n + "\n" + lines(n, i -> "" + (char) ('a' + choices.between(0, 7))) + "\n";
    }

    private static String word(Input in) {
        int n = in.nextInt("n", 1, 1000);
        String word = in.nextToken();
        return word.matches("[a-h]{" + n + "}") ? word : null;
    }

    private static String permutation(Choices choices) {
        int n = choices.intBetween(1, 30);
        List<Long> values = new ArrayList<>(LongStream.rangeClosed(1, n).boxed().toList());
        for (int last = n - 1; last > 0; last--) {
            Collections.swap(values, last, choices.intBetween(0, last));
        }
        return n + "\n" + line(n, values.iterator()::next);
    }

    private static long[] permutation(Input in) {
        long[] values = array(in, 1, 1000);
        return Arrays.stream(values)
                                .filter(value -> value <= values.length)
                                .distinct()
                                .count()
                        == values.length
                ? values
                : null;
    }

    private static String queries(Choices choices) {
        int n = choices.intBetween(1, 15);
        int q = choices.intBetween(1, 20);
        return n + " " + q + "\n" + line(n, () -> choices.between(1, 1000))
                + lines(q, query -> {
                    boolean asks = choices.flip();
                    int from = choices.intBetween(1, n);
                    return (asks ? "2 " : "1 ") + from + " "
                            + (asks ? choices.between(from, n) : choices.between(1, 1000)) + "\n";
                });
    }

    /** Returns the largest value that was set and then asked about. */
    private static long queries(Input in) {
        long[] set = new long[in.nextInt("n", 1, 100)];
        int q = in.nextInt("q", 1, 100);
        Arrays.stream(set).forEach(value -> in.nextInt("a", 1, 1000));
        long largest = 0;
        for (; q > 0; q--) {
            boolean asks = in.nextInt("type", 1, 2) == 2;
            int from = in.nextInt("l", 1, set.length);
            if (asks) {
                largest = Arrays.stream(set, from - 1, in.nextInt("r", from, set.length))
                        .reduce(largest, Math::max);
            } else {
                set[from - 1] = in.nextInt("x", 1, 1000);
            }
        }
        return largest;
    }
}
