package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ValueDistribution;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Picks the shape of one input: the samples' shape, with other ranges and without some of its rules. Each departure stays within a
 * {@link Leeway}, and within the stated bounds.
 */
final class ShapeVariation {
    /** The magnitudes that values grow to. Small ones make collisions, and the large ones are the edges of 32 and 64 bits. */
    private static final List<Long> MAGNITUDES = List.of(
            3L,
            10L,
            10L,
            10L,
            20L,
            100L,
            100L,
            1000L,
            10_000L,
            100_000L,
            1_000_000L,
            1_000_000_000L,
            1_000_000_000L,
            (long) Integer.MAX_VALUE,
            1L << 32,
            1_000_000_000_000L,
            1_000_000_000_000_000_000L,
            Long.MAX_VALUE);

    /** The values that a size grows to. They are the usual bounds, at which an array is one too short. */
    private static final List<Long> SIZES = List.of(20L, 30L, 50L, 100L, 100L, 100L, 200L, 1000L, 1000L);

    private static final long SMALL_SIZE = 10;
    private static final long HUGE_SIZE = 100_000;
    private static final List<ValueDistribution> LARGE_STYLES =
            List.of(ValueDistribution.TOP, ValueDistribution.HIGH, ValueDistribution.RANDOM);

    private static final List<ValueDistribution> HUGE_STYLES =
            List.of(ValueDistribution.TOP, ValueDistribution.RISING, ValueDistribution.RANDOM, ValueDistribution.EQUAL);

    /** One input in so many has a large size. */
    private static final int INPUTS_PER_LARGE_SIZE = 7;

    private final Shape samples;
    private final Leeway leeway;
    private final RandomGenerator random;
    private final long magnitude;
    private final Set<Integer> grownSizes = new HashSet<>();
    private final long grownSize;

    /** Whether all the fields depart together, as is needed where each is bounded by the one before. */
    private final boolean isThorough;

    private final Shape varied;

    ShapeVariation(Shape samples, Leeway leeway, RandomGenerator random) {
        this.samples = samples;
        this.leeway = leeway;
        this.random = random;
        // A number such as 999999999 is an edge too.
        magnitude = oneOf(MAGNITUDES) - (random.nextInt(4) == 0 ? 1 : 0);
        grownSize = leeway.isHuge() ? HUGE_SIZE : oneOf(SIZES);
        isThorough = random.nextBoolean();
        List<Integer> sizes = samples.fields().stream()
                .filter(field -> field.isSize() && !field.bounds().isExact())
                .map(Field::id)
                .toList();
        if (!sizes.isEmpty()
                && leeway.ranges() > 0
                && (leeway.isHuge() || random.nextInt(INPUTS_PER_LARGE_SIZE) == 0)) {
            grownSizes.addAll(
                    (grownSize <= 100 || leeway.isHuge()) && random.nextBoolean() ? sizes : List.of(oneOf(sizes)));
        }
        Map<Integer, Field> fields = new TreeMap<>();
        samples.fields().forEach(field -> fields.put(field.id(), vary(field)));
        varied = samples.with(
                fields,
                samples.graphs().stream().map(this::vary).toList(),
                samples.distinctRows().stream()
                        .sorted()
                        .filter(loop -> !breaks(DoubtWeights.EQUAL_ROWS))
                        .collect(toSet()));
    }

    /** Generates an input of the varied shape. A replay gets the same shape, since that does not depend on the recipe. */
    Optional<Generated> generate(Recipe recipe) {
        ReadPlan plan = ReadPlan.random(samples.sizes(), recipe);
        if (leeway.isHuge()) {
            ReadPlan uniform = ReadPlan.of(samples.sizes() & ~grown(), plan.cap(), oneOf(HUGE_STYLES))
                    .withAll(grown(), ValueDistribution.TOP);
            // The draws are too many to be worth shrinking.
            return varied.make(uniform, new Recipe(List.of(), recipe.seed(), Recipe.FULL_SIZE, 6 * HUGE_SIZE))
                    .map(made -> Generated.withoutDraws(made.input(), made.seed()));
        } else if (recipe.bits() == Recipe.FULL_SIZE) {
            plan = plan.capping(samples.sizes() & ~grown(), plan.cap()).withAll(grown(), oneOf(LARGE_STYLES));
            // An overflow needs all the values large at once.
            plan = magnitude > SMALL_SIZE && random.nextInt(4) == 0
                    ? plan.withAll(ReadPlan.ALL & ~samples.sizes(), oneOf(LARGE_STYLES))
                    : plan;
        }
        return varied.make(plan, recipe.allowing(ReadPlan.MAX_DRAWS));
    }

    private long grown() {
        return grownSizes.stream().mapToLong(ReadPlan::bit).reduce(0, (one, other) -> one | other);
    }

    /** Patterns and equal substrings are likelier in a string of two or three letters. */
    private TokenType.Word vary(TokenType.Word word) {
        TokenType.Word wide = widens(word.others().doubt()) && random.nextBoolean() ? word.withOtherLetters() : word;
        if (random.nextInt(3) > 0 || !wide.initials().equals(wide.letters())) {
            return wide;
        }
        String few = random.ints(random.nextInt(2, 4), 0, wide.letters().length())
                .distinct()
                .mapToObj(at -> wide.letters().substring(at, at + 1))
                .collect(joining());
        return new TokenType.Word(few, few, word.uniqueLetters(), word.others());
    }

