package dev.solverkit.dirichlet;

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
import dev.solverkit.games.Roots;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads {@code a b n} and prints the loser, or {@code Missing} for endless play. */
@SolverInfo(
        id = "dirichlet",
        title = "What Has Dirichlet Got to Do with That?",
        input = "a b n",
        source = "https://codeforces.com/problemset/problem/39/E")
public final class DirichletSolver implements Verifiable, Explainable, Playable, Impartial {
    private static final int MAX_GENERATED_POWER = 2500;

    private record Query(long boxes, long items, long limit) {
        static Query read(Input in) {
            long boxes = in.nextLong("a", 1, Long.MAX_VALUE);
            long items = in.nextLong("b", 1, Long.MAX_VALUE);
            long limit = in.nextLong("n", 2, Long.MAX_VALUE);
            in.expectEnd();
            if (!DirichletGame.isSafe(boxes, items, limit)) {
                throw in.reject("a^b must be less than n, but " + boxes + "^" + items + " is not less than " + limit);
            }
            return new Query(boxes, items, limit);
        }
    }

    @Override
    public void solve(Input in, PrintWriter out) {
        Query query = Query.read(in);
        out.println(loser(DirichletGame.outcome(query.boxes(), query.items(), query.limit())));
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        out.println(loser(play(in).outcome()));
    }

    @Override
    public List<Long> grundyValues(Input in) {
        Query query = Query.read(in);
        return List.of((long) new DirichletRules(query.limit()).grundyValue(query.boxes(), query.items()));
    }

    @Override
    public Position play(Input in) {
        Query query = Query.read(in);
        return new DirichletRules(query.limit()).solve(query.boxes(), query.items());
    }

    @Override
    public String generate(Choices choices) {
        int items = choices.intBetween(1, 11);
        long boxes = choices.between(1, Math.min(12, Roots.floorRoot(MAX_GENERATED_POWER, items)));
        long least = power(boxes, items) + 1;
        long limit = choices.between(least, least + 1000);
        if (choices.flip()) {
            int exponent = choices.intBetween(2, 10);
            limit = Math.max(least, power(Roots.floorRoot(limit, exponent), exponent) + choices.between(-1, 1));
        }
        return boxes + " " + items + " " + limit + "\n";
    }

    @Override
    public Explanation explain(Input in) {
        Query query = Query.read(in);
        long boxes = query.boxes();
        long items = query.items();
        Map<String, Query> moves = new LinkedHashMap<>();
        moves.put(DirichletRules.ADD_BOX, new Query(boxes + 1, items, query.limit()));
        // items + 1 can overflow only with one box, where one more item changes nothing.
        moves.put(DirichletRules.ADD_ITEM, new Query(boxes, Math.max(items, items + 1), query.limit()));

        List<String> winningMoves = new ArrayList<>();
        List<String> reasoning = new ArrayList<>();
        reasoning.add("Stas moves first from " + boxes + "^" + items + ". Whoever reaches " + query.limit()
                + " or more loses, and the answer names the loser.");
        moves.forEach((name, to) -> {
            String result = "reaches the limit, so Stas loses at once";
            if (DirichletGame.isSafe(to.boxes(), to.items(), to.limit())) {
                Outcome forMasha = DirichletGame.outcome(to.boxes(), to.items(), to.limit());
                result = switch (forMasha) {
                    case WIN -> "is safe, but Masha wins from there";
                    case LOSS -> "is safe, and Masha loses from there";
                    case DRAW -> "is safe, and from there both add items for ever";
                };
                if (forMasha == Outcome.LOSS) {
                    winningMoves.add(name);
                }
            }
            reasoning.add("  " + name + ": " + to.boxes() + "^" + to.items() + " " + result);
        });
        Outcome outcome = DirichletGame.outcome(boxes, items, query.limit());
        return new Explanation(loser(outcome), outcome, winningMoves, reasoning);
    }

    private static String loser(Outcome forStas) {
        return forStas == Outcome.DRAW ? "Missing" : forStas == Outcome.WIN ? "Masha" : "Stas";
    }

    private static long power(long base, int exponent) {
        return BigInteger.valueOf(base).pow(exponent).longValueExact();
    }
}
