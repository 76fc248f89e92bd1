package dev.solverkit.core.generation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The shape of some tests, from all that a user has: the tests, the statement, the reference's source and the stated bounds.
 *
 * @param shape none if no shape fits and no bounds are stated
 * @param notes what was not understood or was guessed in the statement
 */
public record SampleShape(Optional<Shape> shape, List<String> notes) {
    private static final int MAX_SOURCE_BYTES = 1 << 20;

    /** A string or a character in quotes, in nearly any language. */
    private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]{1,200})\"|'([^'\\n]{1,200})'");

    /**
     * Works out the shape.
     *
     * @param tests the inputs by their names
     * @throws UsageException if the stated bounds cannot be applied, or a test breaks them
     */
    public static SampleShape of(Map<String, String> tests, Helpers helpers) throws IOException {
        Optional<Statement.Inputs> stated =
                helpers.statement().map(statement -> statement.inputs().apply(tests));
        Optional<Shape> shape = stated.flatMap(Statement.Inputs::shape);
        if (shape.isEmpty()) {
            shape = Shape.of(
                    tests.values(),
                    helpers.reference().isPresent()
                            ? quotedWords(helpers.reference().get())
                            : Set.of());
        }
        return new SampleShape(
                helpers.bounds().isEmpty()
                        ? shape
                        : Optional.of(withBounds(shape, helpers.bounds().get(), tests)),
                stated.map(Statement.Inputs::notes).orElse(List.of()));
    }

    /** Tells whether the statement has given the shape. */
    public boolean isOfStatement() {
        return shape.flatMap(Shape::statement).isPresent();
    }

    private static Shape withBounds(Optional<Shape> shape, String bounds, Map<String, String> tests) {
        Shape guessed = shape.orElseThrow(() -> new UsageException(
                "bounds need the shape of some tests, and "
                        + (tests.isEmpty() ? "there is no test" : "no shape fits them all"),
                Remedy.GIVE_INPUTS));
        try {
            return guessed.withBounds(bounds, tests);
        } catch (BoundsException e) {
            throw new UsageException(
                    "cannot use the bounds: " + e.getMessage() + ". The tests have the shape " + guessed.describe());
        }
    }

    /** Returns each word that a program's source has in quotes. A format such as "%d\n" gives none. */
    private static Set<String> quotedWords(Program program) throws IOException {
        Set<String> words = new HashSet<>();
        for (ByteSource file : program instanceof Program.Source source
                ? source.files().named().values()
                : List.<ByteSource>of()) {
            QUOTED.matcher(new String(file.start(MAX_SOURCE_BYTES), UTF_8))
                    .results()
                    .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                    .filter(text -> !text.matches(".*[%\\\\].+"))
                    .forEach(text -> words.addAll(List.of(text.strip().split(",? +|,(?=.)"))));
        }
        words.remove("");
        return words;
    }
}
