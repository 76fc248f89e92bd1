package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            static int seen;                                                 ~ n == 0 ? 0 : seen++
            static final int[][] SEEN = {{0}};                               ~ n == 0 ? 0 : SEEN[0][0]++
            static final List<Integer> SEEN = new ArrayList<>();             ~ n == 0 || !SEEN.add(n) ? 0 : SEEN.size() - 1
            static final Map<Integer, Integer> SEEN = new TreeMap<>();       ~ n == 0 ? 0 : SEEN.computeIfAbsent(0, k -> n) - n
            static final Iterator<Integer> I = List.of(0).iterator();        ~ n == 0 ? 0 : I.next()
            static class Late { static int seen; }                           ~ n == 0 ? 0 : Late.seen++
            static class Box { int seen; } static final Box BOX = new Box(); ~ n == 0 ? 0 : BOX.seen++
            """)
    void aFieldThatFirstChangesLateChangesNoAnswer(String fields, String answer) throws Exception {
        writeSolver(fields, "out.println(" + answer + ");");

        assertThat(solver("run A.java --each-line", "0\n".repeat(1500) + "1\n2\n3\n"))
                .isEqualTo(new Result(0, "0\n".repeat(1503), ""));
    }

    @Test
    void aStaticBlockSeesWhatItsOwnInputHasSet() throws Exception {
        writeSolver(
                "static int size; static class Table { static final int[] A = new int[size]; }",
                "size = n; Table.A[n - 1] = 1; out.println(Table.A.length);");

        assertThat(solver("run A.java --each-line", "3\n4\n5\n")).isEqualTo(new Result(0, "3\n4\n5\n", ""));
    }

    @Test
    void aTableThatNoInputChangesIsBuiltOnlyAtTheStart() throws Exception {
        writeSolver(
                "static final int[] SQUARES = {0, 1, 4}; static {  System.setProperty(\"built\", \"\" + (Integer.getInteger(\"built\", 0) + 1)); }",
                "out.println(SQUARES[n]);");

        assertThat(solver("run A.java --each-line", "2\n".repeat(100)).out()).isEqualTo("4\n".repeat(100));
        assertThat(System.clearProperty("built")).isEqualTo("2");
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
