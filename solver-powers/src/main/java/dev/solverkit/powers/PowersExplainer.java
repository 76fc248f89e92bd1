package dev.solverkit.powers;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Explains the fast method's answer with a table of the chains. */
final class PowersExplainer {
    private PowersExplainer() {}

    static Explanation explain(long n) {
        long[] counts = PowersGame.chainCounts(n);
        int nimSum = PowersGame.nimSum(counts);
        String row = "%8s  %19s  %5s  %7s";
        List<String> reasoning = new ArrayList<>();
        reasoning.add(
                "The numbers up to " + n + " fall into chains x, x^2, x^3, ..., and a pick changes only its own.");
        reasoning.add("Each length has a Grundy value. Two equal chains cancel, so only an odd count adds its value.");
        reasoning.add(String.format(row, "length", "chains", "value", "adds"));
        reasoning.add(String.format(row, "number 1", 1, 1, 1));
        for (int length = 1; length < counts.length; length++) {
            if (counts[length] > 0) {
                int value = ChainTable.value(length);
                reasoning.add(String.format(row, length, counts[length], value, counts[length] % 2 * value));
            }
        }
        reasoning.add("The nim-sum, the xor of the last column, is " + nimSum
                + (nimSum != 0
                        ? ". Vasya wins by a pick that makes it 0."
                        : ". Any pick changes it, and Petya restores it."));
        return new Explanation(
                Player.winnerOf(nimSum).displayName(),
                nimSum != 0 ? Outcome.WIN : Outcome.LOSS,
                PowersGame.winningMoves(n).stream().map(String::valueOf).toList(),
                reasoning);
    }
}
