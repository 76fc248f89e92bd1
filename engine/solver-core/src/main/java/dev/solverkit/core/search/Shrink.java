package dev.solverkit.core.search;

import dev.solverkit.core.Event;
import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.SampleShape;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.TextShrinker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The entry point of {@code shrink}: makes a given input on which a subject fails smaller. */
public final class Shrink {
    private static final long MAX_INPUT_BYTES = 32 * Limits.MEGABYTE;

    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;

    /** Emits {@link ShrinkStarted} and the {@link ShrinkReport}. The report is emitted even after Ctrl-C. */
    public Shrink(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.events = events;
        this.formats = formats;
    }

    /**
     * Shrinks the input in a file. The problem's rules and helpers go before those of the subject's problem.
     *
     * @throws UsageException if the input is illegal, or has no shape and no validator
     * @throws NoVerdictException if the reference cannot answer it, and no part of it fails
     */
    public ShrinkReport run(Subject subject, Path file, Problem given) throws IOException {
        // A solver's brute force also serves as the input validator.
        Helpers own = new Helpers(
                Optional.empty(), Optional.empty(), subject.problem().helpers().reference(), Optional.empty());
        Problem stated = given.orElse(Problem.stated(Rules.UNSTATED, own));
        try (SearchSetup setup = SearchSetup.forJudging(
                subject,
                stated,
                helpers -> helpers.validator().isEmpty() || helpers.bounds().isPresent(),
                formats,
                toolchain)) {
            Map<String, BuiltSolution> solutions = setup.buildSolutions();
            String input = read(file, setup.problem().scratch().newFolder().resolve("input"));
            InputGroup group = setup.inputGroup(false);
            BuiltSolutions judged = setup.withReference(solutions, group, true);
            long start = System.nanoTime();
            Function<Optional<Counterexample>, ShrinkReport> report = found -> new ShrinkReport(
                    subject, (System.nanoTime() - start) / 1_000_000, found.orElse(null), List.copyOf(setup.notes()));
            Optional<Counterexample> found =
                    judged.first().buildFailure().map(result -> Counterexample.withoutInput(result, subject.name()));
            if (found.isEmpty()) {
                try (AnswerOracle oracle = new AnswerOracle(judged, Optional.empty(), RunPurpose.SEARCH);
                        InputValidators validator =
                                group.openValidators(setup.problem().scratch())) {

                    PreflightChecks.requireNoNeedOfAnswers(judged, group);
                    requireLegal(file, input, validator);
                    Helpers helpers = setup.files().problem().helpers();
                    Optional<Shape> shape =
                            validator.exists() && helpers.bounds().isEmpty()
                                    ? Optional.empty()
                                    : Optional.of(shapeOf(file, input, group, helpers, setup.notes()));
                    InputLegality legality = validator.exists()
                            ? InputLegality.validated(shape)
                            : InputLegality.of(shape.orElseThrow(), List.of(input), toolchain.advisor());
                    FailureShrinker shrinking = new FailureShrinker(judged, oracle, validator, legality);

                    events.accept(new ShrinkStarted(subject, InputText.encode(input).length, judged.conditions()));
                    Consumer<Counterexample> interrupted =
                            smallest -> events.accept(report.apply(Optional.of(smallest)));
                    found = shrink(
                            input,
                            judged,
                            oracle,
                            validator,
                            first -> shrinking.withSmallerGuess(
                                    shrinking.run(
                                            first, Set.of(), search -> TextShrinker.shrink(search, input), interrupted),
                                    input,
                                    Set.of(),
                                    interrupted));
                }
            }
            ShrinkReport result = report.apply(found);
            events.accept(result);
            return result;
        }
    }

    /** Shrinks a failure, or else looks for one among the parts of the input. */
    private interface Shrinker {
        Optional<Counterexample> shrink(Optional<Counterexample> first) throws IOException;
    }

    private static Optional<Counterexample> shrink(
            String input, BuiltSolutions judged, AnswerOracle oracle, InputValidators validator, Shrinker shrinker)
            throws IOException {
        // A brute force that finds the input too large has not said that the input is legal, so only its parts are
        // tried.
        if (validator.exists() && !validator.hasJustAccepted(input)) {
            return Optional.of(shrinker.shrink(Optional.empty())
                    .orElseThrow(() -> new NoVerdictException(
                            "the input is too large for " + validator.name() + ", and no part of it fails")));
        }
        Optional<Counterexample> crash = judged.solutions().size() == 1 ? oracle.crash(input) : Optional.empty();
        if (crash.isPresent()) {
            return shrinker.shrink(crash);
        } else if (!judged.checksAnswers()) {
            throw new UsageException(
                    "the solution neither crashes nor exceeds a limit on this input, so only a reference can show it wrong",
                    Remedy.GIVE_REFERENCE);
        }
        Decision decision = oracle.decide(input);
        if (decision.unanswered().isPresent()) {
            NoVerdictException fault = decision.unanswered().get();
            return Optional.of(shrinker.shrink(Optional.empty())
                    .orElseThrow(() -> new NoVerdictException(
                            fault.getMessage() + ", and no part of the input that it can answer fails",
                            fault.detail())));
        }
        return decision.hasPassed() ? Optional.empty() : shrinker.shrink(decision.failure());
    }

    private static void requireLegal(Path file, String input, InputValidators validator) throws IOException {
        validator.rejection(input).ifPresent(fault -> {
            throw new UsageException(file + " is not a legal input: " + InputValidators.inOneLine(fault));
        });
    }

    /** Falls back on the input's own shape, since the tests beside a source may belong to another problem. */
    private static Shape shapeOf(Path file, String input, InputGroup group, Helpers helpers, List<String> notes)
            throws IOException {
        Map<String, String> all = group.named();
        // Names and bounds belong to the shape of the tests, which a malformed input must not change.
        SampleShape ofTests =
                all.isEmpty() ? new SampleShape(Optional.empty(), List.of()) : SampleShape.of(all, helpers);
        notes.addAll(ofTests.notes());
        if (ofTests.isOfStatement() || (helpers.bounds().isPresent() && !all.isEmpty())) {
            Shape bounded = ofTests.shape().orElseThrow();
            bounded.statement().ifPresent(source -> notes.add(InputSource.readingOf(bounded)));
            if (bounded.read(input).isEmpty()) {
                throw new UsageException(file + " is not a legal input, since it does not fit " + bounded.describe());
            }
            return bounded;
        }
        all.put(file.toString(), input);
        return SampleShape.of(Shape.of(all.values()).isPresent() ? all : Map.of(file.toString(), input), helpers)
                .shape()
                .orElseThrow(() -> new UsageException(
                        "no shape fits " + file + ", so it is not known which smaller inputs are legal",
                        Remedy.GIVE_INPUT_VALIDATOR));
    }

    private static String read(Path file, Path spare) {
        try {
            Content content = new TestFile(() -> Files.newInputStream(file), false).load(spare);
            if (content.size() > MAX_INPUT_BYTES || content.isEmpty()) {
                throw new UsageException("an input to shrink must hold between 1 byte and " + Text.size(MAX_INPUT_BYTES)
                        + ", but " + file + " has " + Text.size(content.size()));
            }
            return InputText.decode(content.readAll());
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }
}
