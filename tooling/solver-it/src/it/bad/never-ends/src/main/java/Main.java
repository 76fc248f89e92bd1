import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "double", timeLimitMillis = 300)
public class Main implements Solver {

    @Override
    public void solve(Input in, PrintWriter out) {
        while (true) {
            Thread.onSpinWait();
        }
    }
}
