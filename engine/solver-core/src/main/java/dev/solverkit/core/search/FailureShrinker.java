package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.Legality;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecipeGenerator;
import dev.solverkit.inputs.shape.Reading;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.CandidateJudge;
import dev.solverkit.inputs.shrink.DrawShrinker;
import dev.solverkit.inputs.shrink.Reduction;
import dev.solverkit.inputs.shrink.TextShrinker;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Makes one failing input smaller. It keeps only inputs that fail in the same way as the first, and that have no more doubts than the
 * smallest so far. So shrinking never costs a verdict.
 *
 * <p>A wrong answer is shrunk in warm processes, and the result is then confirmed in real ones. If that fails, the shrinking is repeated
 * with real processes for every step.
 */
public final class FailureShrinker implements CandidateJudge {
    private static final Duration MIN_DEADLINE = Duration.ofMinutes(2);
    private static final int DEADLINE_IN_TIME_LIMITS = 30;

    private static final int SHORT_INPUT = 16;
    private static final Duration TIME_BETWEEN_CONFIRMATIONS = Duration.ofSeconds(1);

    /** Lowering more draws than this one by one takes long, and leaves an input of a fixed size as long as it was. */
    private static final int MAX_FIXED_DRAWS = 20;

    /** Runs shrinkers, and says why the last of them ended. */
    public interface Work {
        Reduction.End run(Reduction search) throws IOException;
    }

    private final BuiltSolutions judged;
    private final AnswerOracle oracle;
    private final InputValidators validator;

    /** Inputs that the validator could not decide. They are never tried. */
    private final Set<Long> undecided = new HashSet<>();

    private final InputLegality legality;

    /** The shape of a generator's inputs, if its draws cannot make them small. */
    private Optional<Shape> generatedShape = Optional.empty();

    private Duration deadline;

    /** Whether a candidate may have slight doubts that the first failure lacks. */
    private final boolean allowsSlightDoubts;

    private Optional<InputLegality.Assessment> allowedDoubts = Optional.empty();
    private Optional<Counterexample> last = Optional.empty();
    private Optional<Counterexample> smallest = Optional.empty();
    private volatile Optional<Counterexample> confirmed = Optional.empty();
    private long confirmedAt;
    /** Whether a candidate was left out only for its doubts. If none was, allowing more doubts finds nothing smaller. */
    private boolean hasRefusedADoubt;

    private boolean mayScreen = true;
    private boolean isLastConfirmed;

    public FailureShrinker(
            BuiltSolutions judged, AnswerOracle oracle, InputValidators validator, InputLegality legality) {
        this(judged, oracle, validator, legality, false);
    }

    private FailureShrinker(
            BuiltSolutions judged,
            AnswerOracle oracle,
            InputValidators validator,
            InputLegality legality,
            boolean allowsSlightDoubts) {
        this.judged = judged;
        this.oracle = oracle;
        this.validator = validator;
        this.legality = legality;
        this.allowsSlightDoubts = allowsSlightDoubts;
        deadline = Collections.max(
                List.of(MIN_DEADLINE, judged.conditions().limits().time().multipliedBy(DEADLINE_IN_TIME_LIMITS)));
    }

    public void stopAfter(Duration time) {
        deadline = time;
    }

    /**
     * Shrinks the generator's draws, and then the text if a validator or a shape can tell a legal input. Shrinking draws cannot change a
     * size that the generator has fixed, or a value from its own random source, so the shape of its inputs is then used.
     *
     * @param examples some inputs of the generator. The list is empty for derived inputs
     */
    public Reduction.End byDrawsAndText(
            Reduction search, RecipeGenerator source, Generated first, List<String> examples) throws IOException {
        Optional<Shape> shape = Shape.of(examples);
        boolean isFixed =
                examples.size() > 2 && shape.filter(Shape::hasFixedSize).isPresent();
        // If a derived input cannot be made again from its draws, only its text can be shrunk.
        boolean isUnrepeatable = examples.isEmpty()
                && source.generate(Recipe.replay(first.draws(), first.seed()))
                        .filter(again -> again.input().equals(first.input()))
                        .isEmpty();
        Reduction.End end = (isFixed && first.draws().size() > MAX_FIXED_DRAWS) || isUnrepeatable
                ? Reduction.End.OUT_OF_SEEDS
                : DrawShrinker.shrink(
                        search, recipe -> source.generate(recipe).filter(made -> isAllowed(made.input())), first);
        if (validator.exists() || legality.shape().isPresent()) {
            return TextShrinker.shrink(search, first.input());
        }
        generatedShape = shape.filter(any ->
                isFixed || end == Reduction.End.OUT_OF_SEEDS || first.draws().isEmpty());
        return end;
    }

