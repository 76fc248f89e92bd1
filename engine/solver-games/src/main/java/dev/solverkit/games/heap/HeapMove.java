package dev.solverkit.games.heap;

/**
 * A move in one heap.
 *
 * @param index which heap of a position it is in, from 0
 * @param left one heap that it leaves, or 0
 * @param right another, which is no larger, or 0
 */
public record HeapMove(int index, long taken, long left, long right) {}
