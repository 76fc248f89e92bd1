package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What one input leaves in a static field must not change the answer to the next. */
class StaticFieldsTest extends InProcess {
    @Test
    void aGameThatAddsToAStaticListGetsTheAnswersOfRun() throws Exception {
        writeSource("""
                extends dev.solverkit.games.GameSolver<Integer> {
                    static final List<Integer> TAKES = new ArrayList<>();
                    protected Integer start(Input in) { TAKES.add(in.nextInt()); return 2; }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {
                        for (int take : TAKES) if (take <= n) move.accept("", n - take);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }""");

        assertThat(solver("table A.java K --for K=1..4 --csv"))
                .isEqualTo(new Result(0, "K,answer\n1,LOSS\n2,WIN\n3,LOSS\n4,LOSS\n", ""));
        assertThat(solver("run A.java --each-line", "2\n1\n3\n").out().lines()).containsExactly("WIN", "LOSS", "LOSS");
    }

    @Test
    void aFieldThatOnlyTheFirstInputSetsCausesNoFalseAnswerOrCrash() throws Exception {
        writeSolver("static int[] a;", "if (a == null) a = new int[n]; a[n - 1] = 1; out.println(a.length);");

        assertThat(solver("run A.java --each-line", "1\n2\n1\n").out().lines()).containsExactly("1", "2", "1");
    }

    @Test
    void aCacheIsKept() throws Exception {
        writeSolver(
                "static final Map<Integer, Integer> SQUARES = new HashMap<>();",
                "out.println(SQUARES.computeIfAbsent(n, k -> { System.err.println(k); return k * k; }));");

        Result result = solver("run A.java --each-line", "2\n3\n2\n3\n");

        assertThat(result.out().lines()).containsExactly("4", "9", "4", "9");
        assertThat(result.err().lines()).containsExactly("2", "3");
    }

    @Test
    void aDifferenceThatIsFoundLateIsAnErrorThatNamesTheField() throws Exception {
        writeSolver("static int sum; static final int[] FIXED = {1};", "out.println(sum += n * FIXED[0]);");

        Result result = solver("run A.java --each-line", "0\n".repeat(1500) + "1\n".repeat(100_000));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("A.sum").doesNotContain("FIXED");
    }

    @Test
    void aCrashThatOnlyEarlierInputsCauseNamesTheField() throws Exception {
        writeSolver("static int used;", "used += n; out.println(Objects.checkIndex(used, 2) * 0);");

        Result result = solver("run A.java --each-line", "0\n".repeat(1500) + "1\n1\n");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("A.used");
    }

    private void writeSolver(String fields, String body) throws IOException {
        writeSource("implements Solver { %s public void solve(Input in, PrintWriter out) { int n = in.nextInt(); %s } }"
                .formatted(fields, body));
    }

    private void writeSource(String rest) throws IOException {
        String head =
                "import dev.solverkit.api.*; import java.io.*; import java.util.*; @SolverInfo(id = \"a\") public class A ";
        write("A.java", head + rest);
    }
}
