import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "double")
public class Main implements Solver {

    @Override
    public void solve(Input in, PrintWriter out) {
        out.println(2 * in.nextInt());
    }
}
