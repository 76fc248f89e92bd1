package dev.solverkit.core.search;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputMaker;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.LargeInputs;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.oracle.InputSizeLimit;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shape.Reading;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One search for a small failure. It tries each batch of inputs on all cores, and takes the results in order. Whenever the number of
 * cases has doubled, it also tries one input at the upper bounds and has the sanitizers check some inputs.
 */
final class SmallInputSearch {

    /** How many of a generator's inputs are used to work out their shape. */
    private static final int EXAMPLES = 8;

    private static final int MAX_EXAMPLE_BYTES = 4 << 20;

    /**
     * A search whose time runs out before this many cases says so, since its inputs have not reached their full size.
     */
    private static final int FEW_CASES = 60;

    /** The number of cases before the first large input and the first use of the sanitizers. Most failures come sooner. */
    private static final int FIRST_ROUND = 100;

    private static final int NEARBY_INPUTS = 48;

    /** A timeout on a longer input is not shrunk, since the smallest such input would exceed the limit only just. */
    private static final int MAX_SHRUNK_TIMEOUT = 2000;

    private static final Duration TIME_TO_SHRINK_A_GUESS = Duration.ofSeconds(20);

    /** An input, and what is known about it before it is run. */
    private record Candidate(Generated made, InputLegality.Assessment assessment, Map<String, Reading.Span> ranges) {
        String input() {
            return made.input();
        }
    }

    private final BuiltSolutions judged;
    private final InputBatches batches;
    private final Workers<AnswerOracle> oracles;
    private final SearchStatistics statistics;
    private final Consumer<Event> events;
    private final Set<Long> passed = new HashSet<>();
    private final List<String> examples = new ArrayList<>();

    private final InputSizeLimit sizeLimit;
    private final SanitizerCheck sanitizers;
    private final LeastDoubtfulFailure failure = new LeastDoubtfulFailure();
    private final RefutedGuesses refuted = new RefutedGuesses();
    private final AnswerCounts answers = new AnswerCounts();
    private @Nullable LargeInputs largeInputs;

    SmallInputSearch(
            BuiltSolutions judged,
            InputBatches batches,
            Workers<AnswerOracle> oracles,
            SanitizerCheck sanitizers,
            SearchStatistics statistics,
            Consumer<Event> events) {
        this.sanitizers = sanitizers;
        this.judged = judged;
        this.batches = batches;
        this.oracles = oracles;
        this.statistics = statistics;
        this.events = events;
        sizeLimit = new InputSizeLimit(batches.source().isDerived());
    }

