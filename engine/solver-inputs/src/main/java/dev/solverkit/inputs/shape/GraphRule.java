package dev.solverkit.inputs.shape;

import java.util.Set;

/** The traits of a {@link Graph} that a statement would promise together, and so that an input breaks together. */
enum GraphRule {
    DIRECTION(
            "point in other directions",
            1.2,
            Graph.Trait.ACYCLIC,
            Graph.Trait.LOWER_END_FIRST,
            Graph.Trait.HIGHER_END_FIRST,
            Graph.Trait.CHILD_SECOND,
            Graph.Trait.CHILD_FIRST),
    CONNECTED("do not connect all the vertices", 1.3, Graph.Trait.CONNECTED),
    SIMPLE("have a loop or a repeat", 1.5, Graph.Trait.NO_LOOPS, Graph.Trait.NO_REPEATS, Graph.Trait.SIMPLE);

    /** What edges do that break this rule. */
    final String breach;

    // The set is immutable.
    @SuppressWarnings("ImmutableEnumChecker")
    final Set<Graph.Trait> traits;

    private final double weight;

    GraphRule(String breach, double weight, Graph.Trait... traits) {
        this.breach = breach;
        this.weight = weight;
        this.traits = Set.of(traits);
    }

    /** Returns the weight of breaking this rule, on the scale of {@link DoubtWeights}. Samples are never trees by chance. */
    double weightIn(Graph graph) {
        return graph.isTree() && this != DIRECTION ? DoubtWeights.NEVER : weight;
    }
}