    private Field vary(Field field) {
        if (field.type() instanceof TokenType.Enumerated words) {
            return widens(DoubtWeights.QUOTED_IN_SOURCE)
                    ? field.with(words.withOtherWords())
                            .with(Bounds.of(0, words.withOtherWords().words().size() - 1L))
                    : field;
        } else if (field.type() instanceof TokenTemplate template) {
            return withOtherOrder(widens(DoubtWeights.WIDER_TEMPLATE) ? field.with(template.widened()) : field);
        }
        Field typed = field.type() instanceof TokenType.Word word ? field.with(vary(word)) : field;
        Bounds stated = samples.stated().of(field.id());
        Bounds bounds = field.bounds();
        List<Amount> atLeast = relations(field, bounds.atLeast(), stated.atLeast(), -1);
        List<Amount> atMost = relations(field, bounds.atMost(), stated.atMost(), 1);
        boolean staysAnIndex = bounds.max() == Bounds.NONE && !atMost.isEmpty();
        long target = field.isSize()
                ? grownSizes.contains(field.id()) ? grownSize : 2 * SMALL_SIZE
                : random.nextInt(3) == 0 ? oneOf(MAGNITUDES) : magnitude;
        long min = min(field, target);
        Field bounded =
                typed.with(new Bounds(min, staysAnIndex ? Bounds.NONE : max(field, min, target), atLeast, atMost));
        return withOtherOrder(
                field.differsFrom().isPresent() && breaks(DoubtWeights.EQUAL_NEIGHBOURS)
                        ? bounded.differingFrom(OptionalInt.empty())
                        : bounded);
    }

    /** Takes 1 for upper limits, and -1 for lower limits. A strict relation such as {@code l < r} may become {@code l <= r}. */
    private List<Amount> relations(Field field, List<Amount> limits, List<Amount> stated, int side) {
        List<Amount> kept = new ArrayList<>();
        for (Amount limit : limits) {
            if (stated.contains(limit) || field.bounds().isExact() || samples.isVertex(field.id())) {
                kept.add(limit);
            } else if (!breaks(DoubtWeights.ofRelation(samples, field, limit, false))) {
                kept.add(
                        limit.offset() == -side && breaks(DoubtWeights.ofRelation(samples, field, limit, true))
                                ? limit.plus(side)
                                : limit);
            }
        }
        return kept;
    }

    private long min(Field field, long target) {
        Bounds bounds = field.bounds();
        long negative = -scaled(field, target);
        if (samples.stated().hasLow(field.id())) {
            return Math.max(bounds.min(), Math.min(bounds.max(), 0) < negative ? bounds.min() : negative);
        } else if (bounds.isExact() || samples.isVertex(field.id())) {
            return bounds.min();
        } else if (bounds.min() < 0 && negative > bounds.min() && negative < bounds.max()) {
            return negative;
        }
        LongStream lower = field.isString() || field.isSize()
                ? LongStream.of(1, 2)
                : LongStream.of(negative, 0, scaled(field, 1), scaled(field, 2));
        return lower.filter(min -> min < bounds.min() && widens(DoubtWeights.ofMeasure(samples, field, min)))
                .findFirst()
                .orElse(bounds.min());
    }

    /** Returns the target if the leeway allows that, or else the greatest magnitude that it allows. */
    private long max(Field field, long min, long target) {
        boolean isStated = samples.stated().hasHigh(field.id());
        long known = isStated || field.bounds().max() != Bounds.NONE
                ? field.bounds().max()
                : field.seen().max();
        long wanted = scaled(field, target);
        if (wanted <= known || isStated) {
            // A range such as 1000 to 3000 is narrowed to its start.
            return field.isSize() && !grownSizes.contains(field.id())
                    ? known
                    : min < wanted ? Math.min(wanted, known) : min + Math.min(wanted, known - min);
        }
        return !isThorough && !grownSizes.contains(field.id()) && random.nextInt(3) == 0
                ? known
                : Stream.concat(Stream.of(target), MAGNITUDES.stream())
                        .mapToLong(step -> scaled(field, step))
                        .filter(step -> step > known
                                && step <= wanted
                                && DoubtWeights.ofMeasure(samples, field, step) <= leeway.ranges())
                        .max()
                        .orElse(known);
    }

    private Field withOtherOrder(Field field) {
        Field.ColumnRule stated = samples.stated().columnRule(field.id());
        Field.ColumnRule rule = field.columnRule();
        rule = rule.direction() != stated.direction() && breaks(DoubtWeights.ofUnsorted(field)) ? rule.sorted(0) : rule;
        return field.with(
                rule.isDistinct() != stated.isDistinct() && breaks(DoubtWeights.ofRepeat(field))
                        ? rule.withRepeats()
                        : rule);
    }

    private Graph vary(Graph graph) {
        Graph looser = graph;
        for (GraphRule rule : GraphRule.values()) {
            looser = rule.weightIn(graph) < DoubtWeights.NEVER && breaks(rule.weightIn(graph))
                    ? looser.without(rule.traits)
                    : looser;
        }
        return looser;
    }

    private boolean widens(double weight) {
        return weight <= leeway.ranges() && (isThorough || random.nextInt(3) > 0);
    }

    private boolean breaks(double weight) {
        return weight <= leeway.rules() && random.nextInt(4) < (isThorough ? 3 : 2);
    }

    /** Returns the measure of a whole value, within the 18 digits of a decimal. */
    private static long scaled(Field field, long value) {
        return field.decimals() == 0 ? value : (long) Math.min(1e17, value * Math.pow(10, field.decimals()));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
