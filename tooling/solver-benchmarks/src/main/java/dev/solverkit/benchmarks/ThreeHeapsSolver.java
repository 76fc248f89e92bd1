package dev.solverkit.benchmarks;

import static dev.solverkit.benchmarks.ThreeHeaps.POSITIONS;
import static dev.solverkit.benchmarks.ThreeHeaps.SHIFTS_FROM;
import static dev.solverkit.benchmarks.ThreeHeaps.SIDE;

import java.util.Arrays;

/** The baseline for the engine: retrograde analysis on int arrays, with the moves of {@link ThreeHeaps} inlined. */
final class ThreeHeapsSolver {
    private ThreeHeapsSolver() {}

    /** Returns the moves to the end from each position, or -1 for a draw. */
    static int[] distances() {
        int[] open = new int[POSITIONS];
        int[] first = new int[POSITIONS + 1];
        int[] targets = new int[12];
        for (int position = 0; position < POSITIONS; position++) {
            open[position] = moves(position, targets);
            for (int move = 0; move < open[position]; move++) {
                first[targets[move]]++;
            }
        }
        for (int position = 0; position < POSITIONS; position++) {
            first[position + 1] += first[position];
        }
        int[] sources = new int[first[POSITIONS]];
        for (int position = 0; position < POSITIONS; position++) {
            for (int move = moves(position, targets) - 1; move >= 0; move--) {
                sources[--first[targets[move]]] = position;
            }
        }
        int[] distances = new int[POSITIONS];
        Arrays.fill(distances, 1, POSITIONS, -1);
        // Position 0, three empty heaps, is the only end and is first in the queue.
        int[] queue = new int[POSITIONS];
        for (int done = 0, queued = 1; done < queued; done++) {
            int decided = queue[done];
            int distance = distances[decided];
            for (int move = first[decided]; move < first[decided + 1]; move++) {
                int from = sources[move];
                if (distances[from] < 0 && (distance % 2 == 0 || --open[from] == 0)) {
                    distances[from] = distance + 1;
                    queue[queued++] = from;
                }
            }
        }
        return distances;
    }

    private static int moves(int position, int[] targets) {
        int a = position / (SIDE * SIDE);
        int b = position / SIDE % SIDE;
        int c = position % SIDE;
        int count = 0;
        for (int take = 1; take <= 3; take++) {
            if (a >= take) {
                targets[count++] = position - take * SIDE * SIDE;
            }
            if (b >= take) {
                targets[count++] = position - take * SIDE;
            }
            if (c >= take) {
                targets[count++] = position - take;
            }
        }
        if (a + b + c >= SHIFTS_FROM) {
            if (a > 0 && b < SIDE - 1) {
                targets[count++] = position - SIDE * SIDE + SIDE;
            }
            if (b > 0 && c < SIDE - 1) {
                targets[count++] = position - SIDE + 1;
            }
            if (c > 0 && a < SIDE - 1) {
                targets[count++] = position - 1 + SIDE * SIDE;
            }
        }
        return count;
    }

    /** Solves the game, as a process to time. */
    public static void main(String[] args) {
        System.out.println(distances()[ThreeHeaps.POSITIONS - 1]);
    }
}
