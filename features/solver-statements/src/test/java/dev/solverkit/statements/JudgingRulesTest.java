package dev.solverkit.statements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.statements.markup.Sections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgingRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '\0', textBlock = """
            Print the length. ~ tokens, with case
            If several are longest, print the first. In any case, end the line. ~ tokens, with case
            Do not print any spaces. ~ tokens, with case
            The absolute or relative error may be $10^{-6}$. ~ tokens, with case, numbers within 0.000001 absolute or 0.000001 relative
            An absolute error of 0.01 is allowed. ~ tokens, with case, numbers within 0.01 absolute
            Print at least 4 digits after the point. ~ tokens, with case, numbers within 0.0001 absolute
            You can print each letter in any case. ~ tokens, ignoring case
            If there are several answers, print any of them. ~ tokens, with case, though other answers may be valid
            If there are several solutions, print whichever you like. ~ tokens, with case, though other answers may be valid
            If there are several solutions, print the smallest. ~ tokens, with case
            It has to be within $10^{-2}$ of the truth. ~ tokens, with case, numbers within 0.01 absolute or 0.01 relative
            Print the index of any largest element. ~ tokens, with case, though other answers may be valid
            In case of a tie, print either one. ~ tokens, with case, though other answers may be valid
            Print the greatest length of any path. ~ tokens, with case
            If neither of them wins, print Draw. Stop at n or m, whichever comes first. ~ tokens, with case
            Any such path will be accepted. ~ tokens, with case, though other answers may be valid
            The cities may come in any order. ~ tokens, with case, though other answers may be valid
            """)
    void theSectionOnTheOutputSaysHowOutputsAreChecked(String sentence, String checking) {
        assertThat(JudgingRules.of(Sections.of("p.md", "## Output\n" + sentence))
                        .checking()
                        .describe(List.of()))
                .isEqualTo(checking);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "This is an **interactive** problem.",
                "## Interaction\nAsk.",
                "## Input and Output\nThe task is interactive."
            })
    void theDialoguesOfAnInteractiveProblemAreNoTests(String text) {
        Statement statement = new StatementReader()
                .statement("p.md", text + "\n\n```input\n1\n```\n```output\n2\n```\n")
                .orElseThrow();

        assertThat(statement.rules().protocol()).isNotEqualTo(Protocol.BATCH);
        assertThat(statement.samples().cases()).isEmpty();
        assertThat(statement.inputs().apply(Map.of("1", "5\n")).shape()).isEmpty();
    }
}
