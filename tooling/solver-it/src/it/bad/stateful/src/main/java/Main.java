import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "double")
public class Main implements Solver {
    static long total;

    @Override
    public void solve(Input in, PrintWriter out) {
        total += 2 * in.nextLong();
        out.println(total);
    }
}
