package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shrink.DrawShrinker;
import dev.solverkit.inputs.shrink.Reduction;
import dev.solverkit.inputs.shrink.TextShrinker;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search. It generates a batch on all cores, tries the new inputs on all cores, and takes the results in order. */
final class StressRun {
    /** Batches grow to this size whatever the machine, since what is generated depends on them. */
    private static final int MAX_BATCH = 128;

    private final Subject subject;
    private final StressOptions options;
    private final Conditions conditions;
    private final BuiltHelpers built;
    private final BuiltGenerator generator;
    private final Jobs jobs;
    private final Shrinking shrinking;
    private final Consumer<Event> events;
    private final Inputs inputs;
    private final Set<Long> passed = new HashSet<>();
    private final long start = System.nanoTime();
    private long count;

    StressRun(
            Subject subject,
            StressOptions options,
            Conditions conditions,
            BuiltHelpers built,
            Jobs jobs,
            Shrinking shrinking,
            Consumer<Event> events) {
        this.subject = subject;
        this.options = options;
        this.conditions = conditions;
        this.built = built;
        generator = built.generator().orElseThrow();
        this.jobs = jobs;
        this.shrinking = shrinking;
        this.events = events;
        inputs = new Inputs(options.seed(), generator.steering());
    }

    StressReport run() throws IOException {
        StressReport.Supply supply = StressReport.Supply.MORE;
        do {
            List<Recipe> recipes = inputs.nextBatch((int) Math.min(MAX_BATCH, 1 + inputs.asked() / 2));
            List<Jobs.Done<Optional<Generated>>> made =
                    jobs.map(recipes, (job, recipe) -> job.generator().generate(recipe), result -> share() >= 1);
            List<Generated> fresh = new ArrayList<>();
            int taken = 0;
            for (; taken < made.size() && made.get(taken).fault().isEmpty(); taken++) {
                if (inputs.isNew(recipes.get(taken), made.get(taken).get())) {
                    fresh.add(made.get(taken).get().orElseThrow());
                }
            }
            long before = count;
            Optional<Counterexample> found = tryAll(fresh);
            if (found.isPresent()) {
                return report(supply, found.get());
            } else if (taken < made.size() && share() < 1) {
                throw withSeed(
                        made.get(taken).fault().orElseThrow(),
                        recipes.get(taken).seed());
            } else if (count - before == fresh.size()
                    && inputs.isExhausted(jobs.first().generator())) {
                supply = StressReport.Supply.EXHAUSTED;
            } else if (inputs.hasRunDry() && share() < 1) {
                supply = StressReport.Supply.DRY;
            }
        } while (supply == StressReport.Supply.MORE && (share() < 1 || count == 0));
        requireEvidence(supply);
        return report(supply, null);
    }

    /** Tries as many as the count and the duration allow, and shrinks the first that fails. */
    private Optional<Counterexample> tryAll(List<Generated> fresh) throws IOException {
        Long most = options.count();
        List<Generated> left = fresh.subList(0, (int) Math.min(fresh.size(), most == null ? MAX_BATCH : most - count));
        while (!left.isEmpty() && (share() < 1 || count == 0)) {
            for (Jobs.Done<Optional<Counterexample>> done : jobs.map(
                    left,
                    (job, next) -> job.trial().attempt(next.input()),
                    failure -> failure.isPresent() || share() >= 1)) {
                Generated next = left.get(0);
                left = left.subList(1, left.size());
                Optional<Counterexample> failure = confirmed(done, next);
                events.accept(new StressProgress(subject, ++count, share(), failure.isPresent()));
                if (failure.isPresent()) {
                    return shrink(next, failure.get());
                } else if (next.input().length() < 100 && passed.size() < 1_000_000) {
                    passed.add(Reduction.fingerprint(next.input()));
                }
            }
        }
        return Optional.empty();
    }

    /** Nobody but the generator is blamed for an illegal input. */
    private Optional<Counterexample> confirmed(Jobs.Done<Optional<Counterexample>> done, Generated next)
            throws IOException {
        if (done.result().filter(Optional::isEmpty).isPresent()) {
            return Optional.empty();
        }
        try {
            Optional<NoVerdictException> rejection = shrinking.rejection(next.input());
            if (rejection.isPresent()) {
                throw Trial.noVerdict(
                        generatorName() + " made an illegal input: "
                                + rejection.get().getMessage(),
                        next.input(),
                        rejection.get().detail());
            }
            return conditions.needsRetryAlone(done.get().orElseThrow().result())
                    ? jobs.first().trial().attempt(next.input())
                    : done.get();
        } catch (NoVerdictException e) {
            throw withSeed(e, next.seed());
        }
    }

    private Optional<Counterexample> shrink(Generated first, Counterexample failure) throws IOException {
        DrawShrinker.Generator replaying = recipe -> {
            try {
                return jobs.first().generator().generate(recipe);
            } catch (NoVerdictException e) {
                return Optional.empty();
            }
        };
        Shrinking.Work work = search -> {
            Reduction.End end = DrawShrinker.shrink(search, replaying, first);
            return built.validator().isPresent() ? TextShrinker.shrink(search, first.input()) : end;
        };
        return shrinking.run(
                Optional.of(failure),
                passed,
                work,
                smallest -> events.accept(report(StressReport.Supply.MORE, smallest)));
    }

    private void requireEvidence(StressReport.Supply supply) {
        if (inputs.distinct() == 0) {
            throw new NoVerdictException(generatorName() + " draws without end", "");
        }
        if (inputs.distinct() == 1
                && (supply != StressReport.Supply.MORE || inputs.asked() > 1)
                && !Long.valueOf(1).equals(options.count())) {
            throw new NoVerdictException(
                    generatorName() + " makes only one input. Let it take its values from "
                            + (generator.helper().isMethod() ? "the Choices" : "the seed that it is given"),
                    "");
        }
        if (jobs.all().stream().noneMatch(job -> job.trial().sawOutput())) {
            String hint = jobs.first().trial().hint();
            throw new NoVerdictException(
                    "nothing was checked, since the solution and "
                            + built.reference().orElseThrow().name() + " printed nothing on any input"
                            + (hint.isEmpty() ? "" : ": " + hint),
                    "");
        }
    }

    private String generatorName() {
        return generator.helper().name();
    }

    private NoVerdictException withSeed(NoVerdictException fault, long seed) {
        String own = generator.helper().isMethod() ? "" : ", where the generator got the seed " + seed;
        return new NoVerdictException(
                fault.getMessage() + " (in the search from seed " + options.seed() + own + ")", fault.detail());
    }

    private double share() {
        return options.share(count, Duration.ofNanos(System.nanoTime() - start));
    }

    private StressReport report(StressReport.Supply supply, @Nullable Counterexample found) {
        return new StressReport(
                subject,
                options.seed(),
                count,
                (System.nanoTime() - start) / 1_000_000,
                supply,
                inputs.steering(),
                found);
    }
}
