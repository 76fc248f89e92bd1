package dev.solverkit.core.search;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputMaker;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.oracle.InputLengthLimit;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search for a small failure. It tries each batch of inputs on all cores, and takes the results in order. */
final class SmallInputSearch {
    /** The search ends after this many consecutive inputs that the reference does not answer. */
    private static final int MAX_UNANSWERED = 2000;

    /** A generator is given up after this many consecutive inputs that are too long for the reference. */
    private static final int MAX_TOO_LONG = 50;

    /** A reference that crashes this many times for each answer is broken, even if the inputs are only guessed. */
    private static final int MAX_CRASHES_PER_ANSWER = 20;

    /** How many of a generator's inputs are used to work out their shape. */
    private static final int EXAMPLES = 8;

    private static final int MAX_EXAMPLE_BYTES = 4 << 20;

    /**
     * A search whose time runs out before this many cases says so, since its inputs have not reached their full size.
     */
    private static final int FEW_CASES = 60;

    private final BuiltSolutions judged;
    private final InputBatches batches;
    private final Workers<AnswerOracle> oracles;
    private final SearchStatistics statistics;
    private final Consumer<Event> events;
    private final Set<Long> passed = new HashSet<>();
    private final List<String> examples = new ArrayList<>();

    private final InputLengthLimit lengthLimit;
    private long answered;
    private long crashes;

    /** The number of consecutive inputs that got no answer. */
    private long unanswered;

    SmallInputSearch(
            BuiltSolutions judged,
            InputBatches batches,
            Workers<AnswerOracle> oracles,
            SearchStatistics statistics,
            Consumer<Event> events) {
        this.judged = judged;
        this.batches = batches;
        this.oracles = oracles;
        this.statistics = statistics;
        this.events = events;
        lengthLimit = new InputLengthLimit(batches.source().isDerived());
    }

    /** Returns the report, or none if the reference is too slow for the generator's inputs. */
    Optional<StressReport> run() throws IOException {
        StressReport.Supply supply = StressReport.Supply.MORE;
        while (supply == StressReport.Supply.MORE && !isOver()) {
            InputBatches.Batch batch = batches.next(this::isOver);

            Optional<Counterexample> found = tryAll(batch.inputs());
            if (found.isPresent()) {
                return Optional.of(report(supply, found.get()));
            } else if (isTooSlow()) {
                return Optional.empty();
            } else if (batch.fault().isPresent() && !isOver()) {
                throw batch.fault().get();

            } else if ((batches.isExhausted()
                            || unanswered > MAX_UNANSWERED
                            || crashes > MAX_CRASHES_PER_ANSWER * (answered + 5))
                    && !isOver()) {
                supply = StressReport.Supply.DRY;
            }
        }
        failIfNothingWasChecked();
        noteWhyItEnded(supply);
        return Optional.of(report(supply, null));
    }

    /** Returns some inputs of the generator, of all sizes. */
    List<String> examples() throws IOException {
        List<String> all = new ArrayList<>(examples);
        for (int seed = 1;
                seed <= EXAMPLES && all.stream().mapToLong(String::length).sum() < MAX_EXAMPLE_BYTES;
                seed++) {
            replay(Recipe.random(List.of(), seed, Recipe.FULL_SIZE)).ifPresent(made -> all.add(made.input()));
        }
        return all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
    }

    /** A search is never over before its first case. */
    private boolean isOver() {
        return answered > 0 && statistics.isOver();
    }

    private boolean isTooSlow() {
        return !batches.source().isDerived()
                && lengthLimit.isLimited()
                && (answered == 0 || unanswered > MAX_TOO_LONG)
                && !isOver();
    }

