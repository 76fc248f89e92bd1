package dev.solverkit.inputs.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@link SamplePattern}s that the strings and the grids of some samples are enough to suggest. */
final class StringPatterns {
    private static final int MIN_STRINGS = 3;

    private final Columns samples;
    private final int id;
    private final String name;
    private final List<SamplePattern> candidates = new ArrayList<>();

    private StringPatterns(Columns samples, int id, String name) {
        this.samples = samples;
        this.id = id;
        this.name = name;
    }

    static List<SamplePattern> candidates(Columns samples, Field field, String name) {
        StringPatterns patterns = new StringPatterns(samples, field.id(), name);
        if (field.bounds().isExact()) {
            patterns.addOfGrid();
        } else if (field.seen().min() < field.seen().max() && field.seen().pairs() >= SamplePattern.MIN_EVIDENCE) {
            patterns.add(
                    "the strings " + name + " have the same length",
                    DoubtWeights.NEVER,
                    group -> group.stream()
                                    .map(row -> row.token().length())
                                    .distinct()
                                    .count()
                            == 1);
        }
        List<String> strings =
                samples.of(field.id()).stream().map(Scope::token).distinct().toList();
        if (strings.size() >= MIN_STRINGS && field.seen().min() < field.seen().max()) {
            patterns.addOfStrings(strings);
        }
        return patterns.candidates;
    }

    private void addOfGrid() {
        List<List<Scope>> grids = samples.groups(id);
        char corner = grids.get(0).get(0).token().charAt(0);
        if (samples.of(id).stream()
                        .flatMapToInt(row -> row.token().chars())
                        .filter(letter -> letter != corner)
                        .count()
                < SamplePattern.MIN_EVIDENCE) {
            return;
        }
        // Empty cells on the whole border are only a tidy picture.
        if (corner != '.' && grids.stream().allMatch(grid -> grid.size() > 2)) {
            add("the border of " + name + " is all " + corner, DoubtWeights.NEVER, grid -> hasBorder(grid, corner));
        }
        if (samples.of(id).size() >= SamplePattern.MIN_EVIDENCE) {
            add("the diagonal of " + name + " is all " + corner, DoubtWeights.NEVER, grid -> hasDiagonal(grid, corner));
            add(
                    name + " has " + corner + " only on its diagonal",
                    DoubtWeights.NEVER,
                    grid -> hasDiagonal(grid, corner)
                            && grid.stream().allMatch(row -> countIn(row.token(), corner) == 1));
        }
    }

    /** Adds a common start and a common end, and a sign that each string has twice. */
    private void addOfStrings(List<String> strings) {
        String first = strings.get(0);
        String start = first.substring(0, commonLength(strings));
        String end = first.substring(first.length()
                - commonLength(strings.stream()
                        .map(string -> new StringBuilder(string).reverse().toString())
                        .toList()));
        if (start.length() > 1) {
            addForEach(name + " starts with " + start, string -> string.startsWith(start));
        }
        if (end.length() > 1) {
            addForEach(name + " ends with " + end, string -> string.endsWith(end));
        }
        first.chars()
                .distinct()
                .filter(sign -> !Character.isLetterOrDigit(sign))
                .forEach(sign ->
                        addForEach(name + " has " + (char) sign + " twice", string -> countIn(string, sign) == 2));
    }

    private void addForEach(String rule, Predicate<String> holds) {
        add(
                rule,
                DoubtWeights.LIKELY_PATTERN,
                group -> group.stream().map(Scope::token).allMatch(holds));
    }

    private void add(String rule, double weight, Predicate<List<Scope>> holds) {
        candidates.add(SamplePattern.ofEachGroup(id, rule, weight, holds));
    }

    /** Returns the length of the longest common start of some distinct strings. */
    private static int commonLength(List<String> strings) {
        return strings.stream()
                .skip(1)
                .mapToInt(string -> Arrays.mismatch(strings.get(0).toCharArray(), string.toCharArray()))
                .min()
                .orElseThrow();
    }

    private static long countIn(String text, int letter) {
        return text.chars().filter(own -> own == letter).count();
    }

    private static boolean hasBorder(List<Scope> grid, char letter) {
        return Stream.of(grid.get(0), grid.get(grid.size() - 1))
                        .allMatch(row ->
                                countIn(row.token(), letter) == row.token().length())
                && grid.stream()
                        .map(Scope::token)
                        .allMatch(row -> row.charAt(0) == letter && row.charAt(row.length() - 1) == letter);
    }

    private static boolean hasDiagonal(List<Scope> grid, char letter) {
        return IntStream.range(0, grid.size())
                .allMatch(at -> grid.get(at).token().length() == grid.size()
                        && grid.get(at).token().charAt(at) == letter);
    }
}
