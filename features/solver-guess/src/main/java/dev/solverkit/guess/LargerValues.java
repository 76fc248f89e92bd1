package dev.solverkit.guess;

import dev.solverkit.patterns.arrays.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes inputs whose values go beyond those of some others. Those mostly have a narrower range than their problem, and a rule may hold only by that. */
final class LargerValues {
    private static final Pattern TOKEN = Pattern.compile("\\S+");

    private LargerValues() {}

    /**
     * Returns up to so many, each a short input with one or two values changed. Elements that seem to follow a rule of their own are left as they are.
     *
     * @param areGuessed whether the bounds of the inputs are guesses. Single numbers are then changed too
     */
    static List<String> of(
            Map<String, Signature.Instance> instances,
            InputFormat format,
            boolean areGuessed,
            int count,
            Random random) {
        List<List<Long>> arrays = instances.values().stream()
                .flatMap(instance -> format.arraysOf(instance).stream())
                .toList();
        List<Map.Entry<String, List<Integer>>> all = instances.entrySet().stream()
                .map(test -> Map.entry(test.getKey(), format.placesOfValues(test.getValue(), areGuessed)))
                .filter(test -> !test.getValue().isEmpty())
                .toList();
        long greatest = all.stream()
                .flatMap(test -> test.getValue().stream().map(InputFormat.tokens(test.getKey())::get))
                .mapToLong(Long::parseLong)
                .max()
                .orElse(0);
        boolean mayGrow = greatest > 1 && greatest < Integer.MAX_VALUE / 4 && (arrays.isEmpty() || areFree(arrays));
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

    /** Tells whether they are not all distinct, sorted or indexes. */
    private static boolean areFree(List<List<Long>> arrays) {
        return arrays.stream().anyMatch(array -> Set.copyOf(array).size() < array.size())
                && arrays.stream()
                        .anyMatch(array -> !array.equals(array.stream().sorted().toList()))
                && arrays.stream().anyMatch(array -> array.stream().anyMatch(element -> element > array.size()));
    }
}
