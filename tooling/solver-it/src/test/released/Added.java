import dev.solverkit.api.*;
import dev.solverkit.games.*;
import java.io.PrintWriter;
import java.util.*;
import java.util.function.BiConsumer;

/** Solvers of the kinds that 0.2.0 added. make.sh builds them against each release from that one on. */
public final class Added {
    /** The players take a number from either end of a row. */
    @SolverInfo(id = "old-row")
    public static final class Row extends ScoringSolver<List<Long>> {
        @Override
        protected List<Long> start(Input in) {
            List<Long> row = new ArrayList<>();
            while (in.hasNext()) row.add(in.nextLong());
            return row;
        }

        @Override
        protected void moves(List<Long> row, Moves<List<Long>> move) {
            if (!row.isEmpty()) {
                move.accept("left", row.get(0), List.copyOf(row.subList(1, row.size())));
                move.accept("right", row.get(row.size() - 1), List.copyOf(row.subList(0, row.size() - 1)));
            }
        }

        @Override
        protected String answer(long lead) {
            return "" + lead;
        }
    }

    /** A move takes from a heap, or splits it. */
    @SolverInfo(id = "old-split")
    public static final class Split extends SumSolver<Integer> {
        @Override
        protected List<Integer> start(Input in) {
            return List.of(in.nextInt());
        }

        @Override
        protected void moves(Integer heap, BiConsumer<String, List<Integer>> move) {
            for (int size = 1; size <= heap; size++) {
                move.accept("take " + size, List.of(heap - size));
                if (2 * size <= heap) move.accept("split off " + size, List.of(size, heap - size));
            }
        }

        @Override
        protected String answer(Outcome outcome) {
            return outcome.name();
        }
    }

    @SolverInfo(id = "old-twice", multiTest = true)
    @Example(input = "1\n4", output = "8")
    public static final class Twice implements Solver {
        @Override
        public void solve(Input in, PrintWriter out) {
            out.println(2 * in.nextLong());
        }
    }
}
