package dev.solverkit.games;

import static java.util.Objects.requireNonNull;

import dev.solverkit.api.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Gives positions the numbers 0, 1, 2, ... as they are met, within a budget. */
final class Numbering<P> {
    static final int DEFAULT_BUDGET = 20_000_000;

    private final List<P> positions = new ArrayList<>();
    private final Values values = new Values();
    private final MemoryGuard guard = new MemoryGuard();
    private final int budget;
    private @Nullable Packer packer;

    /**
     * An open-addressing table of pairs: a key, and then the number plus one. A key from 0 up is a packed position, and a
     * negative one is a hash.
     */
    private long[] table = new long[64];

    Numbering(int budget) {
        this.budget = budget;
    }

    /** Returns the position's number, which is new if the position is. */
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

    /** Tells whether positions that it takes for equal are sure to be the same in all that they hold. */
    boolean isExact() {
        return values.opaque().isEmpty();
    }

    /**
     * Has the rules list a position's moves, and gives them the means to number where those lead.
     *
     * @throws IllegalStateException if the position is not what it was when it was added
     */
    void expand(int number, BiConsumer<P, ToIntFunction<P>> rules) {
        P position = positions.get(number);
        if (keyOf(position) >= 0) {
            rules.accept(position, this::add);
            return;
        }
        requireUnchanged(find(position) == number, position);
        // An object without equals would pass for a move to itself.
        boolean byIdentity = !isExact() && Values.hasOnlyIdentity(position.getClass());
        long fields = byIdentity ? Values.hashOfFields(position) : 0;
        rules.accept(position, to -> {
            int target = add(to);
            requireUnchanged(!byIdentity || target != number || Values.hashOfFields(to) == fields, to);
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
                    + Values.show(position) + ". Let each move make a copy, and change that");
        }
    }

    private long keyOf(P position) {
        long packed = packer == null ? Packer.DOES_NOT_FIT : packer.pack(position);
        return packed >= 0 ? packed : values.hash(position) | Long.MIN_VALUE;
    }

    /** Returns where the position is, or else the free slot for it. */
    private int slotOf(long key, P position) {
        int slot = home(key, table);
        while (table[slot + 1] != 0
                && (table[slot] != key
                        || (key < 0 && !Values.equal(position, positions.get((int) table[slot + 1] - 1))))) {
            slot = slot + 2 & table.length - 1;
        }
        return slot;
    }

    /** Four neighbouring keys share a line of the cache, since a move often changes a number by little. */
    private static int home(long key, long[] table) {
        return (int) (Values.mix(Values.mix(key >>> 2)) + (key & 3)) << 1 & table.length - 1;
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
            throw values.opaque()
                    .filter(Values::hasOnlyIdentity)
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
