package dev.solverkit.powers;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import java.util.List;

/** A position for {@code play}, whose outcome the engine computes from the rules. */
record PowersPosition(PowersRules rules, List<Integer> free) implements Position {
    @Override
    public String description() {
        return "free numbers: " + free.size() + " (a pick bars itself and its powers)";
    }

    @Override
    public Outcome outcome() {
        return rules.value(free) != 0 ? Outcome.WIN : Outcome.LOSS;
    }

    @Override
    public List<Move> moves() {
        return free.stream()
                .map(pick -> new Move(pick.toString(), new PowersPosition(rules, PowersRules.afterPicking(pick, free))))
                .toList();
    }
}
