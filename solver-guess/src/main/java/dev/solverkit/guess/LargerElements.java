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

/** Makes inputs whose elements go beyond those of some others. A generator's range is mostly narrower than its problem's, and a rule may hold only by that. */
final class LargerElements {
    private static final Pattern TOKEN = Pattern.compile("\\S+");

    private LargerElements() {}

    /** Returns up to so many, each a short input with one or two elements changed. It returns none if the elements seem to follow a rule of their own. */
    static List<String> of(Map<String, Signature.Instance> instances, InputFormat format, int count, Random random) {
        List<Map.Entry<String, Signature.Instance>> all = instances.entrySet().stream()
                .filter(test -> !format.placesOfElements(test.getValue()).isEmpty())
                .toList();
        List<List<Long>> arrays = all.stream()
                .flatMap(test -> test.getValue().sequences().stream())
                .toList();
        long greatest = arrays.stream()
                .flatMap(List::stream)
                .mapToLong(Long::longValue)
                .max()
                .orElse(0);
        boolean areFree = greatest > 1
                && greatest < Integer.MAX_VALUE / 4
                && arrays.stream().anyMatch(array -> Set.copyOf(array).size() < array.size())
                && arrays.stream()
                        .anyMatch(array -> !array.equals(array.stream().sorted().toList()))
                && arrays.stream().anyMatch(array -> array.stream().anyMatch(element -> element > array.size()));
        List<String> made = new ArrayList<>();
        while (areFree && made.size() < count) {
            Map.Entry<String, Signature.Instance> test = all.get(random.nextInt(1 + all.size() / 2));
            List<Integer> places = format.placesOfElements(test.getValue());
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
}
