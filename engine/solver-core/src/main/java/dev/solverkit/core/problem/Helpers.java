package dev.solverkit.core.problem;

import dev.solverkit.exec.program.Program;
import java.util.Optional;
import java.util.Set;

/**
 * The programs that a problem brings for finding wrong solutions.
 *
 * @param generator makes an input from a seed
 * @param reference gives a right answer to any small input
 * @param validator reads an input, and exits with 0 or 42 if the input is legal
 * @param explainer says how an input's game is won
 * @param jury finds a package's input validators and accepted solutions
 * @param bounds the bounds of the inputs as a user has typed them, such as {@code 1 <= n <= 100}
 */
public record Helpers(
        Optional<Program> generator,
        Optional<Program> reference,
        Optional<Program> validator,
        Optional<Program> explainer,
        Optional<Jury.Finder> jury,
        Optional<String> bounds,
        Optional<Statement> statement) {
    /** The exit codes with which a validator accepts an input. */
    public static final Set<Integer> LEGAL_INPUT = Set.of(0, 42);

    public static final Helpers NONE =
            new Helpers(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public Helpers(
            Optional<Program> generator,
            Optional<Program> reference,
            Optional<Program> validator,
            Optional<Program> explainer) {
        this(generator, reference, validator, explainer, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public Helpers with(Jury.Finder found) {
        return new Helpers(generator, reference, validator, explainer, Optional.of(found), bounds, statement);
    }

    public Helpers with(Statement read) {
        return new Helpers(generator, reference, validator, explainer, jury, bounds, Optional.of(read));
    }

    public Helpers withBounds(Optional<String> text) {
        return new Helpers(generator, reference, validator, explainer, jury, text, statement);
    }

    /** Stated bounds go before the other problem's generator, which would not keep to them. */
    Helpers orElse(Helpers other) {
        return new Helpers(
                bounds.isPresent() ? generator : generator.or(other::generator),
                reference.or(other::reference),
                validator.or(other::validator),
                explainer.or(other::explainer),
                jury.or(other::jury),
                bounds.or(other::bounds),
                statement.or(other::statement));
    }
}
