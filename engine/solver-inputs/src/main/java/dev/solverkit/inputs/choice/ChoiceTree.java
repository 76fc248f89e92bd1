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
 * The choices that a generator has made, so that no run repeats another's and we know when none is left. It keeps only
 * the parts that a search could ever exhaust, and at most a million nodes.
 */
public final class ChoiceTree {
    private static final int MAX_NODES = 1_100_000;
    private static final int MAX_DEPTH = 200;

    /** A path is cut off where the sizes of its ranges multiply to more than this. */
    private static final double MAX_PATHS = 1 << 24;

    private static final int TRIES = 4;

    /** A draw that was reached. Its children go by the values that it has taken. */
    private static final class Node {
        private final Range range;
        private final Map<Long, Node> children = new HashMap<>();
        private long exhaustedChildren;

        /** No value of a lower rank has anything left. */
        private long cursor;

        Node(Range range) {
            this.range = range;
        }

        long valueOf(long rank) {
            return rank <= range.high() ? rank : range.high() - rank;
        }
    }

    /** Every run from here has been made. */
    private static final Node EXHAUSTED = new Node(new Range(0, 0));

    /** A run from here has been handed out, and is not back yet. */
    private static final Node PENDING = new Node(new Range(0, 0));

    /** Too many runs lie below to keep track of. */
    private static final Node OPEN = new Node(new Range(0, 0));

    /** Has the real root as the child of its only value. */
    private final Node top = new Node(new Range(0, 0));

    private int nodes;
    private boolean abandoned;

    /** Tells whether every way of choosing has been taken. */
    public boolean isExhausted() {
        return !abandoned && top.exhaustedChildren == 1;
    }

    /** Stops steering by the tree. Each prefix is empty from then on. */
    public void abandon() {
        abandoned = true;
        top.children.clear();
    }

    /**
     * Returns draws with which no earlier run started, picked as a {@link Recipe} with so many bits would. Returns none
     * if all that it finds are pending. Each result must be given to {@link #record}.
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
            if (child == null || child == OPEN) {
                return Optional.of(List.copyOf(path.subList(1, path.size())));
            }
            node = child;
        }
        return Optional.of(List.of());
    }

    /** Notes what became of a prefix: an input, or none if the generator was stopped. */
    public void record(List<Long> prefix, Optional<Generated> result) {
        List<Long> draws = result.map(Generated::draws).orElse(prefix);
        if (draws.size() < prefix.size() || !draws.subList(0, prefix.size()).equals(prefix)) {
            abandon();
        }
        if (!abandoned) {
            insert(top, 0, draws, result.map(Generated::ranges).orElse(List.of()), result.isPresent(), 0, 1);
        }
    }

    /** Follows the draws from a position on, below the child that a node has for a value. */
    private void insert(
            Node parent,
            long value,
            List<Long> draws,
            List<Range> ranges,
            boolean complete,
            int position,
            double paths) {
        Node node = parent.children.get(value);
        boolean known = node != null && node != PENDING && node != OPEN;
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
            settle(parent, value, complete ? EXHAUSTED : OPEN);
        } else if (node == null || !known) {
            boolean kept = complete
                    && position < MAX_DEPTH
                    && paths * (double) ranges.get(position).size() <= MAX_PATHS;
            parent.children.put(value, kept ? new Node(ranges.get(position)) : OPEN);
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
        // The runs of one batch are few, so this ends soon unless little is left.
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
