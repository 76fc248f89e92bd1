package dev.solverkit.core.generation;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.StatementSource;
import dev.solverkit.inputs.shrink.Variations;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A source of inputs for a search, and what is known of the inputs. {@link InputSources} picks one for a problem.
 *
 * @param name the source in words, such as "the generator gen.py"
 * @param notes what a report says about the source
 * @param shape the shape of the inputs, if one was worked out
 */
public record InputSource(
        InputOrigin origin,
        String name,
        List<String> notes,
        Steering steering,
        Optional<Shape> shape,
        InputLegality legality,
        InputMaker.Opener opener) {

    InputSource beside(JuryGenerators jury) {
        return openedBy(seed -> jury.open(Optional.of(opener.open(seed))))
                .with(List.of("more inputs come from " + jury.describe()));
    }

    InputSource with(List<String> more) {
        return new InputSource(
                origin, name, Stream.concat(notes.stream(), more.stream()).toList(), steering, shape, legality, opener);
    }

    /** Returns a source that only changes the samples a little, for when no shape fits them. */
    public static InputSource changedSamples(InputGroup group, Advisor advisor) {
        return guessed(
                group.texts(),
                Optional.empty(),
                "the samples",
                InputLegality.guessed(
                        "the input is a changed sample, and may not have the right layout",
                        group.knownLegal(),
                        advisor));
    }

    /**
     * Returns a source of inputs that resemble some legal inputs.
     *
     * @param shape the shape of those inputs. If they have none, the source only changes them a little
     */
    public static InputSource guessed(
            List<String> inputs, Optional<Shape> shape, String origin, InputLegality legality) {
        boolean isChecked = legality.isValidated();
        boolean isBounded = shape.filter(Shape::hasStatedBounds).isPresent();
        String note =
                "the inputs " + (isBounded ? "have the stated bounds and the shape of " : "are guessed from ") + origin
                        + (isChecked ? ", and the input validator accepts each" : "")
                        + shape.filter(any -> isBounded || !isChecked)
                                .map(found -> ": " + found.describe())
                                .orElse(isChecked ? "" : ", which no shape fits, by small changes");

        DerivedInputs.Sources sources =
                new DerivedInputs.Sources(Optional.empty(), shape, new Variations(inputs), isChecked);
        Optional<StatementSource> statement = shape.flatMap(Shape::statement);
        return new InputSource(
                statement.isPresent() ? InputOrigin.STATEMENT : InputOrigin.TESTS,
                statement.map(StatementSource::name).orElse(origin),
                List.of(statement.isPresent() ? readingOf(shape.orElseThrow()) : note),
                Steering.FULL,
                shape,
                legality,
                seed -> new DerivedInputs(sources, seed));
    }

    /** Returns the line that shows what was read from a statement. */
    public static String readingOf(Shape shape) {
        return "the inputs keep to this reading of "
                + shape.statement().orElseThrow().name() + ": " + shape.describe();
    }

    /** Returns this source without the guesses that are likely to be illegal. */
    public InputSource careful() {
        return openedBy(seed -> opener.open(seed).careful());
    }

    private InputSource openedBy(InputMaker.Opener other) {
        return new InputSource(origin, name, notes, steering, shape, legality, other);
    }

    /** Tells whether the inputs have a shape that nothing but the samples has confirmed. */
    public boolean isOnlyAShape() {
        return origin == InputOrigin.TESTS
                && !legality.isValidated()
                && shape.filter(guess -> !guess.hasStatedBounds()).isPresent();
    }

    public boolean isDerived() {
        return origin != InputOrigin.GENERATOR;
    }
}