    /** Returns the report, or none if the reference is too slow for the generator's inputs or crashes on nearly all guessed ones. */
    Optional<StressReport> run() throws IOException {
        // A failure on one of the tests is a verdict, whatever is known of the bounds.
        tryAll(batches.source().legality().tests().stream()
                .limit(PreflightChecks.TESTS)
                .map(test -> Generated.withoutDraws(test, batches.seed()))
                .filter(test -> batches.schedule().isUnseen(Optional.of(test)))
                .toList());
        long nextRound = FIRST_ROUND;
        boolean isDry = false;
        while (!isDry && !isDone()) {
            if (failure.best().isPresent()) {
                tryNear(List.of(failure.best().get().made()));
            }
            InputBatches.Batch batch = batches.next(this::isDone);
            failure.countInputs(Math.max(NEARBY_INPUTS, batch.inputs().size()));
            tryAll(batch.inputs());
            if (failure.best().isEmpty() && isTooSlow()) {
                return Optional.empty();
            } else if (failure.best().isEmpty() && batch.fault().isPresent() && !isOver()) {
                throw batch.fault().get();
            } else if (failure.best().isEmpty() && statistics.count() >= nextRound && !isOver()) {
                nextRound = 2 * statistics.count();
                tryALargeInput();
                checkWithSanitizers();
            }
            isDry = !isOver() && (batches.isExhausted() || !answers.isWorthGoingOn() || isShapeWrong());
        }
        if (isDry) {
            checkWithSanitizers();
            while (tryALargeInput()) {
                // The time is left for all the large inputs.
            }
        }
        StressReport.Supply supply = isDry ? StressReport.Supply.DRY : StressReport.Supply.MORE;
        if (failure.best().isPresent()) {
            return Optional.of(report(supply, shrink(failure.best().get())));
        }
        if (isShapeWrong()) {
            return Optional.empty();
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
        return answers.hasAnyAnswer() && statistics.isOver();
    }

    private boolean isDone() {
        return failure.isSettled() || isOver();
    }

    private boolean isShapeWrong() {
        return batches.source().isOnlyAShape() && answers.suggestsAWrongShape();
    }

    private boolean isTooSlow() {
        return !batches.source().isDerived() && sizeLimit.isLimited() && answers.lacksRecentAnswers() && !isOver();
    }

    private void tryNear(List<Generated> centres) throws IOException {
        tryAll(batches.near(centres, NEARBY_INPUTS, this::isDone).inputs());
    }

    private void checkWithSanitizers() throws IOException {
        if (failure.best().isEmpty() && !isOver()) {
            tryNear(sanitizers.runRound(this::isOver));
        }
    }

    /** Tries the next input at the known bounds, and tells whether there was one. */
    private boolean tryALargeInput() throws IOException {
        if (!batches.source().isDerived()
                || !batches.source().legality().knowsBounds()
                || failure.best().isPresent()
                || isOver()) {
            return false;
        }
        largeInputs = largeInputs != null
                ? largeInputs
                : LargeInputs.withinKnownBounds(batches.worker(0), batches.seed(), this::isOver);
        Optional<Candidate> next = largeInputs
                .next(Optional.empty())
                .flatMap(made -> candidate(Generated.withoutDraws(made.input(), batches.seed())));
        if (next.isPresent()
                && !passed.contains(Reduction.fingerprint(next.get().input()))) {
            tryLarge(next.get());
        }
        return next.isPresent();
    }

    /** A crash or a timeout on a legal input needs no reference, so the solution runs even if the input is too large for that. */
    private void tryLarge(Candidate large) throws IOException {
        if (sizeLimit.admits(large.input(), large.ranges())) {
            Decision decision = oracles.get(0).decide(large.input());
            note(large, decision);
            if (!decision.isTooHard()) {
                return;
            }
        }
        if (judged.solutions().size() == 1 && large.assessment().legality().isKnown()) {
            oracles.get(0)
                    .crash(large.input())
                    .filter(found -> !found.failure().isRefusal())
                    .ifPresent(found -> note(large, Decision.Differs.of(found)));
            statistics.ranUnchecked(large.input());
        }
    }

    private Optional<Candidate> candidate(Generated made) {
        InputSource source = batches.source();
        return source.legality()
                .assess(made.input())
                .map(assessment -> new Candidate(
                        made,
                        assessment,
                        source.legality().shape().isPresent()
                                ? assessment.reading().ranges()
                                : source.shape()
                                        .flatMap(shape -> shape.read(made.input()))
                                        .orElse(Reading.NONE)
                                        .ranges()));
    }

    /** Tries as many inputs as the count and the duration allow. After a failure it tries only the less doubtful ones. */
    private void tryAll(List<Generated> inputs) throws IOException {
        List<Candidate> left = new ArrayList<>(
                inputs.stream().flatMap(made -> candidate(made).stream()).toList());
        boolean isFiltered = false;
        while (!isDone() && !isTooSlow()) {
            if (!isFiltered) {
                left.removeIf(next -> !failure.isWorthTrying(next.assessment()));
                int before = left.size();
                left.removeIf(next ->
                        refuted.covers(next.assessment().reading()) || !sizeLimit.admits(next.input(), next.ranges()));
                answers.addSkipped(before - left.size());
            }
            isFiltered = true;
            if (left.isEmpty()) {
                break;
            }
            for (Workers.Attempt<Decision> done : oracles.attemptEach(
                    List.copyOf(left.subList(
                            0, (int) Math.min(left.size(), Math.min(statistics.casesLeft(), failure.casesLeft())))),
                    (oracle, next) -> oracle.decide(next.input()),
                    decision -> !decision.hasPassed() || isOver())) {
                Candidate next = left.remove(0);
                Decision decision = sanitizers.checkReference(confirmed(done, next.made()), next.assessment());
                note(next, decision);
                if (!decision.hasPassed()) {
                    isFiltered = false;
                    break;
                }
            }
        }
    }

    private void note(Candidate tried, Decision decision) {
        String input = tried.input();
        failure.countCase();
        decision.failure()
                .ifPresent(found ->
                        failure.keep(new LeastDoubtfulFailure.Failure(tried.made(), tried.assessment(), found)));
        statistics.add(
                input,
                decision,
                decision.failure()
                        .map(found -> found.with(new Counterexample.Conclusion(
                                Reduction.End.NOT_TRIED, tried.assessment().legality()))));
        answers.add(decision);
        refuted.record(tried.assessment().reading(), decision);
        sizeLimit.record(input, tried.ranges(), decision.unanswered().isEmpty(), decision.isTooHard());
        if (examples.size() < EXAMPLES
                || !decision.hasPassed() && !batches.source().isDerived()) {
            examples.add(input);
        }
        if (decision.hasPassed()) {
            statistics.reach(tried.ranges());
            sanitizers.offer(tried.made());
            if (input.length() < 100 && passed.size() < 1_000_000) {
                passed.add(Reduction.fingerprint(input));
            }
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

    private Counterexample shrink(LeastDoubtfulFailure.Failure first) throws IOException {
        Generated made = first.made();
        if (batches.source().isDerived()
                && made.input().length() > MAX_SHRUNK_TIMEOUT
                && Set.of(Verdict.TLE, Verdict.MLE)
                        .contains(first.counterexample().failure().verdict())) {
            return first.counterexample()
                    .with(new Counterexample.Conclusion(
                            Reduction.End.NOT_TRIED, first.assessment().legality()));
        }
        FailureShrinker shrinking = new FailureShrinker(
                judged,
                oracles.get(0),
                batches.worker(0).validator(),
                batches.source().legality());
        if (!first.assessment().legality().isKnown()) {
            shrinking.stopAfter(TIME_TO_SHRINK_A_GUESS);
        }
        Consumer<Counterexample> interrupted = smallest -> events.accept(report(StressReport.Supply.MORE, smallest));
        Optional<Counterexample> shrunk = shrinking.run(
                Optional.of(first.counterexample()),
                passed,
                search -> shrinking.byDrawsAndText(
                        search, this::replay, made, batches.source().isDerived() ? List.of() : examples()),
                interrupted);
        return shrinking
                .withSmallerGuess(shrunk, made.input(), passed, interrupted)
                .orElseThrow();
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
        if (answers.hasTooFewAnswers()) {
            throw statistics
                    .firstDrop()
                    .map(fault -> new NoVerdictException(
                            (answers.hasAnyAnswer() ? "hardly any" : "no")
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
        sizeLimit.note().ifPresent(statistics::note);
        refuted.note().ifPresent(statistics::note);
    }

    private InputMaker maker() throws IOException {
        return batches.worker(0).maker();
    }

    private StressReport report(StressReport.Supply supply, @Nullable Counterexample found) {
        return statistics.report(
                supply, batches.schedule().steering(), batches.source().origin(), found);
    }
}
