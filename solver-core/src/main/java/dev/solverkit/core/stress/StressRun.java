package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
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

    private final Lineup lineup;
    private final Feed feed;
    private final Jobs<Trial> trials;
    private final Tally tally;
    private final Consumer<Event> events;
    private final Set<Long> passed = new HashSet<>();
    private final List<String> examples = new ArrayList<>();

    private final ReferenceReach reach;
    private long answered;
    private long crashes;

    /** How many inputs in a row have not been. */
    private long unanswered;

    StressRun(Lineup lineup, Feed feed, Jobs<Trial> trials, Tally tally, Consumer<Event> events) {
        this.lineup = lineup;
        this.feed = feed;
        this.trials = trials;
        this.tally = tally;
        this.events = events;
        reach = new ReferenceReach(feed.provision().isDerived());
    }

    /** Returns none if the reference is too slow for all that the generator makes. */
    Optional<StressReport> run() throws IOException {
        StressReport.Supply supply = StressReport.Supply.MORE;
        while (supply == StressReport.Supply.MORE && !isOver()) {
            Feed.Batch batch = feed.next(this::isOver);
            long before = tally.count();
            Optional<Counterexample> found = tryAll(batch.fresh());
            if (found.isPresent()) {
                return Optional.of(report(supply, found.get()));
            } else if (isTooSlow()) {
                return Optional.empty();
            } else if (batch.fault().isPresent() && !isOver()) {
                throw batch.fault().get();
            } else if (tally.count() - before == batch.fresh().size()
                    && tally.firstDrop().isEmpty()
                    && feed.inputs().isExhausted(maker())) {
                supply = StressReport.Supply.EXHAUSTED;
            } else if ((feed.hasRunDry()
                            || unanswered > MAX_UNANSWERED
                            || crashes > MAX_CRASHES_PER_ANSWER * (answered + 5))
                    && !isOver()) {
                supply = StressReport.Supply.DRY;
            }
        }
        requireEvidence();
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
            for (Jobs.Done<Tried> done : trials.map(
                    List.copyOf(left.subList(0, (int) Math.min(left.size(), tally.room()))),
                    (trial, next) -> trial.attempt(next.input()),
                    tried -> tried.failure().isPresent() || tried.isTooHard() || isOver())) {
                Generated next = left.remove(0);
                Tried tried = confirmed(done, next);
                note(next.input(), tried);
                if (tried.failure().isPresent()) {
                    return shrink(next, tried.failure().get());
                } else if (tried.isTooHard()) {
                    isSifted = false;
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private void note(String input, Tried tried) {
        tally.add(input, tried);
        unanswered = tried.unanswered().isPresent() ? unanswered + 1 : 0;
        answered += unanswered == 0 ? 1 : 0;
        crashes += tried.unanswered().isPresent() && !tried.isTooHard() ? 1 : 0;
        reach.note(input, tried.unanswered().isEmpty(), tried.isTooHard());
        if (examples.size() < EXAMPLES
                || !tried.hasPassed() && !feed.provision().isDerived()) {
            examples.add(input);
        }
        if (tried.hasPassed() && input.length() < 100 && passed.size() < 1_000_000) {
            passed.add(Reduction.fingerprint(input));
        }
    }

    /** Nobody but the generator is blamed for an illegal input. A reference has to answer what a generator makes, if it has the time. */
    private Tried confirmed(Jobs.Done<Tried> done, Generated next) throws IOException {
        boolean isDerived = feed.provision().isDerived();
        if (done.result()
                .filter(tried -> tried.failure().isEmpty() && (tried.hasPassed() || tried.isTooHard() || isDerived))
                .isPresent()) {
            return done.get();
        }
        try {
            Optional<NoVerdictException> rejection = feed.station(0).validator().rejection(next.input());
            if (rejection.isPresent() && isDerived) {
                return Tried.dropped(rejection.get());
            } else if (rejection.isPresent()) {
                throw feed.illegal(next, rejection.get());
            }
            Counterexample found = done.get()
                    .failure()
                    .orElseThrow(() -> done.get().unanswered().orElseThrow());

            return lineup.conditions().needsRetryAlone(found.result())
                    ? trials.first().attempt(next.input())
                    : done.get();
        } catch (NoVerdictException e) {
            throw feed.located(e, next.seed());
        }
    }

    private Optional<Counterexample> shrink(Generated first, Counterexample failure) throws IOException {
        Shrinking shrinking = new Shrinking(
                lineup,
                trials.first(),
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

    private void requireEvidence() {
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
        if (feed.inputs().distinct() == 1
                && (feed.inputs().asked() > 1
                        || feed.inputs().steering().obstacle().isEmpty() && tally.room() > 0)) {
            tally.note(feed.provision().isDerived() ? "only one input could be made" : name + " makes only one input");
        }
        tally.note(reach.words());
        if (lineup.checksAnswers() && trials.all().stream().noneMatch(Trial::sawOutput)) {
            String hint = trials.first().hint();
            throw new NoVerdictException(
                    "nothing was checked, since "
                            + lineup.reference()
                                    .map(reference -> "the solution and " + reference.name() + " printed nothing")
                                    .orElse("nothing was printed")
                            + " on any input" + (hint.isEmpty() ? "" : ": " + hint),
                    "");
        }
    }

    private Maker maker() {
        return feed.station(0).maker();
    }

    private StressReport report(StressReport.Supply supply, @Nullable Counterexample found) {
        return tally.report(supply, feed.inputs().steering(), feed.provision().origin(), found);
    }
}
