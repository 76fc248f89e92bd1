package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.parallel.Workers;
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
final class StressRun {
    /** It gives up after so many inputs in a row that the reference does not answer. */
    private static final int MAX_UNANSWERED = 2000;

    /** It gives up on a generator after so many inputs in a row that are too long for the reference. */
    private static final int MAX_TOO_LONG = 50;

    /** A reference that fails more often than this is broken, whatever is guessed. */
    private static final int MAX_CRASHES_PER_ANSWER = 20;

    /** So many of a generator's inputs show their shape. */
    private static final int EXAMPLES = 8;

    private static final int MAX_EXAMPLE_BYTES = 4 << 20;

    /** A search whose time runs out before so many cases says so, since its inputs have not reached their full size. */
    private static final int FEW_CASES = 60;

    private final Lineup lineup;
    private final Feed feed;
    private final Workers<AnswerOracle> oracles;
    private final Tally tally;
    private final Consumer<Event> events;
    private final Set<Long> passed = new HashSet<>();
    private final List<String> examples = new ArrayList<>();

    private final ReferenceReach reach;
    private long answered;
    private long crashes;

    /** The number of consecutive inputs that got no answer. */
    private long unanswered;

    StressRun(Lineup lineup, Feed feed, Workers<AnswerOracle> oracles, Tally tally, Consumer<Event> events) {
        this.lineup = lineup;
        this.feed = feed;
        this.oracles = oracles;
        this.tally = tally;
        this.events = events;
        reach = new ReferenceReach(feed.provision().isDerived());
    }

    /** Returns none if the reference is too slow for all that the generator makes. */
    Optional<StressReport> run() throws IOException {
        StressReport.Supply supply = StressReport.Supply.MORE;
        while (supply == StressReport.Supply.MORE && !isOver()) {
            Feed.Batch batch = feed.next(this::isOver);

            Optional<Counterexample> found = tryAll(batch.fresh());
            if (found.isPresent()) {
                return Optional.of(report(supply, found.get()));
            } else if (isTooSlow()) {
                return Optional.empty();
            } else if (batch.fault().isPresent() && !isOver()) {
                throw batch.fault().get();

            } else if ((feed.hasRunDry()
                            || unanswered > MAX_UNANSWERED
                            || crashes > MAX_CRASHES_PER_ANSWER * (answered + 5))
                    && !isOver()) {
                supply = StressReport.Supply.DRY;
            }
        }
        requireEvidence();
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
        return answered > 0 && tally.isOver();
    }

    private boolean isTooSlow() {
        return !feed.provision().isDerived()
                && reach.isLimited()
                && (answered == 0 || unanswered > MAX_TOO_LONG)
                && !isOver();
    }

