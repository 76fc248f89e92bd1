package dev.solverkit.games.heap;

/**
 * A move in one heap.
 *
 * @param index the index of the heap in its position, from 0
 * @param taken the number of tokens that the move removes
 * @param left the larger heap that the move leaves, or 0
 * @param right the smaller heap that a split leaves, or 0
 */
public record HeapMove(int index, long taken, long left, long right) {}
