package dev.solverkit.exec.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The interactor prints 7, and the solution must print it back. */
class InteractionTest extends ProgramFixture {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        is right                    | read n; echo $n                | AC  | 0 |
        crashes before it answers   | read n; exit 3                 | RTE | 1 | false
        crashes after a wrong guess | read n; echo 8; read n; exit 3 | RTE | 1 | true
        never flushes               | sed s/x/y/                     | TLE | 1 | false
        """)
    void bothEndingsAndTheirOrderAreReported(
            String solution, String script, Verdict verdict, int interactorCode, Boolean interactorWasFirst)
            throws IOException {
        write("sol.sh", script);
        write("interactor.sh", "echo 7; read n && [ $n = 7 ]");

        try (Scratch scratch = new Scratch();
                Runner solving =
                        helper(program("sh @/sol.sh"), limits(verdict == Verdict.TLE ? 200 : 10_000, 0), scratch);
                Runner judging = helper(program("sh @/interactor.sh"), Limits.HELPER, scratch)) {
            Interaction.Ended ended = Interaction.conduct(solving, List.of(), judging, List.of(), code -> code == 0);

            assertThat(ended.solution().verdict()).isEqualTo(verdict);
            assertThat(ended.solution().hint().isPresent())
                    .as("the hint to flush")
                    .isEqualTo(verdict == Verdict.TLE);
            assertThat(ended.interactor().exitCode()).isEqualTo(interactorCode);
            assertThat(ended.lastLines()).startsWith("< 7");
            if (interactorWasFirst != null) {
                assertThat(ended.interactorWasFirst()).isEqualTo(interactorWasFirst);
            }
        }
    }
}
