package dev.solverkit.inputs.choice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * A trie of the draw sequences that a generator has made. It steers each new run away from earlier runs, and knows when
 * all sequences have been tried. It stores only subtrees that are small enough to exhaust, and about a million nodes at
 * most. Not thread-safe.
 */
public final class ChoiceTree {
    private static final int MAX_NODES = 1_100_000;
    private static final int MAX_DEPTH = 200;

    /** A path is not stored beyond the draw at which the product of its range sizes exceeds this. */
    private static final double MAX_PATHS = 1 << 24;

    private static final int TRIES = 4;

    /** A draw that some run has reached. Its children are keyed by the values that it has taken. */
    private static final class Node {
        private final Range range;
        private final Map<Long, Node> children = new HashMap<>();
        private long exhaustedChildren;

        /**
         * All values of a lower rank are exhausted. Ranks count up from 0 to the range's top, and then down from -1.
         */
        private long cursor;

        Node(Range range) {
            this.range = range;
        }

        long valueOf(long rank) {
            return rank <= range.high() ? rank : range.high() - rank;
        }
    }

    /** Marks a subtree in which every run has been made. */
    private static final Node EXHAUSTED = new Node(new Range(0, 0));

    /** Marks a prefix that has been handed out, and whose result has not been recorded yet. */
    private static final Node PENDING = new Node(new Range(0, 0));

    /** Marks a subtree that is too large to track. */
    private static final Node UNTRACKED = new Node(new Range(0, 0));

    /** A sentinel, whose only child is the real root. */
    private final Node top = new Node(new Range(0, 0));

    private int nodes;
    private boolean abandoned;

    /** Tells whether every sequence of draws has been tried. */
    public boolean isExhausted() {
        return !abandoned && top.exhaustedChildren == 1;
    }

    /** Stops using the tree, as when the generator proves not to be deterministic. Every later prefix is empty. */
    public void abandon() {
        abandoned = true;
        top.children.clear();
    }

    /**
     * Returns a prefix of draws that no earlier run had, or empty if all that it finds are pending. The draws are as
     * large as those of a {@link Recipe} with {@code bits}. The caller must pass each prefix to {@link #record}.
     */
    public Optional<List<Long>> novelPrefix(SplittableRandom random, int bits) {
        List<Long> path = new ArrayList<>();
        for (Node node = top; !abandoned; ) {
            OptionalLong draw = node == top ? firstFree(top) : pick(node, random, bits, path.size() - 1);
            if (draw.isEmpty()) {
                return Optional.empty();
            }
            path.add(draw.getAsLong());
            Node child = node.children.get(draw.getAsLong());
            if (child == null && nodes < MAX_NODES) {
                node.children.put(draw.getAsLong(), PENDING);
                nodes++;
            }
            if (child == null || child == UNTRACKED) {
                return Optional.of(List.copyOf(path.subList(1, path.size())));
            }
            node = child;
        }
        return Optional.of(List.of());
    }

    /** Records the result of running a prefix: an input, or empty if the generator was stopped. */
    public void record(List<Long> prefix, Optional<Generated> result) {
        List<Long> draws = result.map(Generated::draws).orElse(prefix);
        if (draws.size() < prefix.size() || !draws.subList(0, prefix.size()).equals(prefix)) {
            abandon();
        }
        if (!abandoned) {
            insert(top, 0, draws, result.map(Generated::ranges).orElse(List.of()), result.isPresent(), 0, 1);
        }
    }

    /** Inserts the draws from {@code position} on, under the child that {@code parent} has for {@code value}. */
    private void insert(
            Node parent,
            long value,
            List<Long> draws,
            List<Range> ranges,
            boolean complete,
            int position,
            double paths) {
        Node node = parent.children.get(value);
        boolean known = node != null && node != PENDING && node != UNTRACKED;
        if (node == EXHAUSTED || (node == null && nodes >= MAX_NODES)) {
            return;
        }
        nodes += node == null ? 1 : 0;
        if (node != null
                && known
                && (position == draws.size() || (complete && !node.range.equals(ranges.get(position))))) {
            abandon();
            return;
        }
        if (position == draws.size()) {
            settle(parent, value, complete ? EXHAUSTED : UNTRACKED);
        } else if (node == null || !known) {
            boolean kept = complete
                    && position < MAX_DEPTH
                    && paths * (double) ranges.get(position).size() <= MAX_PATHS;
            parent.children.put(value, kept ? new Node(ranges.get(position)) : UNTRACKED);
            if (kept) {
                insert(parent, value, draws, ranges, true, position, paths);
            }
        } else {
            insert(
                    node,
                    draws.get(position),
                    draws,
                    ranges,
                    complete,
                    position + 1,
                    paths * (double) node.range.size());
            if (node.exhaustedChildren == node.range.size()) {
                nodes -= node.children.size();
                settle(parent, value, EXHAUSTED);
            }
        }
    }

    private static void settle(Node parent, long value, Node state) {
        parent.children.put(value, state);
        parent.exhaustedChildren += state == EXHAUSTED ? 1 : 0;
    }

    private static OptionalLong pick(Node node, SplittableRandom random, int bits, int position) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            long draw = node.range.pick(random, bits, position);
            if (isFree(node, draw)) {
                return OptionalLong.of(draw);
            }
        }
        return firstFree(node);
    }

    private static OptionalLong firstFree(Node node) {
        while (node.children.get(node.valueOf(node.cursor)) == EXHAUSTED) {
            node.cursor++;
        }
        // Only the few runs of one batch can be pending, so this scan is short unless the node is nearly exhausted.
        return LongStream.range(node.cursor, node.range.size())
                .map(node::valueOf)
                .filter(value -> isFree(node, value))
                .findFirst();
    }

    private static boolean isFree(Node node, long value) {
        Node child = node.children.get(value);
        return child != EXHAUSTED && child != PENDING;
    }
}
