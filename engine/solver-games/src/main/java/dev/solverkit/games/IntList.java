package dev.solverkit.games;

/** A growable list of ints, which throws {@code TooLargeException} when it cannot grow. */
final class IntList {
    private int[] items = new int[16];
    private int size;

    void add(int item) {
        if (size == items.length) {
            int[] larger = MemoryGuard.ints(size * 3L / 2);
            System.arraycopy(items, 0, larger, 0, size);
            items = larger;
        }
        items[size++] = item;
    }

    int get(int index) {
        return items[index];
    }

    void set(int index, int item) {
        items[index] = item;
    }

    int size() {
        return size;
    }

    /** Empties the list, and frees its memory. */
    void clear() {
        items = new int[16];
        size = 0;
    }

    void truncate(int newSize) {
        size = newSize;
    }
}
