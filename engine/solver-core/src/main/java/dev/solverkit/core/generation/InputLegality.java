package dev.solverkit.core.generation;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.stress.Legality;
import dev.solverkit.inputs.shape.Doubt;
import dev.solverkit.inputs.shape.Reading;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.StatementSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one rule on whether an input is known to be legal. That is so if it is one of the tests, if a generator has made it, or if a
 * validator, a solver's bounded reads, stated bounds or a wholly read statement accept it. Any other input is a guess, and has doubts.
 */
public final class InputLegality {
    /** For a user's own file, and a generator's inputs. */
    public static final InputLegality GIVEN = known(Legality.GIVEN);

    /** For inputs that are used only once a validator has accepted them. */
    static final InputLegality VALIDATED = known(Legality.assured("the input validator accepts it", List.of()));

    static final InputLegality READ_BY_SOLVER = known(
            Legality.assured("the solver's own reads accept it, though the statement may demand more", List.of()));

    private static final int MAX_DOUBTS_SHOWN = 8;

    /** What is known about one input. */
    public record Assessment(Legality legality, Reading reading) {
        /** Tells whether a failure on this input would say at least as much as one on another. */
        public boolean hasNoMoreDoubtsThan(Assessment other) {
            return legality.isKnown() == other.legality.isKnown()
                    ? reading.hasOnlyDoubtsOf(other.reading)
                    : legality.isKnown();
        }
    }

    /** What holds for an input that departs in no way from the shape. */
    private final Legality base;

    private final Optional<Shape> shape;
    private final List<String> tests;
    private final Advisor advisor;

    private InputLegality(Legality base, Optional<Shape> shape, List<String> tests, Advisor advisor) {
        this.base = base;
        this.shape = shape;
        this.tests = tests;
        this.advisor = advisor;
    }

    private static InputLegality known(Legality legality) {
        return new InputLegality(legality, Optional.empty(), List.of(), Advisor.SILENT);
    }

    /** Returns the rule for inputs that are used only once a validator has accepted them. They also have to keep a shape's stated bounds. */
    public static InputLegality validated(Optional<Shape> shape) {
        return new InputLegality(VALIDATED.base, shape.filter(Shape::hasStatedBounds), List.of(), Advisor.SILENT);
    }

    /** Returns the rule for inputs that are smaller than a generator's own, and have their shape. */
    public static InputLegality likeGenerated(Shape shape, List<String> generated) {
        return new InputLegality(
                new Legality(
                        Optional.empty(),
                        List.of("the generator has not made this input, which only has the shape of its inputs"),
                        List.of("to get a verdict, let the generator make smaller inputs, or give an input validator"),
                        Optional.of(shape.describe())),
                Optional.of(shape),
                generated,
                Advisor.SILENT);
    }

    /** Returns the rule for inputs of a shape, which may have stated bounds. The tests are legal whatever the shape says. */
    public static InputLegality of(Shape shape, List<String> tests, Advisor advisor) {
        List<String> unbounded = shape.unboundedFields();
        if (shape.hasAllBounds()) {
            return new InputLegality(
                    Legality.assured(
                            shape.statement()
                                    .map(source -> "it keeps to the reading of " + source.name()
                                            + ", though the statement may demand more")
                                    .orElse("it keeps to the stated bounds, though the statement may demand more"),
                            List.of()),
                    Optional.of(shape),
                    tests,
                    advisor);
        }
        List<String> unread = shape.statement().map(StatementSource::unread).orElse(List.of());
        List<String> doubts = new ArrayList<>(textsOf(unread.stream().map(sentence -> "not understood: " + sentence)));
        if (!shape.hasStatedBounds() && shape.statement().isEmpty()) {
            doubts.add("the input is guessed, and the statement may have a rule that the samples do not show");
        } else if (!unbounded.isEmpty()) {
            doubts.add("the stated bounds do not limit " + String.join(" and ", unbounded) + " on both sides");
        }
        String advice = unbounded.isEmpty() || !unread.isEmpty()
                ? howToSettleStructure(advisor)
                : advisor.add(
                        "to get a verdict, " + (shape.hasStatedBounds() ? "add" : "give")
                                + " the statement's bounds in the form '" + shape.exampleBounds() + "'",
                        Remedy.STATE_BOUNDS);
        return new InputLegality(
                new Legality(Optional.empty(), doubts, List.of(advice), Optional.of(shape.describe())),
                Optional.of(shape),
                tests,
                advisor);
    }

