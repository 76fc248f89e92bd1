package dev.solverkit.core.generation;

import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ValueDistribution;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Makes distinct legal inputs at the upper bounds: first one for each distribution of values, and then variations of
 * the slowest input so far.
 */
public final class LargeInputs {
    private static final int MAX_DRAWS = 8_000_000;
    private static final int MAX_USELESS_INPUTS = 40;
    private static final int TINY = 1000;
    private static final int ARRANGEMENTS = 2;

    private static final List<ValueDistribution> STYLES = List.of(
            ValueDistribution.RANDOM,
            ValueDistribution.EQUAL,
            ValueDistribution.RISING,
            ValueDistribution.TOP,
            ValueDistribution.FALLING,
            ValueDistribution.ENDS,
            ValueDistribution.SMALL,
            ValueDistribution.HIGH);

    /** Caps for problems that also bound a product or a sum of sizes, such as n * m <= 10^6. */
    private static final List<Long> CAPS = List.of(0L, 9L, 99L, 299L, 999L);

    interface Making {
        Optional<Generated> make(ReadPlan plan, Recipe recipe) throws IOException;
    }

    /**
     * A way to make inputs from plans.
     *
     * @param sizes a bit for each read that is a size
     * @param hasKnownBounds false if a validator has accepted every size, so that its inputs may be far larger than the problem's
     * @param fixedCount how many inputs to make at first, if the method ignores its plan
     */
    record Method(long sizes, boolean hasKnownBounds, OptionalInt fixedCount, Making making) {
        Method(long sizes, boolean hasKnownBounds, Making making) {
            this(sizes, hasKnownBounds, OptionalInt.empty(), making);
        }

        static Method withoutPlans(int count, Making making) {
            return new Method(0, true, OptionalInt.of(count), making);
        }
    }

    public record Made(Method method, ReadPlan plan, String input) {}

    private record Start(Method method, ReadPlan plan) {}

    private final InputValidators validator;
    private final BooleanSupplier isOver;
    private final SplittableRandom random;
    private final Set<Long> seen = new HashSet<>();
    private final Deque<Made> ready = new ArrayDeque<>();
    private final Deque<Start> starts = new ArrayDeque<>();
    private long seed;

    public LargeInputs(InputBatches.Worker worker, long seed) throws IOException {
        this(worker, seed, any -> true, () -> false);
    }

    /** Makes inputs only where the bounds are known, and none once a search is over. */
    public static LargeInputs withinKnownBounds(InputBatches.Worker worker, long seed, BooleanSupplier isOver)
            throws IOException {
        return new LargeInputs(worker, seed, Method::hasKnownBounds, isOver);
    }

    private LargeInputs(InputBatches.Worker worker, long seed, Predicate<Method> isWanted, BooleanSupplier isOver)
            throws IOException {
        this.isOver = isOver;
        validator = worker.validator();

        random = new SplittableRandom(seed);
        this.seed = seed;
        for (Method method :
                worker.maker().large(validator).stream().filter(isWanted).toList()) {
            if (method.fixedCount().isPresent()) {
                starts.addAll(Collections.nCopies(
                        method.fixedCount().getAsInt(),
                        new Start(method, ReadPlan.of(0, 0, ValueDistribution.RANDOM))));
            } else {
                findStarts(method);
            }
        }
        // Drops a method whose legal inputs are all tiny beside another method's.
        int longest =
                ready.stream().mapToInt(made -> made.input().length()).max().orElse(0);
        for (Made tiny : ready.stream()
                .filter(made -> made.input().length() < longest / TINY)
                .toList()) {
            ready.remove(tiny);
            starts.removeIf(start -> start.method().equals(tiny.method())
                    && start.plan().capped() == tiny.plan().capped()
                    && start.plan().cap() == tiny.plan().cap());
        }
    }

    /** Tells whether some distribution of values has not been tried yet. */
    public boolean hasStyles() {
        return !ready.isEmpty() || !starts.isEmpty();
    }

    /** Returns the next input, or none if no new legal input was found. */
    public Optional<Made> next(Optional<Made> best) throws IOException {
        Optional<Made> made = Optional.ofNullable(ready.poll());
        while (made.isEmpty() && !starts.isEmpty()) {
            Start start = starts.remove();
            made = make(start.method(), start.plan());
        }
        for (int tries = 0; made.isEmpty() && best.isPresent() && tries < MAX_USELESS_INPUTS; tries++) {
            made = make(
                    best.get().method(),
                    varied(best.get().plan(), best.get().method().sizes()));
        }
        return made;
    }

    /**
     * It may be illegal for all sizes to be greatest at once. Tries ways to cap some sizes, and keeps the first few
     * that are legal.
     */
    private void findStarts(Method method) throws IOException {
        List<Long> each = IntStream.range(0, ReadPlan.SITES)
                .mapToObj(ReadPlan::bit)
                .filter(bit -> (method.sizes() & bit) != 0)
                .toList();
        Set<List<Long>> ways = new LinkedHashSet<>(List.of(List.of(0L, 0L)));
        each.forEach(size -> ways.add(List.of(size, 0L)));
        each.forEach(size -> ways.add(List.of(method.sizes() & ~size, 0L)));
        List.of(999L, 299L, 99L, 9L).forEach(cap -> ways.add(List.of(method.sizes(), cap)));
        int found = 0;
        for (Iterator<List<Long>> rest = ways.iterator(); rest.hasNext() && found < ARRANGEMENTS; ) {
            List<Long> way = rest.next();
            List<Start> styled = STYLES.stream()
                    .map(style -> new Start(
                            method,
                            ReadPlan.of(way.get(0), way.get(1), style).withAll(method.sizes(), ValueDistribution.TOP)))
                    .toList();
            // Random values may be illegal where rising ones are not.
            Optional<Made> made = make(method, styled.get(0).plan());
            made = made.isPresent() ? made : make(method, styled.get(2).plan());
            if (made.isPresent()) {
                ready.add(made.get());
                starts.addAll(styled.subList(1, styled.size()));
                found += way.get(0) == 0 ? ARRANGEMENTS : 1;
            }
        }
    }

    private ReadPlan varied(ReadPlan best, long sizes) {
        ReadPlan plan = random.nextInt(4) == 0
                ? best.capping(sizes & random.nextLong(), CAPS.get(random.nextInt(CAPS.size())))
                : best;
        for (int site = 0; site < ReadPlan.SITES; site++) {
            if ((sizes & ReadPlan.bit(site)) == 0 && random.nextInt(3) == 0) {
                plan = plan.with(site, STYLES.get(random.nextInt(STYLES.size())));
            }
        }
        return plan;
    }

    private Optional<Made> make(Method method, ReadPlan plan) throws IOException {
        if (isOver.getAsBoolean()) {
            return Optional.empty();
        }
        Optional<String> input = method.making()
                .make(plan, new Recipe(List.of(), seed++, Recipe.FULL_SIZE, MAX_DRAWS))
                .map(Generated::input);
        return input.isPresent() && seen.add(Reduction.fingerprint(input.get())) && validator.confirms(input.get())
                ? Optional.of(new Made(method, plan, input.get()))
                : Optional.empty();
    }
}
