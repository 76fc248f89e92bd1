package dev.solverkit.core.problem;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Text;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a problem's statement says.
 *
 * @param name the file, as the user knows it
 * @param inputs reads the format of the inputs. It takes further tests by their names, which have to fit the reading as the samples do. It is
 * safe for threads, and reads only once for the same tests
 */
public record Statement(String name, Suite samples, Rules rules, Function<Map<String, String>, Inputs> inputs) {
    private static final int COMPARED_BYTES = 4096;

    /**
     * What a statement says about the inputs.
     *
     * @param shape none if no reading fits the tests
     * @param certain the shape with only those bounds that leave no room for doubt
     * @param notes why there is no reading, or what was guessed
     */
    public record Inputs(Optional<Shape> shape, Optional<Shape> certain, List<String> notes) {}

    /** Tells whether an input surely contradicts the statement, as it is read with the samples alone. */
    public boolean excludes(String input) {
        Inputs read = inputs.apply(Map.of());
        return read.certain().flatMap(shape -> shape.brokenBound(input)).isPresent()
                || read.shape()
                        .filter(shape ->
                                shape.hasAllBounds() && shape.read(input).isEmpty())
                        .isPresent();
    }

    /** Tells whether there are both samples and tests, and no test has the input of a sample. That suggests two different problems. */
    public boolean sharesNoInputWith(Suite tests) {
        Set<String> inputs =
                samples.cases().stream().map(Statement::startOfInput).collect(toSet());
        return !inputs.isEmpty()
                && !tests.cases().isEmpty()
                && tests.cases().stream().map(Statement::startOfInput).noneMatch(inputs::contains);
    }

    /** Returns the samples, followed by some tests. A test with an answer replaces a sample that has the same input. */
    public Suite addSamplesTo(Suite tests) {
        Set<String> names = tests.cases().stream().map(TestCase::name).collect(toSet());
        Set<String> inputs = tests.cases().stream()
                .filter(test -> test.withoutBlank().answer().isPresent())
                .map(Statement::startOfInput)
                .collect(toSet());
        List<TestCase> missing = samples.cases().stream()
                .filter(sample -> !inputs.contains(startOfInput(sample)))
                .map(sample -> names.contains(sample.name()) ? sample.named("statement-" + sample.name()) : sample)
                .toList();
        return new Suite(
                Stream.concat(missing.stream(), tests.cases().stream()).toList(),
                () -> Stream.of(samples, tests)
                        .flatMap(suite -> suite.onDisk().get().stream())
                        .collect(toSet()),
                tests.files());
    }

    /** Returns the first tokens of an input. An unreadable input has none, and is reported when its case runs. */
    private static String startOfInput(TestCase test) {
        try (InputStream in = test.input().source().open()) {
            return Text.decode(in.readNBytes(COMPARED_BYTES)).strip().replaceAll("\\s+", " ");
        } catch (IOException e) {
            return "";
        }
    }

    /** Returns the samples and the rules as the part of a problem that everything else overrides. */
    public Problem problem() {
        return new Problem(
                samples, Rules.UNSTATED.from(List.of("statement " + name)).orElse(rules), Helpers.NONE.with(this));
    }
}
