package dev.solverkit.inputs.reads;

import dev.solverkit.api.Choices;
import dev.solverkit.inputs.choice.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/**
 * What kind of input to make. It says so for each site, which is a place where a program reads. Sites are numbered from
 * 0, and those whose numbers differ by {@link #SITES} share a plan.
 *
 * @param capped a bit for each site that is kept small, as one must be that decides how long the input gets
 * @param cap how far such a value may be from zero, or from its least if that is above zero
 * @param styles three bits for each site
 * @param isBold whether a shape may go beyond what its tests show
 */
public record ReadPlan(long capped, long cap, long styles, boolean isBold) {
    public static final int SITES = 21;
    public static final long ALL = (1L << SITES) - 1;

    /** No small input needs more draws. */
    public static final int MAX_DRAWS = 30_000;

    /** How many draws {@link #before} adds. */
    static final int DRAWS = 3;

    private static final List<ValueDistribution> STYLES = List.of(ValueDistribution.values());
    private static final List<Integer> CAPS = List.of(3, 4, 6, 6, 8, 8, 8, 10, 10, 12, 16, 20);

    /** Returns one with the same style at each site. */
    public static ReadPlan of(long capped, long cap, ValueDistribution style) {
        ReadPlan plan = new ReadPlan(capped, cap, 0, true);
        for (int site = 0; site < SITES; site++) {
            plan = plan.with(site, style);
        }
        return plan;
    }

    /** Returns the plan for one input of a search. It is plain if the recipe asks for a small input. */
    public static ReadPlan random(long sizes, Recipe recipe) {
        SplittableRandom random = new SplittableRandom(recipe.seed()).split();
        boolean isSmall = recipe.bits() <= 8;
        long cap = random.nextInt(40) == 0 ? 100 : CAPS.get(random.nextInt(CAPS.size()));
        ReadPlan plan = new ReadPlan(sizes, cap, 0, recipe.bits() <= 1 || random.nextInt(7) == 0);
        for (int site = 0; site < SITES && !isSmall; site++) {
            if (!plan.isCapped(site) && random.nextBoolean()) {
                plan = plan.with(site, STYLES.get(random.nextInt(STYLES.size())));
            }
        }
        return plan;
    }

    /** Takes the draws that {@link #before} has put first. */
    public static ReadPlan read(Choices choices) {
        LongSupplier next = () -> choices.between(0, Long.MAX_VALUE);
        return new ReadPlan(next.getAsLong(), next.getAsLong(), next.getAsLong(), true);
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
        return new ReadPlan(capped, cap, styles & ~(7L << shift) | (long) style.ordinal() << shift, isBold);
    }

    /** Returns it with one style at each of some sites. */
    public ReadPlan withAll(long sites, ValueDistribution style) {
        ReadPlan plan = this;
        for (int site = 0; site < SITES; site++) {
            plan = (sites & bit(site)) == 0 ? plan : plan.with(site, style);
        }
        return plan;
    }

    public ReadPlan capping(long sites, long most) {
        return new ReadPlan(sites, most, styles, isBold);
    }

    /** Returns a recipe that starts with it, which is how it reaches another process. */
    Recipe before(Recipe recipe) {
        List<Long> draws = new ArrayList<>(List.of(capped, cap, styles));
        draws.addAll(recipe.draws());
        return new Recipe(draws, recipe.seed(), recipe.bits(), recipe.limit() == 0 ? 0 : recipe.limit() + DRAWS);
    }
}
