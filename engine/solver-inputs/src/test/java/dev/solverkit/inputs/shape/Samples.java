package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.stream.Stream;

/** Reads tests that are written in one line: a slash stands for a line break, and a semicolon separates two tests. */
final class Samples {
    private Samples() {}

    static Shape shape(String tests) {
        return Shape.of(inputs(tests)).orElseThrow();
    }

    static List<String> inputs(String tests) {
        return Stream.of(tests.split(" ; "))
                .map(test -> test.replace('/', '\n') + "\n")
                .toList();
    }
}
