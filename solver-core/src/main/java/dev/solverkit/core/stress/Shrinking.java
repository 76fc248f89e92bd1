package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Oracle;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** One attempt to make a failure smaller. It keeps only inputs that fail in the same way as the first. */
final class Shrinking implements Oracle, Closeable {
    private static final Duration MIN_LAST_RESORT = Duration.ofMinutes(2);
    private static final int TIME_LIMITS = 30;

    /** Runs shrinkers, and says why the last of them ended. */
    interface Work {
        Reduction.End run(Reduction search) throws IOException;
    }

    private final BuiltSolution solution;
    private final BuiltHelpers built;
    private final Trial trial;
    private final Optional<Validator> validator;

    /** Inputs that the validator could not decide. They are never tried. */
    private final Set<Long> undecided = new HashSet<>();

    private Optional<Counterexample> last = Optional.empty();
    private volatile Optional<Counterexample> smallest = Optional.empty();

    Shrinking(BuiltSolution solution, BuiltHelpers built, Trial trial) throws IOException {
        this.solution = solution;
        this.built = built;
        this.trial = trial;
        validator = built.validator().isPresent()
                ? Optional.of(new Validator(
                        built.validator().get(), solution.problem().scratch().newFolder()))
                : Optional.empty();
    }

    /** Returns how the validator rejects an input, if there is one and it does. */
    Optional<NoVerdictException> rejection(String input) throws IOException {
        return validator.isPresent() ? validator.get().rejection(input) : Optional.empty();
    }

    /** Tells whether the validator has accepted the input that {@link #rejection} was last asked about. */
    boolean isSurelyLegal(String input) {
        return validator.filter(asked -> asked.hasJustAccepted(input)).isPresent();
    }

    /**
     * Returns the smallest failure, if there is any.
     *
     * @param tried the fingerprints of inputs that are known to pass
     * @param interrupted gets the smallest so far if the JVM is told to end meanwhile, as by Ctrl-C
     */
    // The cleanup only has to be open.
    @SuppressWarnings("try")
    Optional<Counterexample> run(
            Optional<Counterexample> first, Set<Long> tried, Work work, Consumer<Counterexample> interrupted)
            throws IOException {
        smallest = first;
        Duration lastResort = Collections.max(
                List.of(MIN_LAST_RESORT, solution.conditions().limits().time().multipliedBy(TIME_LIMITS)));
        Reduction search =
                new Reduction(this, first.map(Counterexample::input), tried, Reduction.MAX_ATTEMPTS, lastResort);
        AtomicBoolean told = new AtomicBoolean();
        Runnable onCtrlC = () -> smallest.filter(found -> Cleanup.isEnding() && !told.getAndSet(true))
                .ifPresent(found -> interrupted.accept(ended(found, found.expected(), Reduction.End.INTERRUPTED, "")));
        try (Cleanup reporting = new Cleanup(onCtrlC)) {
            Reduction.End end = work.run(search);
            Optional<Counterexample> found = smallest;
            if (found.isEmpty()) {
                return found;
            }
            String input = found.get().input();
            return Optional.of(ended(
                    found.get(),
                    found.get().hasAnswer() ? found.get().expected() : trial.answer(input),
                    end,
                    refutation(input)));
        }
    }

    @Override
    public boolean isLegal(String input) throws IOException {
        Validator.Legality legality = validator.orElseThrow().glance(input);
        if (legality == Validator.Legality.UNDECIDED) {
            undecided.add(Reduction.fingerprint(input));
        }
        return legality != Validator.Legality.ILLEGAL;
    }

    @Override
    public Oracle.Answer attempt(String input) throws IOException {
        if (undecided.contains(Reduction.fingerprint(input))) {
            return Oracle.Answer.UNKNOWN;
        }
        Optional<Failure> sought = smallest.map(Counterexample::failure);
        try {
            // Without a validator, the reference's answer is the only sign that the input makes sense.
            last = validator.isPresent()
                            && sought.filter(failure -> failure.verdict() != Verdict.WA)
                                    .isPresent()
                    ? trial.crash(input)
                    : trial.attempt(input);
        } catch (NoVerdictException e) {
            return Oracle.Answer.UNKNOWN;
        }
        boolean same = last.isPresent() && (sought.isEmpty() || sought.equals(last.map(Counterexample::failure)));
        // A generator's input has not been shown to the validator yet.
        return same && (validator.isEmpty() || validator.get().glance(input) == Validator.Legality.LEGAL)
                ? Oracle.Answer.FAILS
                : Oracle.Answer.PASSES;
    }

    @Override
    public void keepLast() {
        smallest = last;
    }

    @Override
    public void close() throws IOException {
        if (validator.isPresent()) {
            validator.get().close();
        }
    }

    private String refutation(String input) throws IOException {
        if (built.explainer().isEmpty()) {
            return "";
        }
        try (Runner explainer = built.explainer().get().open()) {
            Execution execution = explainer.run(Spool.of(
                    InputText.encode(input),
                    solution.problem().scratch().newFolder().resolve("input")));
            return execution.failed() ? "" : execution.output().text();
        }
    }

    private static Counterexample ended(Counterexample found, String expected, Reduction.End end, String refutation) {
        return new Counterexample(
                found.input(), expected, found.actual(), found.result(), found.failure(), end, refutation);
    }
}