    /**
     * Returns the smallest failure, if there is any.
     *
     * @param passing the fingerprints of inputs that are known to pass
     * @param interrupted gets the smallest failure so far if the JVM is told to end meanwhile, as by Ctrl-C
     */
    // The cleanup only has to be open.
    @SuppressWarnings("try")
    public Optional<Counterexample> run(
            Optional<Counterexample> first, Set<Long> passing, Work work, Consumer<Counterexample> interrupted)
            throws IOException {
        first.ifPresent(oracle::focusOn);
        AtomicBoolean isReported = new AtomicBoolean();
        Runnable onCtrlC = () -> confirmed
                .filter(found -> Cleanup.isEnding() && !isReported.getAndSet(true))
                .ifPresent(found -> interrupted.accept(concluded(found, Reduction.End.INTERRUPTED, Optional.empty())));
        try (Cleanup reporting = new Cleanup(onCtrlC)) {
            Reduction.End end = shrink(first, passing, work);
            if (!smallest.equals(confirmed) && !confirmSmallest()) {
                mayScreen = false;
                end = shrink(first, passing, work);
            }
            if (confirmed.isEmpty()) {
                return confirmed;
            }
            Counterexample whole = oracle.completed(confirmed.get());
            return Optional.of(concluded(whole, end, refutation(whole.input())));
        }
    }

    /**
     * Goes on after {@link #run} with inputs that have slight further doubts, if the inputs have a shape. Returns the earlier result with
     * the smaller input beside it, or the smaller input alone if that has no more doubts after all.
     *
     * @param original the input whose parts are tried if there is no earlier result
     */
    Optional<Counterexample> withSmallerGuess(
            Optional<Counterexample> earlier, String original, Set<Long> passing, Consumer<Counterexample> interrupted)
            throws IOException {
        InputLegality rule = generatedShape
                .map(shape -> InputLegality.likeGenerated(
                        shape, earlier.map(Counterexample::input).stream().toList()))
                .orElse(legality);
        if (rule.shape().isEmpty()
                || rule.isValidated()
                || (earlier.isPresent() && generatedShape.isEmpty() && !hasRefusedADoubt)) {
            return earlier;
        }
        FailureShrinker lenient = new FailureShrinker(judged, oracle, validator, rule, true);
        lenient.stopAfter(deadline);
        return lenient.run(
                        earlier.map(found ->
                                found.with(new Counterexample.Conclusion(Reduction.End.FINISHED, Legality.GIVEN))),
                        passing,
                        search -> TextShrinker.shrink(search, original),
                        smaller -> interrupted.accept(lenient.together(earlier, smaller)))
                .map(smaller -> lenient.together(earlier, smaller));
    }

    @Override
    public boolean isLegal(String input) throws IOException {
        if (!isAllowed(input)) {
            return false;
        }
        InputValidators.Outcome verdict = validator.checkQuickly(input);
        if (verdict == InputValidators.Outcome.UNDECIDED) {
            undecided.add(Reduction.fingerprint(input));
        }
        return verdict != InputValidators.Outcome.ILLEGAL;
    }

    @Override
    public CandidateJudge.Answer attempt(String input) throws IOException {
        if (undecided.contains(Reduction.fingerprint(input))) {
            return CandidateJudge.Answer.UNKNOWN;
        } else if (!validator.accepts(input)) {
            return CandidateJudge.Answer.PASSES;
        }
        boolean isWrongAnswer = smallest.filter(found -> found.failure().verdict() == Verdict.WA)
                .isPresent();
        isLastConfirmed = !mayScreen || !isWrongAnswer || isDueForConfirming(input);
        try {
            // Without a validator, the reference's answer is the only sign that the input makes sense.
            if (validator.exists() && smallest.isPresent() && !isWrongAnswer) {
                last = oracle.crash(input);
            } else {
                Decision decision = isLastConfirmed ? oracle.decide(input) : oracle.screen(input);
                if (decision.unanswered().isPresent()) {
                    return CandidateJudge.Answer.UNKNOWN;
                }
                last = decision.failure();
            }
        } catch (NoVerdictException e) {
            return CandidateJudge.Answer.UNKNOWN;
        }
        return failsAlike(last) && (!isLastConfirmed || validator.confirms(input))
                ? CandidateJudge.Answer.FAILS
                : CandidateJudge.Answer.PASSES;
    }

