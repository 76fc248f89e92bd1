package dev.solverkit.powers;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.games.Roots;
import java.io.PrintWriter;
import java.util.BitSet;

/** The method of the contest: sieves the bases up to √n. It takes O(√n) time and bits of memory, for n up to 10^16. */
@SolverInfo(id = "powers/sieve", title = "Game with Powers, by a sieve", input = "n", source = PowersSolver.SOURCE)
public final class SieveSolver implements Solver {
    private static final long MAX_N = 10_000_000_000_000_000L;

    @Override
    public void solve(Input in, PrintWriter out) {
        out.println(winner(PowersSolver.readLimit(in)).displayName());
    }

    static Player winner(long n) {
        if (n > MAX_N) {
            throw new TooLargeException("n must be at most " + MAX_N + " for the sieve, but is " + n);
        }
        int root = (int) Roots.floorRoot(n, 2);
        BitSet perfectPowers = new BitSet(root + 1);
        int nimSum = 0;
        long singles = n;
        for (int base = 2; base <= root; base = perfectPowers.nextClearBit(base + 1)) {
            int length = 1;
            for (long power = base, most = n / base; power <= most; length++) {
                power *= base;
                if (power <= root) {
                    perfectPowers.set((int) power);
                }
            }
            nimSum ^= ChainTable.value(length);
            singles -= length;
        }
        // The remaining numbers are chains of length 1 and the number 1, and each has value 1.
        return Player.winnerOf(nimSum ^ (int) (singles & 1));
    }
}
