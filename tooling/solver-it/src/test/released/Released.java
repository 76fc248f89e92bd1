import dev.solverkit.api.*;
import dev.solverkit.games.GameSolver;
import java.io.PrintWriter;
import java.util.function.BiConsumer;

/** Solvers as the manual of 0.1.0 has them written. make.sh builds them against each release. */
public final class Released {
    @SolverInfo(id = "old-pile", title = "Take one or two")
    public static final class Pile extends GameSolver<Integer> {
        @Override
        protected Integer start(Input in) {
            return in.nextInt("stones", 0, 1000);
        }

        @Override
        public void moves(Integer stones, BiConsumer<String, Integer> move) {
            for (int take = 1; take <= Math.min(2, stones); take++) {
                move.accept("take " + take, stones - take);
            }
        }

        @Override
        protected String answer(Outcome outcome) {
            return outcome == Outcome.WIN ? "first" : "second";
        }
    }

    /** Splits n into two parts, wrongly if it is odd. */
    @SolverInfo(id = "old-half", input = "n")
    public static final class Half implements Verifiable, Checker {
        @Override
        public void solve(Input in, PrintWriter out) {
            long half = in.nextLong() / 2;
            in.expectEnd();
            out.println(half + " " + half);
        }

        @Override
        public String generate(Choices choices) {
            return choices.between(2, 1000) + "\n";
        }

        @Override
        public void bruteForce(Input in, PrintWriter out) {
            out.println("1 " + (in.nextInt() - 1));
        }

        @Override
        public void check(Input input, Input output, Input answer) {
            int n = input.nextInt();
            if (output.nextInt() + output.nextInt() != n) {
                output.reject("the sum is not " + n);
            }
        }
    }
}
