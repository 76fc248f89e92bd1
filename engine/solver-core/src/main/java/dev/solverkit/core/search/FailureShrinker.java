package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecipeGenerator;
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

/** Makes one failing input smaller. Only inputs that fail in the same way as the first are kept. */
public final class FailureShrinker implements CandidateJudge {
    private static final Duration MIN_DEADLINE = Duration.ofMinutes(2);
    private static final int DEADLINE_IN_TIME_LIMITS = 30;

    /** Runs shrinkers, and says why the last of them ended. */
    public interface Work {
        Reduction.End run(Reduction search) throws IOException;
    }

    private final BuiltSolutions judged;
    private final AnswerOracle oracle;
    private final InputValidators validator;

    /** Inputs that the validator could not decide. They are never tried. */
    private final Set<Long> undecided = new HashSet<>();

    /**
     * What a smaller input has to satisfy. It becomes the legality of the smallest failure once a smaller input is
     * kept.
     */
    private InputLegality required;

    private Optional<Counterexample> last = Optional.empty();
    private volatile Optional<Counterexample> smallest = Optional.empty();

    private volatile InputLegality legality;
    private Duration deadline;

    /** Takes what is known about the legality of the first failing input. */
    public FailureShrinker(
            BuiltSolutions judged, AnswerOracle oracle, InputValidators validator, InputLegality legality) {
        this.judged = judged;
        this.oracle = oracle;
        this.validator = validator;
        this.legality = legality;
        required = legality;
        deadline = Collections.max(
                List.of(MIN_DEADLINE, judged.conditions().limits().time().multipliedBy(DEADLINE_IN_TIME_LIMITS)));
    }

    public void stopAfter(Duration time) {
        deadline = time;
    }

    /** Uses a shape in place of a validator. Any input that is kept from now on is a guess. */
    void requireShape(Shape guess) {
        required = InputLegality.of(guess);
    }

    /**
     * Shrinks the generator's draws, and then the text if a validator or a shape can tell a legal input. Shrinking
     * draws cannot change a size that the generator has fixed, or a value from its own random source, so the shape of
     * its inputs is then used.
     *
     * @param examples some inputs of the generator. The list is empty for derived inputs
     */
    public Reduction.End byDrawsAndText(
            Reduction search, RecipeGenerator source, Generated first, List<String> examples) throws IOException {
        Optional<Shape> shape = Shape.of(examples);
        boolean isFixed = examples.size() > 2
                && shape.filter(found -> found.hasFixedSize(examples)).isPresent();
        // If a derived input cannot be made again from its draws, only its text can be shrunk.
        boolean isUnrepeatable = examples.isEmpty()
                && source.generate(Recipe.replay(first.draws(), first.seed()))
                        .filter(again -> again.input().equals(first.input()))
                        .isEmpty();
        Reduction.End end =
                isFixed || isUnrepeatable ? Reduction.End.OUT_OF_SEEDS : DrawShrinker.shrink(search, source, first);
        if (!validator.exists()
                && (end == Reduction.End.OUT_OF_SEEDS || first.draws().isEmpty())) {
            shape.ifPresent(this::requireShape);
        }
        return validator.exists() || required.shape().isPresent() ? TextShrinker.shrink(search, first.input()) : end;
    }

    /**
     * Returns the smallest failure, if there is any.
     *
     * @param tried the fingerprints of inputs that are known to pass
     * @param interrupted gets the smallest failure so far if the JVM is told to end meanwhile, as by Ctrl-C
     */
    // The cleanup only has to be open.
    @SuppressWarnings("try")
    public Optional<Counterexample> run(
            Optional<Counterexample> first, Set<Long> tried, Work work, Consumer<Counterexample> interrupted)
            throws IOException {
        smallest = first;
        first.ifPresent(oracle::focusOn);

        Reduction search =
                new Reduction(this, first.map(Counterexample::input), tried, Reduction.MAX_ATTEMPTS, deadline);
        AtomicBoolean isReported = new AtomicBoolean();
        Runnable onCtrlC = () -> smallest.filter(found -> Cleanup.isEnding() && !isReported.getAndSet(true))
                .ifPresent(
                        found -> interrupted.accept(found.with(legality.conclusion(Reduction.End.INTERRUPTED, false))));
        try (Cleanup reporting = new Cleanup(onCtrlC)) {
            Reduction.End end = work.run(search);
            Optional<Counterexample> found = smallest;
            if (found.isEmpty()) {
                return found;
            }
            Counterexample whole = oracle.completed(found.get());
            Optional<String> refutation = refutation(whole.input());
            return Optional.of(whole.with(
                    legality.conclusion(end, validator.exists() && validator.confirms(whole.input()), refutation)));
        }
    }

    @Override
    public boolean isLegal(String input) throws IOException {
        InputValidators.Legality legality = validator.checkQuickly(input);
        if (legality == InputValidators.Legality.UNDECIDED) {
            undecided.add(Reduction.fingerprint(input));
        }
        return legality != InputValidators.Legality.ILLEGAL
                && required.shape().map(guess -> fits(input, guess)).orElse(true);
    }

    /** A stray empty line may stay, but none may appear. */
    private boolean fits(String input, Shape guess) {
        return guess.fits(input)
                && (!guess.hasStrayEmptyLine(input)
                        || smallest.stream().allMatch(best -> guess.hasStrayEmptyLine(best.input())));
    }

    @Override
    public CandidateJudge.Answer attempt(String input) throws IOException {
        if (undecided.contains(Reduction.fingerprint(input))) {
            return CandidateJudge.Answer.UNKNOWN;
        } else if (!validator.accepts(input)) {
            return CandidateJudge.Answer.PASSES;
        }
        Optional<Counterexample> best = smallest;
        try {
            // Without a validator, the reference's answer is the only sign that the input makes sense.
            if (validator.exists()
                    && best.filter(found -> found.failure().verdict() != Verdict.WA)
                            .isPresent()) {
                last = oracle.crash(input);
            } else {
                Decision decision = oracle.decide(input);
                if (decision.unanswered().isPresent()) {
                    return CandidateJudge.Answer.UNKNOWN;
                }
                last = decision.failure();
            }
        } catch (NoVerdictException e) {
            return CandidateJudge.Answer.UNKNOWN;
        }
        return last.filter(found -> best.isEmpty()
                                || best.get().failure().equals(found.failure())
                                        && best.get().subject().equals(found.subject()))
                        .isPresent()
                ? CandidateJudge.Answer.FAILS
                : CandidateJudge.Answer.PASSES;
    }

    @Override
    public void keepLast() {
        legality = required;
        smallest = last;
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
