package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/** Finds one test in an input that starts with the number of tests. */
public final class Subtests {
    private Subtests() {}

    /**
     * Returns the lines of one test, or empty unless the input can be outlined as {@code tests} tests.
     *
     * @param wanted the index of the test, from 0
     */
    public static Optional<List<String>> find(String input, long tests, long wanted) {
        List<List<String>> lines = ShapeInference.linesOf(input, false);
        if (tests < 2 || wanted >= tests || lines.isEmpty() || !lines.get(0).equals(List.of(String.valueOf(tests)))) {
            return Optional.empty();
        }
        List<Part> outline = OutlineSearch.run(List.of(lines))
                .map(OutlineSearch.Found::outline)
                .orElse(List.of());
        if (outline.size() != 2
                || !(outline.get(1) instanceof Part.Loop loop)
                || !loop.count().equals(Amount.valueOf(0))) {
            return Optional.empty();
        }
        Cursor first = requireNonNull(Cursor.atStartOf(lines).after(outline.subList(0, 1), token -> {}));
        Cursor start = first;
        Cursor end = first;
        for (int round = 0; round <= wanted; round++) {
            start = end;
            end = requireNonNull(start.in(first.scope().with(~loop.id(), round)).after(loop.body(), token -> {}));
        }
        return Optional.of(lines.subList(start.at(), end.at()).stream()
                .map(line -> String.join(" ", line))
                .toList());
    }
}
