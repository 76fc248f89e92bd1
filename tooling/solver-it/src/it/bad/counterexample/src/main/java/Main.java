import dev.solverkit.api.Choices;
import dev.solverkit.api.Input;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import java.io.PrintWriter;

@SolverInfo(id = "double")
public class Main implements Verifiable {
    @Override
    public String generate(Choices choices) {
        return "" + choices.between(0, 1000);
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        out.println(2 * in.nextLong());
    }

    @Override
    public void solve(Input in, PrintWriter out) {
        long n = in.nextLong();
        out.println(n < 37 ? 2 * n : 0);
    }
}
