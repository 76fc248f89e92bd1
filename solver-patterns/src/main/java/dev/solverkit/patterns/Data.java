package dev.solverkit.patterns;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The observations in order of size, with the answers as numbers. Rules are found on the smaller two thirds. */
final class Data {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d*");

    private final List<Observation> observations;
    private final long[][] points;
    private final long[] answers;
    private final boolean numeric;
    private final int tiny;

    /** Each answer by its number, the rarest first. */
    private final Map<Long, Expression.Word> words = new LinkedHashMap<>();

    private final double bits;

    Data(List<Observation> given) {
        numeric = given.stream().allMatch(seen -> NUMBER.matcher(seen.answer()).matches());
        List<Observation> usable = given.stream()
                .filter(seen -> !numeric || new BigInteger(seen.answer()).abs().bitLength() < Long.SIZE)
                .toList();
        tiny = Math.min(usable.size() / 10, varying(usable).size() == 1 ? 8 : 16);
        observations = inOrder(usable, tiny);
        points = observations.stream()
                .map(seen -> seen.values().stream().mapToLong(Long::longValue).toArray())
                .toArray(long[][]::new);
        Map<String, Long> counts = observations.stream()
                .collect(groupingBy(Observation::answer, LinkedHashMap::new, Collectors.counting()));
        Map<String, Long> codes = new HashMap<>();
        double sum = 0;
        for (Map.Entry<String, Long> count :
                counts.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
            long code = numeric ? Long.parseLong(count.getKey()) : codes.size();
            codes.put(count.getKey(), code);
            words.put(code, new Expression.Word(code, count.getKey()));
            sum += count.getValue() * log2((double) size() / count.getValue())
                    + (numeric ? log2(Math.abs(code) + 1.0) : 0);
        }
        bits = sum;
        answers = observations.stream()
                .mapToLong(seen -> requireNonNull(codes.get(seen.answer())))
                .toArray();
    }

    static double log2(double number) {
        return Math.log(number) / Math.log(2);
    }

    int size() {
        return points.length;
    }

    /** Returns how many inputs come first and may be used to find a rule. */
    int smaller() {
        return size() - size() / 3;
    }

    /** Returns how many inputs come first and are so small that any rule may have them as exceptions. */
    int tiny() {
        return tiny;
    }

    List<Observation> observations() {
        return observations;
    }

    long[] point(int input) {
        return points[input];
    }

    long answer(int input) {
        return answers[input];
    }

    boolean isNumeric() {
        return numeric;
    }

    /** Returns the different answers, the rarest first. */
    List<Expression.Word> words() {
        return List.copyOf(words.values());
    }

    Expression expressionOf(long answer) {
        return numeric ? Expression.of(answer) : requireNonNull(words.get(answer));
    }

    /** Returns how long the answers are, for one who knows only how common each is. */
    double bits() {
        return bits;
    }

    /** Returns the indexes of the values that are not the same in all inputs. */
    List<Integer> variables() {
        return varying(observations);
    }

    private static List<Integer> varying(List<Observation> all) {
        return IntStream.range(0, all.isEmpty() ? 0 : all.get(0).values().size())
                .filter(index -> all.stream()
                        .anyMatch(seen -> !seen.values()
                                .get(index)
                                .equals(all.get(0).values().get(index))))
                .boxed()
                .toList();
    }

    /** Size is relative to each value's range, so that the larger third goes beyond the rest in every one of them. */
    private static List<Observation> inOrder(List<Observation> all, int tiny) {
        List<LongSummaryStatistics> ranges = IntStream.range(
                        0, all.isEmpty() ? 0 : all.get(0).values().size())
                .mapToObj(index ->
                        all.stream().mapToLong(seen -> seen.values().get(index)).summaryStatistics())
                .toList();
        List<Observation> sorted = sorted(all, ranges, false);
        return Stream.concat(
                        sorted.stream().limit(tiny), sorted(sorted.subList(tiny, sorted.size()), ranges, true).stream())
                .toList();
    }

    private static List<Observation> sorted(
            List<Observation> all, List<LongSummaryStatistics> ranges, boolean relative) {
        record Sized(Observation seen, double size) {}
        return all.stream()
                .map(seen -> {
                    DoubleSummaryStatistics sizes = IntStream.range(0, ranges.size())
                            .mapToDouble(index -> distance(
                                            ranges.get(index).getMin(),
                                            seen.values().get(index))
                                    / (relative
                                            ? Math.max(
                                                    1,
                                                    distance(
                                                            ranges.get(index).getMin(),
                                                            ranges.get(index).getMax()))
                                            : 1))
                            .summaryStatistics();
                    return new Sized(seen, sizes.getMax() + sizes.getSum() / 1024);
                })
                .sorted(Comparator.comparingDouble(Sized::size))
                .map(Sized::seen)
                .toList();
    }

    private static double distance(long from, long to) {
        return to - from < 0 ? (double) to - from : (double) (to - from);
    }
}
