package dev.solverkit.guess;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes inputs with larger values than a source of inputs does. A generator usually has a narrower range than its
 * problem, and a rule may hold only within that range.
 */
final class LargerValues {
    private static final Pattern TOKEN = Pattern.compile("\\S+");

    private LargerValues() {}

    /**
     * Returns {@code count} short inputs, each with one or two values raised. Returns none if the arrays seem to have a
     * constraint that a raised element would break.
     *
     * @param inputs the inputs to start from, the easiest first
     * @param areGuessed whether the bounds of the inputs were guessed from tests. Single numbers are then raised too
     */
    static List<String> of(
            Collection<String> inputs, InputVariables variables, boolean areGuessed, int count, Random random) {
        List<List<Long>> arrays = inputs.stream()
                .flatMap(input -> variables.arraysOf(input).stream())
                .toList();
        List<Map.Entry<String, List<Integer>>> all = inputs.stream()
                .map(input -> Map.entry(input, variables.valuePositions(input, areGuessed)))
                .filter(test -> !test.getValue().isEmpty())
                .toList();
        long greatest = all.stream()
                .flatMap(test -> test.getValue().stream().map(TestText.tokens(test.getKey())::get))
                .mapToLong(Long::parseLong)
                .max()
                .orElse(0);
        boolean mayGrow =
                greatest > 1 && greatest < Integer.MAX_VALUE / 4 && (arrays.isEmpty() || areUnconstrained(arrays));
        List<String> made = new ArrayList<>();
        while (mayGrow && made.size() < count) {
            Map.Entry<String, List<Integer>> test = all.get(random.nextInt(1 + all.size() / 2));
            List<Integer> places = test.getValue();
            Set<Integer> changed = random.ints(1 + random.nextInt(2), 0, places.size())
                    .mapToObj(places::get)
                    .collect(Collectors.toSet());
            PrimitiveIterator.OfInt place = IntStream.iterate(0, at -> at + 1).iterator();
            made.add(TOKEN.matcher(test.getKey())
                    .replaceAll(token -> changed.contains(place.nextInt())
                            ? String.valueOf(greatest + 1 + random.nextInt((int) greatest + 2))
                            : Matcher.quoteReplacement(token.group())));
        }
        return made;
    }

    /** Tells whether the arrays show no constraint: they are not all distinct, not all sorted, and not all indexes. */
    private static boolean areUnconstrained(List<List<Long>> arrays) {
        return arrays.stream().anyMatch(array -> Set.copyOf(array).size() < array.size())
                && arrays.stream()
                        .anyMatch(array -> !array.equals(array.stream().sorted().toList()))
                && arrays.stream().anyMatch(array -> array.stream().anyMatch(element -> element > array.size()));
    }
}
