package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.stream.Stream;

/** Reads tests that are written in one line: a slash stands for a line break, and a semicolon separates two tests. */
final class Samples {
    private Samples() {}

    static Shape shape(String tests) {
        return Shape.of(inputs(tests)).orElseThrow();
    }

    /** Tells whether an input has a shape, and raises no doubt. */
    static boolean fits(Shape shape, String input) {
        return shape.read(input).filter(reading -> reading.doubts().isEmpty()).isPresent();
    }

    static List<String> inputs(String tests) {
        return Stream.of(tests.split(" ; "))
                .map(test -> test.replace('/', '\n') + "\n")
                .toList();
    }
}
