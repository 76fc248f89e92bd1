package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.NoVerdictException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeveralAnswersTest extends KitFixture {
    @ParameterizedTest(name = "{0} and {1}")
    @CsvSource(delimiter = '~', textBlock = """
            1 2 3    ~ 3 1 2     ~ arranged differently
            0.333333 ~ 0.3333333 ~ last digits
            YES 1 4  ~ YES 2 3   ~ first token
            YES 1 4  ~ NO        ~
            100000   ~ 100001    ~
            """)
    void someDifferencesLookLikeTwoValidAnswers(String expected, String actual, String sign) {
        Optional<String> hint = SeveralAnswers.hint(List.of(expected.split(" ")), List.of(actual.split(" ")));

        assertThat(hint.isPresent()).isEqualTo(sign != null);
        hint.ifPresent(text -> assertThat(text).contains(sign));
    }

    @Test
    void aReferenceThatContradictsATestGivesNoVerdict() throws IOException {
        cases("5", "1 4", "7", "1 6");
        script("first", "read n; echo 1 $((n - 1))");
        Job job = job("first").reference(script("second", "read n; echo 2 $((n - 2))"));

        assertThatThrownBy(() -> kit().stress(job))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContaining("a checker is needed");
    }
}
