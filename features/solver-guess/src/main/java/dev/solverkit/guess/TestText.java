package dev.solverkit.guess;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Takes the text of an input apart, and estimates how hard it is for a brute force. */
final class TestText {
    private TestText() {}

    static List<String> tokens(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
    }

    /**
     * Returns the distinct tests of inputs that each start with a number of tests, the easiest first. If tests differ in
     * their number of lines, their ends cannot be told, so only the inputs that hold a single test are used.
     */
    static List<String> singleTests(List<String> inputs) {
        List<List<String>> all = inputs.stream().map(TestText::splitEvenly).toList();
        boolean haveEqualHeights = all.stream().noneMatch(List::isEmpty)
                && all.stream()
                                .map(tests -> tests.get(0).lines().count())
                                .distinct()
                                .count()
                        == 1;
        return easiestFirst(all.stream()
                .filter(tests -> haveEqualHeights || tests.size() == 1)
                .flatMap(List::stream)
                .toList());
    }

    /** Returns the distinct tests in order of {@link #difficulty}. */
    static List<String> easiestFirst(List<String> tests) {
        return tests.stream()
                .distinct()
                .map(test -> Map.entry(test, difficulty(test)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns roughly the logarithm of the number of smaller tests. A token such as 1011 counts as a string of bits. */
    static double difficulty(String test) {
        return tokens(test).stream()
                .mapToDouble(token -> TokenLines.number(token).isPresent() && !token.matches("[01]{3,}")
                        ? Math.log(2 + Math.abs(Double.parseDouble(token)))
                        : token.length())
                .sum();
    }

    /** Divides the lines after the first among as many tests as the first line says. Returns no test if that fails. */
    private static List<String> splitEvenly(String input) {
        List<String> lines = input.strip().lines().toList();
        int tests = !lines.isEmpty() && lines.get(0).strip().matches("\\d{1,6}")
                ? Integer.parseInt(lines.get(0).strip())
                : 0;
        int each = tests == 0 || (lines.size() - 1) % tests != 0 ? 0 : (lines.size() - 1) / tests;
        return each == 0
                ? List.of()
                : IntStream.range(0, tests)
                        .mapToObj(test ->
                                String.join("\n", lines.subList(1 + test * each, 1 + (test + 1) * each)) + "\n")
                        .toList();
    }
}
