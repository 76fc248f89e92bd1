package dev.solverkit.core.problem;

import dev.solverkit.inputs.shape.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a problem's statement says.
 *
 * @param name the file, as the user knows it
 * @param inputs reads the format of the inputs. It takes further tests by their names, which have to fit the reading as the samples do
 */
public record Statement(String name, Suite samples, Rules rules, Function<Map<String, String>, Inputs> inputs) {
    /**
     * What a statement says about the inputs.
     *
     * @param shape none if no reading fits the tests
     * @param certain the shape with only those bounds that leave no room for doubt
     * @param notes why there is no reading, or what was guessed
     */
    public record Inputs(Optional<Shape> shape, Optional<Shape> certain, List<String> notes) {}

    /** Returns the samples and the rules as the part of a problem that everything else overrides. */
    public Problem problem() {
        return new Problem(samples, rules.from(List.of("statement " + name)), Helpers.NONE.with(this));
    }
}
