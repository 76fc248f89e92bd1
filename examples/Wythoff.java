import dev.solverkit.api.*;
import dev.solverkit.games.GameSolver;
import java.util.function.BiConsumer;

/** There are two heaps. A move takes from one of them, or equally from both. Whoever cannot move loses. */
@SolverInfo(id = "wythoff")
public final class Wythoff extends GameSolver<Wythoff.Heaps> {
    record Heaps(int a, int b) {}

    protected Heaps start(Input in) {
        return new Heaps(in.nextInt("a", 0, 1000), in.nextInt("b", 0, 1000));
    }

    public void moves(Heaps heaps, BiConsumer<String, Heaps> move) {
        int a = heaps.a(), b = heaps.b();
        for (int take = 1; take <= Math.max(a, b); take++) {
            if (take <= a) move.accept(take + " from a", new Heaps(a - take, b));
            if (take <= b) move.accept(take + " from b", new Heaps(a, b - take));
            if (take <= a && take <= b) move.accept(take + " from both", new Heaps(a - take, b - take));
        }
    }

    protected String answer(Outcome outcome) {
        return outcome == Outcome.WIN ? "first" : "second";
    }
}