    /** Returns the rule for inputs of a shape that are used only once a solver with bounded reads has answered them. */
    static InputLegality withBoundedReads(Shape shape, List<String> tests, Advisor advisor) {
        return new InputLegality(READ_BY_SOLVER.base, Optional.of(shape), tests, advisor);
    }

    /** Returns the rule for inputs that have no shape, and all have one doubt. */
    static InputLegality guessed(String doubt, List<String> tests, Advisor advisor) {
        return new InputLegality(
                new Legality(
                        Optional.empty(), List.of(doubt), List.of(howToSettleStructure(advisor)), Optional.of(doubt)),
                Optional.empty(),
                tests,
                advisor);
    }

    /** Returns the shape that stands in for a validator, or that has the stated bounds. */
    public Optional<Shape> shape() {
        return shape;
    }

    /** Returns the inputs that are legal although new inputs may not be, the smallest first. */
    public List<String> tests() {
        return tests;
    }

    public boolean isValidated() {
        return base.equals(VALIDATED.base);
    }

    /** Tells whether a new input can be known to be legal. */
    public boolean knowsBounds() {
        return base.isKnown();
    }

    /** Returns empty if the input has the wrong layout, or breaks a stated bound. */
    public Optional<Assessment> assess(String input) {
        if (tests.contains(input)) {
            return Optional.of(new Assessment(
                    Legality.GIVEN, shape.flatMap(own -> own.read(input)).orElse(Reading.NONE)));
        }
        return shape.isEmpty()
                ? Optional.of(new Assessment(base, Reading.NONE))
                : shape.get().read(input).map(this::assess);
    }

    /** Returns what is known about an input that a search has used. */
    public Legality of(String input) {
        return assess(input)
                .map(Assessment::legality)
                .orElseGet(() -> doubtful(List.of("the input does not have the layout of the samples")));
    }

    private Assessment assess(Reading reading) {
        if (!base.isKnown()) {
            return new Assessment(doubtful(textsOf(reading.doubts().stream().map(Doubt::text))), reading);
        }
        Reading unsettled = new Reading(
                reading.doubts().stream()
                        .filter(doubt -> !isValidated() && !doubt.isAboutBounds())
                        .toList(),
                reading.ranges());
        List<String> texts = textsOf(unsettled.doubts().stream().map(Doubt::text));
        return new Assessment(
                unsettled.doubts().stream().anyMatch(doubt -> doubt.kind() == Doubt.Kind.STRUCTURE)
                        ? doubtful(texts)
                        : Legality.assured(
                                base.assurance().orElseThrow(),
                                texts.stream()
                                        .map(text -> "check that the statement allows this: " + text)
                                        .toList()),
                unsettled);
    }

    private Legality doubtful(List<String> doubts) {
        return new Legality(
                Optional.empty(),
                Stream.concat(doubts.stream(), base.doubts().stream()).toList(),
                base.isKnown() ? List.of(howToSettleStructure(advisor)) : base.advice(),
                base.guessedShape().or(() -> shape.map(Shape::describe)));
    }

    private static List<String> textsOf(Stream<String> doubts) {
        List<String> all = doubts.toList();
        return all.size() <= MAX_DOUBTS_SHOWN
                ? all
                : Stream.concat(
                                all.stream().limit(MAX_DOUBTS_SHOWN - 1),
                                Stream.of("and " + (all.size() - MAX_DOUBTS_SHOWN + 1) + " slighter doubts"))
                        .toList();
    }

    private static String howToSettleStructure(Advisor advisor) {
        return advisor.add("to get a verdict, give an input validator or a generator", Remedy.GIVE_INPUT_VALIDATOR);
    }
}
