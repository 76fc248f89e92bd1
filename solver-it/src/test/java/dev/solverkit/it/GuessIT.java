package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GuessIT extends Sandbox {
    @Test
    void refusedInputsAreLeftOutAndThePrintedStepsWork() throws Exception {
        write("Range.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "range", multiTest = true)
                public class Range extends dev.solverkit.games.GameSolver<Integer> {
                    int least, most;
                    protected Integer start(Input in) {
                        in.nextToken(); least = in.nextInt(); most = in.nextInt("R", least, 99); return in.nextInt();
                    }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {
                        for (int take = least; take <= Math.min(most, n); take++) move.accept("", n - take);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }
                """);

        sh("""
                set -e
                solver guess Range.java x L R N --for L=1..5 --for R=1..8 --for N=0..30 --grundy --java F.java > said
                head -n 1 said; eval "$(grep 'solver stress' said) --count 200" | grep -c '^passed: 200'
                solver run F.java 1 x 9223372036854775806 9223372036854775807 9223372036854775807
                """).assertPrinted("N % (L + R) / L\n1\n1\n");
        sh("solver run F.java 1 y 1 2 3").assertRefused("found only for x");
    }

    @Test
    void whatCannotBeGuessedSaysWhatToTry() throws Exception {
        write("Mine.java", "mine");

        Result none = sh("solver guess octal 0.6 N --for N=0..30 --json");

        assertThat(none.exit()).isEqualTo(3);
        assertThat(none.json().path("rule").isNull()).isTrue();
        assertThat(none.err()).contains("no simple rule", "Tried: periods", "--for N=0..123", "--grundy");
        sh("solver guess powers N --for N=0..5").assertRefused("5 answers", "--for N=0..143");
        sh("solver guess powers N --for N=1..99 --java Mine.java").assertRefused("did not write it");
    }
}
