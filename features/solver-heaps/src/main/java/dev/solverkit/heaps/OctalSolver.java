package dev.solverkit.heaps;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Input;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.games.heap.HeapGame;
import dev.solverkit.games.heap.Period;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code CODE HEAP...} and prints which player wins that octal game. */
@SolverInfo(id = "octal", title = "An octal game, such as Kayles", input = "CODE HEAP...")
public final class OctalSolver extends HeapSolver {
    @Override
    public String generate(Choices choices) {
        StringBuilder code = new StringBuilder(choices.flip() ? "4." : "0.");
        for (int left = choices.intBetween(1, 4); left > 0; left--) {
            code.append(choices.between(0, 7));
        }
        return code + generateHeaps(choices);
    }

    @Override
    Rules readRules(Input in) {
        String code = in.nextToken();
        try {
            HeapGame game = HeapGame.octal(code);
            String digits = code.startsWith(".") ? "0" + code.substring(1) : code.replace(".", "");
            return new Rules(code, () -> game, heap -> moves(digits, heap));
        } catch (IllegalArgumentException e) {
            throw in.reject(String.valueOf(e.getMessage()));
        }
    }

    @Override
    String proof(Period period) {
        return "That is proved by the theorem of Guy and Smith, since each heap from " + period.start() + " to "
                + (period.start() + period.repeats() - 1) + " has the same value as the heap with " + period.length()
                + " more tokens.";
    }

    private static List<List<Long>> moves(String digits, long heap) {
        List<List<Long>> moves = new ArrayList<>();
        for (int taken = 0; taken < digits.length() && taken <= heap; taken++) {
            int digit = digits.charAt(taken) - '0';
            long left = heap - taken;
            if ((digit & (left == 0 ? 1 : 2)) != 0) {
                moves.add(left == 0 ? List.of() : List.of(left));
            }
            for (long part = 1; (digit & 4) != 0 && part <= left - part; part++) {
                moves.add(List.of(part, left - part));
            }
        }
        return moves;
    }
}
