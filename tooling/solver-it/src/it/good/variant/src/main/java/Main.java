import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

@SolverInfo(id = "powers/mine")
public class Main implements Solver {

    @Override
    public void solve(Input in, PrintWriter out) {
        int n = in.nextInt("n", 1, 8191);
        int[] values = {0, 1, 2, 1, 4, 3, 2, 1, 5, 6, 2, 1, 8};
        boolean[] seen = new boolean[n + 1];
        int nimSum = 1;
        for (int base = 2; base <= n; base++) {
            int length = 0;
            for (long power = base; power <= n && !seen[(int) power]; power *= base) {
                seen[(int) power] = true;
                length++;
            }
            nimSum ^= values[length];
        }
        out.println(nimSum != 0 ? "Vasya" : "Petya");
    }
}
