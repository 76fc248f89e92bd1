package dev.solverkit.stones;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Playable;
import dev.solverkit.api.Position;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import java.io.PrintWriter;
import java.util.List;

/** Reads {@code K X Y} and prints how many piles from X to Y the first player wins. */
@SolverInfo(id = "stones", title = "Game (DMOPC '17 Contest 2 P5)", input = Query.FORMAT, source = Query.SOURCE)
public final class StonesSolver implements Verifiable, Explainable, Playable, Impartial {
    @Override
    public void solve(Input in, PrintWriter out) {
        Query query = Query.read(in);
        out.println(StonesGame.countWins(query.growth(), query.from(), query.to()));
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        Query query = Query.read(in);
        StonesRules rules = new StonesRules(query);
        out.println(query.count(pile -> rules.start(pile).outcome() == Outcome.WIN));
    }

    /** Returns the Grundy value of each pile from X to Y. */
    @Override
    public List<Long> grundyValues(Input in) {
        Query query = Query.read(in);
        return new StonesRules(query).grundyValues((int) query.from(), (int) query.to());
    }

    @Override
    public Position play(Input in) {
        Query query = Query.read(in);
        if (query.from() != query.to()) {
            throw in.reject(
                    "a game has one pile, so X must equal Y, but they are " + query.from() + " and " + query.to());
        }
        return new StonesRules(query).start((int) query.to());
    }

    @Override
    public String generate(Choices choices) {
        long growth = choices.between(0, 12);
        long x = choices.between(0, 64);
        long y = choices.between(0, 64);
        // Occasionally use a growth that would overflow a careless sum.
        boolean huge = choices.between(0, 31) == 30;
        return (huge ? Long.MAX_VALUE - growth : growth) + " " + x + " " + y + "\n";
    }

    @Override
    public Explanation explain(Input in) {
        return StonesExplainer.explain(Query.read(in));
    }
}
