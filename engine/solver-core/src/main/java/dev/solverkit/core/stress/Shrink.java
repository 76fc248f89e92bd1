package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.TextShrinker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes any input on which a subject fails smaller. */
public final class Shrink {
    private static final long MAX_INPUT_BYTES = 32 * Limits.MEGABYTE;

    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;

    /** Emits {@link ShrinkStarted} and the {@link ShrinkReport}, that one even after Ctrl-C. */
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
        // A brute force tells legal inputs too.
        Helpers own = new Helpers(
                Optional.empty(), Optional.empty(), subject.problem().helpers().reference(), Optional.empty());
        Problem stated = given.orElse(Problem.stated(Rules.UNSTATED, own));
        try (Material material = Material.of(
                        subject, stated, helpers -> helpers.validator().isEmpty(), formats, toolchain);
                BuiltProblem problem = new BuiltProblem(material.problem(), toolchain)) {
            List<String> notes = new ArrayList<>();
            Map<String, BuiltSolution> solutions = Lineup.solutions(material, problem, notes);
            String input = read(file, problem.scratch().newFolder().resolve("input"));
            InputGroup group = InputGroup.of(material, problem, false);
            Lineup lineup = Lineup.of(material, solutions, group, problem, true, notes);
            notes.addAll(group.notes());
            long start = System.nanoTime();
            Function<Optional<Counterexample>, ShrinkReport> report = found ->
                    new ShrinkReport(subject, (System.nanoTime() - start) / 1_000_000, found.orElse(null), notes);
            Optional<Counterexample> found =
                    lineup.first().buildFailure().map(result -> Counterexample.withoutInput(result, subject.name()));
            if (found.isEmpty()) {
                try (AnswerOracle oracle = new AnswerOracle(lineup, Optional.empty(), RunPurpose.SEARCH);
                        Validator validator = new Validator(
                                group.validators(), problem.scratch().newFolder())) {
                    Shrinking shrinking = new Shrinking(lineup, oracle, validator, Standing.GIVEN);
                    Rehearsal.requireNoNeedOfAnswers(lineup, group);
                    requireLegal(file, input, validator);
                    if (!validator.exists()) {
                        shrinking.goBy(shapeOf(file, input, group));
                    }
                    events.accept(new ShrinkStarted(subject, InputText.encode(input).length, lineup.conditions()));
                    Consumer<Counterexample> interrupted =
                            smallest -> events.accept(report.apply(Optional.of(smallest)));
                    found = shrink(
                            input,
                            lineup,
                            oracle,
                            validator,
                            first -> shrinking.run(
                                    first, new HashSet<>(), search -> TextShrinker.shrink(search, input), interrupted));
                }
            }
            ShrinkReport result = report.apply(found);
            events.accept(result);
            return result;
        }
    }

    /** Shrinks a failure, or else looks for one among the parts of the input. */
    private interface From {
        Optional<Counterexample> shrink(Optional<Counterexample> first) throws IOException;
    }

    private static Optional<Counterexample> shrink(
            String input, Lineup lineup, AnswerOracle oracle, Validator validator, From from) throws IOException {
        // A brute force that finds the input too large has not said that it is legal, so its parts are tried first.
        if (validator.exists() && !validator.hasJustAccepted(input)) {
            return Optional.of(from.shrink(Optional.empty())
                    .orElseThrow(() -> new NoVerdictException(
                            "the input is too much for " + validator.name() + ", and no part of it fails", "")));
        }
        Optional<Counterexample> crash = lineup.solutions().size() == 1 ? oracle.crash(input) : Optional.empty();
        if (crash.isPresent()) {
            return from.shrink(crash);
        } else if (!lineup.checksAnswers()) {
            throw new UsageException(
                    "the solution ends well on this input, so only a reference can show it wrong",
                    Remedy.GIVE_REFERENCE);
        }
        Decision decision = oracle.decide(input);
        if (decision.unanswered().isPresent()) {
            NoVerdictException fault = decision.unanswered().get();
            return Optional.of(from.shrink(Optional.empty())
                    .orElseThrow(() -> new NoVerdictException(
                            fault.getMessage() + ", and no part of the input that it can answer fails",
                            fault.detail())));
        }
        return decision.hasPassed() ? Optional.empty() : from.shrink(decision.failure());
    }

    private static void requireLegal(Path file, String input, Validator validator) throws IOException {
        validator.rejection(input).ifPresent(fault -> {
            throw new UsageException(file + " is not a legal input: " + Validator.inOneLine(fault));
        });
    }

    /** The tests beside a source may be another problem's. */
    private static Shape shapeOf(Path file, String input, InputGroup group) {
        return Shape.of(Stream.concat(group.texts().stream(), Stream.of(input)).toList())
                .or(() -> Shape.of(List.of(input)))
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