    /** Tries as many as the count and the duration allow, and shrinks the first that fails. */
    private Optional<Counterexample> tryAll(List<Generated> fresh) throws IOException {
        List<Generated> left = new ArrayList<>(fresh);
        boolean isSifted = false;
        while (!isOver() && !isTooSlow()) {
            int before = left.size();
            if (!isSifted) {
                left.removeIf(next -> !reach.admits(next.input()));
            }
            isSifted = true;
            unanswered += before - left.size();
            if (left.isEmpty()) {
                break;
            }
            for (Workers.Attempt<Decision> done : oracles.attemptEach(
                    List.copyOf(left.subList(0, (int) Math.min(left.size(), tally.room()))),
                    (oracle, next) -> oracle.decide(next.input()),
                    decision -> decision.failure().isPresent() || decision.isTooHard() || isOver())) {
                Generated next = left.remove(0);
                Decision decision = confirmed(done, next);
                note(next.input(), decision);
                if (decision.failure().isPresent()) {
                    return shrink(next, decision.failure().get());
                } else if (decision.isTooHard()) {
                    isSifted = false;
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private void note(String input, Decision decision) {
        tally.add(input, decision);
        unanswered = decision.unanswered().isPresent() ? unanswered + 1 : 0;
        answered += unanswered == 0 ? 1 : 0;
        crashes += decision.unanswered().isPresent() && !decision.isTooHard() ? 1 : 0;
        reach.note(input, decision.unanswered().isEmpty(), decision.isTooHard());
        if (examples.size() < EXAMPLES
                || !decision.hasPassed() && !feed.provision().isDerived()) {
            examples.add(input);
        }
        if (decision.hasPassed() && input.length() < 100 && passed.size() < 1_000_000) {
            passed.add(Reduction.fingerprint(input));
        }
    }

    /** Nobody but the generator is blamed for an illegal input. A reference has to answer what a generator makes, if it has the time. */
    private Decision confirmed(Workers.Attempt<Decision> done, Generated next) throws IOException {
        boolean isDerived = feed.provision().isDerived();
        if (done.result()
                .filter(decision ->
                        decision.failure().isEmpty() && (decision.hasPassed() || decision.isTooHard() || isDerived))
                .isPresent()) {
            return done.get();
        }
        try {
            Optional<NoVerdictException> rejection = feed.station(0).validator().rejection(next.input());
            if (rejection.isPresent() && isDerived) {
                return Decision.NoAnswer.dropped(rejection.get());
            } else if (rejection.isPresent()) {
                throw feed.illegal(next, rejection.get());
            }
            Counterexample found = done.get()
                    .failure()
                    .orElseThrow(() -> done.get().unanswered().orElseThrow());

            return lineup.conditions().needsRetryAlone(found.result())
                    ? oracles.get(0).decide(next.input())
                    : done.get();
        } catch (NoVerdictException e) {
            throw feed.located(e, next.seed());
        }
    }

    private Optional<Counterexample> shrink(Generated first, Counterexample failure) throws IOException {
        Shrinking shrinking = new Shrinking(
                lineup,
                oracles.get(0),
                feed.station(0).validator(),
                feed.provision().standing());
        return shrinking.run(
                Optional.of(failure),
                passed,
                search -> shrinking.byDrawsAndText(
                        search, this::replay, first, feed.provision().isDerived() ? List.of() : examples()),
                smallest -> events.accept(report(StressReport.Supply.MORE, smallest)));
    }

    private Optional<Generated> replay(Recipe recipe) throws IOException {
        try {
            return maker().generate(recipe);
        } catch (NoVerdictException e) {
            return Optional.empty();
        }
    }

    private void requireEvidence() throws IOException {
        String name = feed.provision().name();
        if (answered == 0 || crashes > MAX_CRASHES_PER_ANSWER * answered) {
            throw tally.firstDrop()
                    .map(fault -> new NoVerdictException(
                            (answered == 0 ? "no" : "hardly any") + " input was answered, the first because "
                                    + fault.getMessage(),
                            fault.detail()))
                    .orElse(new NoVerdictException(
                            feed.provision().isDerived()
                                    ? "no legal input could be made from " + name
                                    : name + " draws without end",
                            ""));
        }

        if (lineup.checksAnswers() && oracles.opened().stream().noneMatch(AnswerOracle::sawOutput)) {
            String hint = oracles.get(0).hint();
            throw new NoVerdictException(
                    "nothing was checked, since "
                            + lineup.reference()
                                    .map(reference -> "the solution and " + reference.name() + " printed nothing")
                                    .orElse("nothing was printed")
                            + " on any input" + (hint.isEmpty() ? "" : ": " + hint),
                    "");
        }
    }

    private void noteWhyItEnded(StressReport.Supply supply) {
        if (supply == StressReport.Supply.DRY && feed.inputs().distinct() == 1) {
            tally.note(
                    feed.provision().isDerived()
                            ? "only one input could be made"
                            : feed.provision().name() + " makes only one input");
        } else if (supply == StressReport.Supply.MORE && tally.room() > 0 && tally.count() < FEW_CASES) {
            tally.note("time ran out after only " + Text.count(tally.count(), "case"));
        }
        tally.note(reach.words());
    }

    private Maker maker() throws IOException {
        return feed.station(0).maker();
    }

    private StressReport report(StressReport.Supply supply, @Nullable Counterexample found) {
        return tally.report(supply, feed.inputs().steering(), feed.provision().origin(), found);
    }
}