    /** Tries as many inputs as the count and the duration allow, and shrinks the first that fails. */
    private Optional<Counterexample> tryAll(List<Generated> inputs) throws IOException {
        List<Generated> left = new ArrayList<>(inputs);
        boolean isFiltered = false;
        while (!isOver() && !isTooSlow()) {
            int before = left.size();
            if (!isFiltered) {
                left.removeIf(next -> !lengthLimit.admits(next.input()));
            }
            isFiltered = true;
            unanswered += before - left.size();
            if (left.isEmpty()) {
                break;
            }
            for (Workers.Attempt<Decision> done : oracles.attemptEach(
                    List.copyOf(left.subList(0, (int) Math.min(left.size(), statistics.casesLeft()))),
                    (oracle, next) -> oracle.decide(next.input()),
                    decision -> decision.failure().isPresent() || decision.isTooHard() || isOver())) {
                Generated next = left.remove(0);
                Decision decision = confirmed(done, next);
                note(next.input(), decision);
                if (decision.failure().isPresent()) {
                    return shrink(next, decision.failure().get());
                } else if (decision.isTooHard()) {
                    isFiltered = false;
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private void note(String input, Decision decision) {
        statistics.add(input, decision);
        unanswered = decision.unanswered().isPresent() ? unanswered + 1 : 0;
        answered += unanswered == 0 ? 1 : 0;
        crashes += decision.unanswered().isPresent() && !decision.isTooHard() ? 1 : 0;
        lengthLimit.record(input, decision.unanswered().isEmpty(), decision.isTooHard());
        if (examples.size() < EXAMPLES
                || !decision.hasPassed() && !batches.source().isDerived()) {
            examples.add(input);
        }
        if (decision.hasPassed() && input.length() < 100 && passed.size() < 1_000_000) {
            passed.add(Reduction.fingerprint(input));
        }
    }

    /**
     * Checks a failure before it counts. Only the generator is blamed for an illegal input. A reference that fails on a
     * generator's legal input ends the search, unless it only ran out of time or memory.
     */
    private Decision confirmed(Workers.Attempt<Decision> done, Generated next) throws IOException {
        boolean isDerived = batches.source().isDerived();
        if (done.result()
                .filter(decision ->
                        decision.failure().isEmpty() && (decision.hasPassed() || decision.isTooHard() || isDerived))
                .isPresent()) {
            return done.get();
        }
        try {
            Optional<NoVerdictException> rejection =
                    batches.worker(0).validator().rejection(next.input());
            if (rejection.isPresent() && isDerived) {
                return Decision.NoAnswer.dropped(rejection.get());
            } else if (rejection.isPresent()) {
                throw batches.illegal(next, rejection.get());
            }
            Counterexample found = done.get()
                    .failure()
                    .orElseThrow(() -> done.get().unanswered().orElseThrow());

            return judged.conditions().needsRetryAlone(found.result())
                    ? oracles.get(0).decide(next.input())
                    : done.get();
        } catch (NoVerdictException e) {
            throw batches.withSeed(e, next.seed());
        }
    }

    private Optional<Counterexample> shrink(Generated first, Counterexample failure) throws IOException {
        FailureShrinker shrinking = new FailureShrinker(
                judged,
                oracles.get(0),
                batches.worker(0).validator(),
                batches.source().legality());
        return shrinking.run(
                Optional.of(failure),
                passed,
                search -> shrinking.byDrawsAndText(
                        search, this::replay, first, batches.source().isDerived() ? List.of() : examples()),
                smallest -> events.accept(report(StressReport.Supply.MORE, smallest)));
    }

    private Optional<Generated> replay(Recipe recipe) throws IOException {
        try {
            return maker().generate(recipe);
        } catch (NoVerdictException e) {
            return Optional.empty();
        }
    }

    private void failIfNothingWasChecked() throws IOException {
        String name = batches.source().name();
        if (answered == 0 || crashes > MAX_CRASHES_PER_ANSWER * answered) {
            throw statistics
                    .firstDrop()
                    .map(fault -> new NoVerdictException(
                            (answered == 0 ? "no" : "hardly any")
                                    + " input got an answer. The first was dropped because " + fault.getMessage(),
                            fault.detail()))
                    .orElse(new NoVerdictException(
                            batches.source().isDerived()
                                    ? "no legal input could be made from " + name
                                    : name + " asks for random numbers without end, and never prints an input"));
        }

        if (judged.checksAnswers() && oracles.opened().stream().noneMatch(AnswerOracle::sawOutput)) {

            throw new NoVerdictException("nothing was checked, since "
                    + judged.reference()
                            .map(reference -> "the solution and " + reference.name() + " printed nothing")
                            .orElse("nothing was printed")
                    + " on any input"
                    + oracles.get(0).hint().map(hint -> ": " + hint).orElse(""));
        }
    }

    private void noteWhyItEnded(StressReport.Supply supply) {
        if (supply == StressReport.Supply.DRY && batches.schedule().distinct() == 1) {
            statistics.note(
                    batches.source().isDerived()
                            ? "only one input could be made"
                            : batches.source().name() + " makes only one input");
        } else if (supply == StressReport.Supply.MORE && statistics.casesLeft() > 0 && statistics.count() < FEW_CASES) {
            statistics.note("time ran out after only " + Text.count(statistics.count(), "case"));
        }
        lengthLimit.note().ifPresent(statistics::note);
    }

    private InputMaker maker() throws IOException {
        return batches.worker(0).maker();
    }

    private StressReport report(StressReport.Supply supply, @Nullable Counterexample found) {
        return statistics.report(
                supply, batches.schedule().steering(), batches.source().origin(), found);
    }
}
