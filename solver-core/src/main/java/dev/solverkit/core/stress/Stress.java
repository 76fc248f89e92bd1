package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;
import dev.solverkit.core.judge.Setup;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.shrink.Shrinker;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Searches for an input on which a subject and its problem's brute force differ. */
public final class Stress {
    private static final int MAX_DISTINCT = 1_000_000;
    private static final Duration MIN_SHRINK_TIME = Duration.ofSeconds(10);

    private final Consumer<Event> events;

    /** Emits {@link StressStarted}, a {@link StressProgress} for each case, and the {@link StressReport}. */
    public Stress(Consumer<Event> events) {
        this.events = events;
    }

    /**
     * Searches, and shrinks what it finds.
     *
     * @throws UsageException if the problem has no brute force
     * @throws NoVerdictException if the generator, the brute force or the checker fails, or if nothing was checked
     */
    public StressReport run(Subject subject, StressOptions options) throws IOException {
        Problem problem = Problem.of(Suite.EMPTY, options.rules()).orElse(subject.problem());
        if (problem.generator().isEmpty() || problem.reference().isEmpty()) {
            throw new UsageException(subject.plugin()
                    .map(plugin -> plugin.definition().id() + " has no brute force. Let its class implement Verifiable,"
                            + " with generate(Choices) and bruteForce(Input, PrintWriter)")
                    .orElse(subject.name()
                            + " has no brute force. Give the id of its problem, and pass it with --program"));
        }
        try (Setup setup = new Setup(subject.program(), problem)) {
            events.accept(new StressStarted(subject, options.seed(), setup.conditions()));
            Optional<Counterexample> unfit = setup.compileError().map(Counterexample::withoutInput);
            StressReport report;
            if (unfit.isPresent()) {
                report = new StressReport(subject, options.seed(), 0, 0, 0, unfit.get());
            } else {
                try (Trials trials = new Trials(
                        problem.generator().get(), problem.reference().get(), setup)) {
                    Duration fiveTimeouts = setup.conditions().limits().time().multipliedBy(5);
                    report = search(subject, options, trials, Collections.max(List.of(MIN_SHRINK_TIME, fiveTimeouts)));
                }
            }
            events.accept(report);
            return report;
        }
    }

    private StressReport search(Subject subject, StressOptions options, Trials trials, Duration shrinkTime)
            throws IOException {
        SplittableRandom random = new SplittableRandom(options.seed());
        Set<Long> seen = new HashSet<>();
        Counterexample found = null;
        long start = System.nanoTime();
        long count = 0;
        for (double share = 0; share < 1 && found == null; ) {
            Generated next = trials.generate(Recipe.random(random.nextLong(), bitsFor(count++, random)));
            if (seen.size() < MAX_DISTINCT) {
                seen.add(Shrinker.fingerprint(next.input()));
            }
            found = trials.attempt(next.input()).orElse(null);
            share = options.share(count, Duration.ofNanos(System.nanoTime() - start));
            events.accept(new StressProgress(subject, count, share, found != null));
            if (found != null) {
                SameVerdict oracle = new SameVerdict(trials, found);
                new Shrinker(next, shrinkTime, oracle).shrink();
                found = oracle.smallest();
            }
        }
        if (found == null) {
            trials.requireEvidence(seen.size());
        }
        return new StressReport(
                subject, options.seed(), count, seen.size(), (System.nanoTime() - start) / 1_000_000, found);
    }

    /** Small inputs first. Full size comes by the 60th case, which even a slow program reaches. */
    private static int bitsFor(long index, SplittableRandom random) {
        if (index < 60) {
            return (int) (index < 32 ? (index + 3) / 4 : 8 + 2 * (index - 32));
        }
        return random.nextInt(4) == 0 ? random.nextInt(1, 9) : Long.SIZE;
    }
}
