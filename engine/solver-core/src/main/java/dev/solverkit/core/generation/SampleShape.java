package dev.solverkit.core.generation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Works out the shape of some tests from all that a user has: the tests, the reference's source and the stated bounds. */
public final class SampleShape {
    private static final int MAX_SOURCE_BYTES = 1 << 20;

    /** A string or a character in quotes, in nearly any language. */
    private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]{1,200})\"|'([^'\\n]{1,200})'");

    private SampleShape() {}

    /**
     * Returns empty if no shape fits and no bounds are stated.
     *
     * @param tests the inputs by their names
     * @throws UsageException if the stated bounds cannot be applied, or a test breaks them
     */
    public static Optional<Shape> of(Map<String, String> tests, Helpers helpers) throws IOException {
        Optional<Shape> shape = Shape.of(
                tests.values(),
                helpers.reference().isPresent()
                        ? quotedWords(helpers.reference().get())
                        : Set.of());
        if (helpers.bounds().isEmpty()) {
            return shape;
        }
        Shape guessed = shape.orElseThrow(() -> new UsageException(
                "bounds need the shape of some tests, and "
                        + (tests.isEmpty() ? "there is no test" : "no shape fits them all"),
                Remedy.GIVE_INPUTS));
        try {
            return Optional.of(guessed.withBounds(helpers.bounds().get(), tests));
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
            try (InputStream in = file.open()) {
                QUOTED.matcher(new String(in.readNBytes(MAX_SOURCE_BYTES), UTF_8))
                        .results()
                        .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                        .filter(text -> !text.matches(".*[%\\\\].+"))
                        .forEach(text -> words.addAll(List.of(text.strip().split(",? +|,(?=.)"))));
            }
        }
        words.remove("");
        return words;
    }
}
