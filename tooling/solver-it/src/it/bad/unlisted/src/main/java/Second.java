import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "second")
public class Second implements Solver {

    @Override
    public void solve(Input in, PrintWriter out) {
        out.println(2 * in.nextLong());
    }
}
