package dev.solverkit.powers;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.Input;
import dev.solverkit.api.Playable;
import dev.solverkit.api.Position;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import dev.solverkit.games.Roots;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.List;

/** Reads {@code n} and prints the winner. */
@SolverInfo(id = "powers", title = "Game with Powers", input = "n", source = PowersSolver.SOURCE)
public final class PowersSolver implements Verifiable, Explainable, Playable, Impartial {
    static final String SOURCE = "https://codeforces.com/problemset/problem/317/D";

    @Override
    public void solve(Input in, PrintWriter out) {
        out.println(PowersGame.winner(readLimit(in)).displayName());
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        List<Integer> numbers = PowersRules.start(readLimit(in), 200_000, "for the brute force");
        out.println(Player.winnerOf(new PowersRules().value(numbers)).displayName());
    }

    @Override
    public List<Long> grundyValues(Input in) {
        return List.of((long) PowersGame.nimSum(PowersGame.chainCounts(readLimit(in))));
    }

    @Override
    public Position play(Input in) {
        return new PowersPosition(new PowersRules(), PowersRules.start(readLimit(in), 200, "to play"));
    }

    @Override
    public String generate(Choices choices) {
        // This bound includes chains of length 12. Half of the inputs lie next to a perfect power, where a chain grows.
        long most = 4200;
        if (!choices.flip()) {
            return choices.between(1, most) + "\n";
        }
        int exponent = choices.intBetween(2, 12);
        long base = choices.between(2, Roots.floorRoot(most, exponent));
        long n = BigInteger.valueOf(base).pow(exponent).longValueExact() + choices.between(-1, 1);
        return n + "\n";
    }

    @Override
    public Explanation explain(Input in) {
        return PowersExplainer.explain(readLimit(in));
    }

    static long readLimit(Input in) {
        long n = in.nextLong("n", 1, Long.MAX_VALUE);
        in.expectEnd();
        return n;
    }
}
