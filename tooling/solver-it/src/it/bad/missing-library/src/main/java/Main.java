import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "double")
public class Main implements Solver {

    @Override
    public void solve(Input in, PrintWriter out) {
        long n = in.nextLong(); // No example gets as far as the library.
        out.println(n < 0 ? new picocli.CommandLine(this) : 2 * n);
    }
}