    @Override
    public void keepLast() {
        smallest = last;
        if (isLastConfirmed) {
            confirmed = last;
            confirmedAt = System.nanoTime();
        }
        if (!allowsSlightDoubts) {
            allowedDoubts = last.flatMap(found -> legality.assess(found.input()));
        }
    }

    private Reduction.End shrink(Optional<Counterexample> first, Set<Long> passing, Work work) throws IOException {
        last = first;
        isLastConfirmed = true;
        keepLast();
        allowedDoubts = first.flatMap(found -> legality.assess(found.input()));
        return work.run(new Reduction(
                this, first.map(Counterexample::input), new HashSet<>(passing), Reduction.MAX_ATTEMPTS, deadline));
    }

    /** Ctrl-C reports the last confirmed failure, which should not be far behind the smallest. */
    private boolean isDueForConfirming(String candidate) {
        int confirmedLength = confirmed.orElseThrow().input().length();
        return System.nanoTime() - confirmedAt > TIME_BETWEEN_CONFIRMATIONS.toNanos()
                || (confirmedLength > SHORT_INPUT && 2 * candidate.length() <= confirmedLength);
    }

    private boolean confirmSmallest() throws IOException {
        String input = smallest.orElseThrow().input();
        Optional<Counterexample> real = oracle.decide(input).failure();
        boolean holds = failsAlike(real) && validator.confirms(input);
        confirmed = holds ? real : confirmed;
        return holds;
    }

    private boolean failsAlike(Optional<Counterexample> other) {
        return other.filter(found -> smallest.stream()
                        .allMatch(best -> best.failure().equals(found.failure())
                                && best.subject().equals(found.subject())))
                .isPresent();
    }

    /** A stray empty line may stay, but none may appear. */
    private boolean isAllowed(String input) {
        Optional<Boolean> hasFewDoubts = legality.assess(input)
                .map(own -> allowsSlightDoubts
                        ? own.reading()
                                .addsOnlySlightDoubtsTo(allowedDoubts
                                        .map(InputLegality.Assessment::reading)
                                        .orElse(Reading.NONE))
                        : allowedDoubts
                                .map(own::hasNoMoreDoubtsThan)
                                .orElse(own.legality().isKnown()));
        hasRefusedADoubt |= hasFewDoubts.equals(Optional.of(false));
        return hasFewDoubts.orElse(false)
                && legality.shape()
                        .filter(shape -> shape.hasStrayEmptyLine(input)
                                && smallest.stream().noneMatch(best -> shape.hasStrayEmptyLine(best.input())))
                        .isEmpty();
    }

    private Counterexample together(Optional<Counterexample> earlier, Counterexample smaller) {
        Optional<InputLegality.Assessment> before = earlier.flatMap(found -> legality.assess(found.input()));
        if (before.isEmpty()
                || (!smaller.input().equals(earlier.get().input())
                        && legality.assess(smaller.input())
                                .filter(own -> own.hasNoMoreDoubtsThan(before.get()))
                                .isPresent())) {
            return smaller;
        }
        return smaller.input().length() < earlier.get().input().length()
                ? earlier.get().withSmaller(smaller)
                : earlier.get();
    }

    private Counterexample concluded(Counterexample found, Reduction.End end, Optional<String> refutation) {
        return found.with(new Counterexample.Conclusion(end, refutation, legality.of(found.input()), Optional.empty()));
    }

    private Optional<String> refutation(String input) throws IOException {
        if (judged.explainer().isEmpty()) {
            return Optional.empty();
        }
        try (Runner explainer = judged.explainer().get().open()) {
            Execution execution = explainer.run(Spool.of(
                    InputText.encode(input),
                    judged.first().problem().scratch().newFolder().resolve("input")));
            return execution.failed() || execution.output().isEmpty()
                    ? Optional.empty()
                    : Optional.of(execution.output().text());
        }
    }
}
