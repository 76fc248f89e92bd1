package dev.solverkit.inputs.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern that all the samples have and that no draw follows, such as a grid's solid border. So many tokens seldom agree by chance,
 * so an input without the pattern is nearly always illegal. Small changes of the samples make the inputs that keep it.
 *
 * @param breach what an input without the pattern does, as in "the border of s is not all #"
 */
record SamplePattern(String breach, Predicate<Columns> holds) {
    /** Fewer tokens than this may form a pattern by chance. */
    private static final int MIN_EVIDENCE = 6;

    /** Returns the patterns that some samples have. */
    static List<SamplePattern> in(Columns samples, Map<Integer, Field> fields, FieldNames names) {
        List<SamplePattern> found = new ArrayList<>();
        for (Field field : fields.values()) {
            if (samples.of(field.id()).isEmpty()) {
                continue;
            } else if (field.isString() && field.bounds().isExact()) {
                found.addAll(ofGrid(samples, field.id(), names.apply(field.id())));
            } else if (field.type().equals(TokenType.WHOLE)
                    && samples.loopOf(field.id()).isPresent()) {
                found.addAll(ofNumbers(samples, field.id(), names));
            }
        }
        return found.stream().filter(pattern -> pattern.holds.test(samples)).toList();
    }

    private static List<SamplePattern> ofGrid(Columns samples, int id, String name) {
        List<List<Scope>> grids = samples.groups(id);
        char corner = grids.get(0).get(0).token().charAt(0);
        boolean hasOtherLetters = samples.of(id).stream()
                        .flatMapToInt(row -> row.token().chars())
                        .filter(letter -> letter != corner)
                        .count()
                >= MIN_EVIDENCE;
        List<SamplePattern> candidates = new ArrayList<>();
        // An empty cell on the whole border is only a tidy picture.
        if (hasOtherLetters && corner != '.' && grids.stream().allMatch(grid -> grid.size() > 2)) {
            candidates.add(new SamplePattern(
                    "the border of " + name + " is not all " + corner,
                    input -> input.groups(id).stream().allMatch(grid -> hasBorder(grid, corner))));
        }
        if (hasOtherLetters && samples.of(id).size() >= MIN_EVIDENCE) {
            candidates.add(new SamplePattern(
                    "the diagonal of " + name + " is not all " + corner,
                    input -> input.groups(id).stream().allMatch(grid -> hasDiagonal(grid, corner))));
            candidates.add(new SamplePattern(
                    name + " has " + corner + " outside its diagonal",
                    input -> input.groups(id).stream()
                            .allMatch(grid -> hasDiagonal(grid, corner)
                                    && grid.stream()
                                            .allMatch(row -> row.token().indexOf(corner)
                                                    == row.token().lastIndexOf(corner)))));
        }
        return candidates;
    }

    private static List<SamplePattern> ofNumbers(Columns samples, int id, FieldNames names) {
        List<SamplePattern> candidates = new ArrayList<>();
        List<Integer> row = samples.line(id);
        if (row.size() == 1
                && samples.groups(id).stream().filter(group -> group.size() > 1).count() > 1) {
            for (int total : samples.of(id).get(0).visible()) {
                if (total >= 0) {
                    candidates.add(new SamplePattern(
                            "the sum of " + names.apply(id) + " is not " + names.apply(total),
                            input -> input.groups(id).stream()
                                    .allMatch(group -> group.stream()
                                                    .mapToLong(Scope::number)
                                                    .sum()
                                            == group.get(0).of(total).number())));
                }
            }
        }
        if (row.size() == 2 && row.get(1) == id && samples.of(id).size() >= MIN_EVIDENCE) {
            candidates.add(new SamplePattern(
                    names.apply(row.get(0)) + " and " + names.apply(id) + " together are no permutation",
                    input -> input.groups(id).stream().allMatch(group -> isPermutation(group, row))));
        }
        return candidates;
    }

    private static boolean hasBorder(List<Scope> grid, char letter) {
        return Stream.of(grid.get(0), grid.get(grid.size() - 1))
                        .allMatch(row -> row.token().chars().allMatch(own -> own == letter))
                && grid.stream()
                        .map(Scope::token)
                        .allMatch(row -> row.charAt(0) == letter && row.charAt(row.length() - 1) == letter);
    }

    private static boolean hasDiagonal(List<Scope> grid, char letter) {
        return IntStream.range(0, grid.size())
                .allMatch(at -> grid.get(at).token().length() == grid.size()
                        && grid.get(at).token().charAt(at) == letter);
    }

    private static boolean isPermutation(List<Scope> rows, List<Integer> fields) {
        long[] values = rows.stream()
                .flatMapToLong(row -> fields.stream().mapToLong(id -> row.of(id).number()))
                .sorted()
                .toArray();
        return IntStream.range(0, values.length).allMatch(at -> values[at] == at + 1);
    }
}
