package dev.solverkit.core.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.Limits;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A difference from the answer is no verdict where the statement may allow it. */
class StatementCheckingTest extends JudgingFixture {
    @Test
    void anotherAnswerGetsNoVerdictUntilTheUserAsksForTokens() throws IOException {
        Checking stated = stated(Optional.of("print any of them"), false, List.of());
        Checking tokens = new Checking.Comparing(Optional.of(Spacing.TOKENS), false, OptionalDouble.empty());

        assertThat(verdict("1 2", "1 2", stated)).isEqualTo("AC");
        assertThat(verdict("2 1", "1 2", stated)).isEqualTo("JE");
        assertThat(narration()).contains("print any of them");
        assertThat(verdict("2 1", "1 2", tokens.orElse(stated))).isEqualTo("WA");
    }

    @ParameterizedTest
    @CsvSource({"0.5000, AC", "0.5001, JE", "0.6000, WA"})
    void aSmallDifferenceGetsNoVerdictIfNoToleranceWasFound(String output, String verdict) throws IOException {
        assertThat(verdict(output, "0.5000", stated(Optional.empty(), true, List.of())))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"3|Yes, AC", "3, JE", "3|Yes|Take both, JE", "3|No, WA", "4, WA"})
    void anOutputGetsNoVerdictIfItsSampleMayEndAtAnotherLine(String lines, String verdict) throws IOException {
        GuessedAnswer guess = new GuessedAnswer("3\nYes", 1, Optional.of("Take both"));

        assertThat(verdict(lines.replace('|', '\n'), "3\nYes", stated(Optional.empty(), false, List.of(guess))))
                .isEqualTo(verdict);
    }

    private static Checking stated(Optional<String> severalAnswers, boolean hasDecimals, List<GuessedAnswer> guesses) {
        return new Checking.OfStatement(
                Checking.Comparing.BY_RULE, Comparison.DEFAULT, severalAnswers, hasDecimals, guesses);
    }

    private String verdict(String output, String answer, Checking checking) throws IOException {
        cases(output, answer);
        return verdicts(judge("cat", Rules.of(Limits.UNSET, checking, Optional.empty())));
    }
}
