package dev.solverkit.games;

import static java.util.Objects.requireNonNull;

import dev.solverkit.api.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Assigns the numbers 0, 1, 2, ... to positions as they are first seen, up to a budget. It is a hash table, whose key
 * is a position packed into a long if that is possible, and otherwise its {@link StructuralEquality} hash.
 */
final class Numbering<P> {
    static final int DEFAULT_BUDGET = 20_000_000;

    private final List<P> positions = new ArrayList<>();
    private final StructuralEquality values = new StructuralEquality();
    private final MemoryGuard guard = new MemoryGuard();
    private final int budget;
    private @Nullable Packer packer;

    /**
     * An open-addressing table with two longs for each entry: the key, and the number plus one. A non-negative key is a
     * packed position, and a negative key is a hash.
     */
    private long[] table = new long[64];

    Numbering(int budget) {
        this.budget = budget;
    }

    /** Returns the position's number, assigning the next one if the position is new. */
    int add(P position) {
        if (positions.isEmpty()) {
            packer = Packer.like(requireNonNull(position, "a position is null")).orElse(null);
        }
        long key = keyOf(position);
        int slot = slotOf(key, position);
        return table[slot + 1] != 0 ? (int) table[slot + 1] - 1 : insert(position, key, slot);
    }

    /** Returns the position's number, or -1. */
    int find(P position) {
        return (int) table[slotOf(keyOf(position), position) + 1] - 1;
    }

    P position(int number) {
        return positions.get(number);
    }

    int size() {
        return positions.size();
    }

    /**
     * Tells whether equal positions are sure to have identical contents, which a user's own {@code equals} does not
     * ensure.
     */
    boolean isExact() {
        return values.opaqueType().isEmpty();
    }

    /**
     * Calls {@code rules} with a position, and with a function that numbers the positions its moves lead to.
     *
     * @throws IllegalStateException if the position has been modified since it was added
     */
    void expand(int number, BiConsumer<P, ToIntFunction<P>> rules) {
        P position = positions.get(number);
        if (keyOf(position) >= 0) {
            rules.accept(position, this::add);
            return;
        }
        requireUnchanged(find(position) == number, position);
        // If an object without equals is modified and passed back, it would look like a move to itself.
        boolean byIdentity = !isExact() && StructuralEquality.hasOnlyIdentity(position.getClass());
        long fields = byIdentity ? StructuralEquality.hashOfFields(position) : 0;
        rules.accept(position, to -> {
            int target = add(to);
            requireUnchanged(!byIdentity || target != number || StructuralEquality.hashOfFields(to) == fields, to);
            return target;
        });
        requireUnchanged(find(position) == number, position);
    }

    static int requireInRange(int position, int positions) {
        if (position < 0 || position >= positions) {
            throw new IllegalArgumentException(
                    "positions must be between 0 and " + (positions - 1) + ", but one is " + position);
        }
        return position;
    }

    private static void requireUnchanged(boolean unchanged, Object position) {
        if (!unchanged) {
            throw new IllegalStateException("a position was changed after it was handed over, and is now "
                    + StructuralEquality.show(position) + ". Let each move make a copy, and change that");
        }
    }

    private long keyOf(P position) {
        long packed = packer == null ? Packer.DOES_NOT_FIT : packer.pack(position);
        return packed >= 0 ? packed : values.hash(position) | Long.MIN_VALUE;
    }

    /** Returns the slot that holds the position, or the free slot where it belongs. */
    private int slotOf(long key, P position) {
        int slot = home(key, table);
        while (table[slot + 1] != 0
                && (table[slot] != key
                        || (key < 0
                                && !StructuralEquality.equal(position, positions.get((int) table[slot + 1] - 1))))) {
            slot = slot + 2 & table.length - 1;
        }
        return slot;
    }

    /**
     * Returns a key's first slot. Four consecutive keys share a cache line, since a move often changes a number only
     * slightly.
     */
    private static int home(long key, long[] table) {
        return (int) (StructuralEquality.mix(StructuralEquality.mix(key >>> 2)) + (key & 3)) << 1 & table.length - 1;
    }

    private int insert(P position, long key, int slot) {
        try {
            if (size() >= budget) {
                throw new TooLargeException(
                        "the game has more than " + budget + " positions: it is too large, or endless");
            }
            if (size() % (key < 0 ? 16 : 4096) == 0) {
                guard.requireRoom();
            }
            if (size() > table.length / 4) {
                grow();
                return insert(position, key, slotOf(key, position));
            }
        } catch (TooLargeException e) {
            throw values.opaqueType()
                    .filter(StructuralEquality::hasOnlyIdentity)
                    .map(
                            type -> new TooLargeException(
                                    type.getName()
                                            + " has no equals, so each move made a new position until there were too many. Make it a record"))
                    .orElse(e);
        }
        positions.add(position);
        table[slot] = key;
        table[slot + 1] = size();
        return size() - 1;
    }

    private void grow() {
        long[] larger = MemoryGuard.longs(2L * table.length);
        for (int old = 0; old < table.length; old += 2) {
            if (table[old + 1] != 0) {
                int slot = home(table[old], larger);
                while (larger[slot + 1] != 0) {
                    slot = slot + 2 & larger.length - 1;
                }
                larger[slot] = table[old];
                larger[slot + 1] = table[old + 1];
            }
        }
        table = larger;
    }
}
