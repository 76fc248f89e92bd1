package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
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

    private void writeSource(String rest) throws IOException {
        String head =
                "import dev.solverkit.api.*; import java.io.*; import java.util.*; @SolverInfo(id = \"a\") public class A ";
        write("A.java", head + rest);
    }
}
