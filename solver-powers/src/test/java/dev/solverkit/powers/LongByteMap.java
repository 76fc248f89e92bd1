package dev.solverkit.powers;

/** A hash map from non-zero longs to bytes, at 9 bytes a slot: the chain search holds tens of millions. */
final class LongByteMap {
    static final int ABSENT = -1;

    private long[] keys = new long[1024];
    private byte[] values = new byte[1024];
    private int size;

    int get(long key) {
        int slot = slotOf(key);
        return keys[slot] == key ? values[slot] : ABSENT;
    }

    /** Adds a key that is not in the map yet. */
    void put(long key, byte value) {
        if (++size > keys.length / 4 * 3) {
            grow();
        }
        store(key, value);
    }

    private void store(long key, byte value) {
        int slot = slotOf(key);
        keys[slot] = key;
        values[slot] = value;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key ^ (key >>> 31)) * 0x9E3779B97F4A7C15L >>> 32) & mask;
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        byte[] oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new byte[keys.length];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldKeys[slot] != 0) {
                store(oldKeys[slot], oldValues[slot]);
            }
        }
    }
}
