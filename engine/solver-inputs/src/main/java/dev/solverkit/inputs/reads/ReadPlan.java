package dev.solverkit.inputs.reads;

import dev.solverkit.api.Choices;
import dev.solverkit.inputs.choice.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/**
 * Says how to draw the values of one input, site by site. A site is a place in a validator or a shape that reads a
 * value. Sites are numbered from 0, and those that are equal modulo {@link #SITES} share their settings.
 *
 * @param capped the bit set of the sites whose values are kept small, as sizes must be
 * @param cap how far a capped value may lie above the legal value that is nearest to zero
 * @param styles the {@link ValueDistribution} of each site, in three bits
 */
public record ReadPlan(long capped, long cap, long styles) {
    public static final int SITES = 21;
    public static final long ALL = (1L << SITES) - 1;

    /** No small input needs more draws. */
    public static final int MAX_DRAWS = 30_000;

    /** How many draws {@link #before} adds. */
    static final int DRAWS = 3;

    private static final List<ValueDistribution> STYLES = List.of(ValueDistribution.values());
    private static final List<Integer> CAPS = List.of(3, 4, 6, 6, 8, 8, 8, 10, 10, 12, 16, 20);

    /** Returns a plan with the same distribution at every site. */
    public static ReadPlan of(long capped, long cap, ValueDistribution style) {
        ReadPlan plan = new ReadPlan(capped, cap, 0);
        for (int site = 0; site < SITES; site++) {
            plan = plan.with(site, style);
        }
        return plan;
    }

    /**
     * Returns a random plan. If the recipe asks for a small input, every site gets {@link ValueDistribution#RANDOM}.
     */
    public static ReadPlan random(long sizes, Recipe recipe) {
        SplittableRandom random = new SplittableRandom(recipe.seed()).split();
        boolean isSmall = recipe.bits() <= 8;
        long cap = random.nextInt(40) == 0 ? 100 : CAPS.get(random.nextInt(CAPS.size()));
        ReadPlan plan = new ReadPlan(sizes, cap, 0);
        for (int site = 0; site < SITES && !isSmall; site++) {
            if (!plan.isCapped(site) && random.nextBoolean()) {
                plan = plan.with(site, STYLES.get(random.nextInt(STYLES.size())));
            }
        }
        return plan;
    }

    /** Decodes a plan from the first draws, where {@link #before} has put it. */
    public static ReadPlan read(Choices choices) {
        LongSupplier next = () -> choices.between(0, Long.MAX_VALUE);
        return new ReadPlan(next.getAsLong(), next.getAsLong(), next.getAsLong());
    }

    /** Returns the bit of a site. */
    public static long bit(int site) {
        return 1L << site % SITES;
    }

    public boolean isCapped(int site) {
        return (capped & bit(site)) != 0;
    }

    public ValueDistribution style(int site) {
        return STYLES.get((int) (styles >> 3 * (site % SITES) & 7));
    }

    public ReadPlan with(int site, ValueDistribution style) {
        int shift = 3 * (site % SITES);
        return new ReadPlan(capped, cap, styles & ~(7L << shift) | (long) style.ordinal() << shift);
    }

    /** Returns a copy with one distribution at each site of a bit set. */
    public ReadPlan withAll(long sites, ValueDistribution style) {
        ReadPlan plan = this;
        for (int site = 0; site < SITES; site++) {
            plan = (sites & bit(site)) == 0 ? plan : plan.with(site, style);
        }
        return plan;
    }

    public ReadPlan capping(long sites, long most) {
        return new ReadPlan(sites, most, styles);
    }

    /** Returns a recipe whose first draws encode this plan. That is how a plan reaches another process. */
    Recipe before(Recipe recipe) {
        List<Long> draws = new ArrayList<>(List.of(capped, cap, styles));
        draws.addAll(recipe.draws());
        return new Recipe(draws, recipe.seed(), recipe.bits(), recipe.limit() == 0 ? 0 : recipe.limit() + DRAWS);
    }
}
