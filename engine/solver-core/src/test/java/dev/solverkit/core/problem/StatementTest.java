package dev.solverkit.core.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StatementTest {
    private final Statement statement = withSamples(TestCase.of("1", "1 2\n", "3"), TestCase.of("2", "4 5\n", "9"));

    @Test
    void testsSuggestAnotherProblemOnlyIfNoneHasTheInputOfASample() {
        TestCase other = TestCase.of("a", "7", "7");

        assertThat(statement.sharesNoInputWith(suite(other))).isTrue();
        assertThat(statement.sharesNoInputWith(suite(other, TestCase.of("b", " 4  5\r\n\r\n", "9"))))
                .isFalse();
        assertThat(statement.sharesNoInputWith(Suite.EMPTY)).isFalse();
        assertThat(withSamples().sharesNoInputWith(suite(other))).isFalse();
    }

    @Test
    void aTestWithAnAnswerReplacesTheSampleWithItsInput() {
        assertThat(statement.addSamplesTo(suite(TestCase.of("own", "1 2", "3"))).cases())
                .map(TestCase::name)
                .containsExactly("2", "own");
    }

    @Test
    void aSampleIsRenamedIfATestHasItsName() {
        assertThat(statement.addSamplesTo(suite(TestCase.of("1", "7 7", "14"))).cases())
                .map(TestCase::name)
                .containsExactly("statement-1", "2", "1");
    }

    private static Statement withSamples(TestCase... samples) {
        return new Statement(
                "statement.md",
                suite(samples),
                Rules.UNSTATED,
                tests -> new Statement.Inputs(Optional.empty(), Optional.empty(), List.of()));
    }

    private static Suite suite(TestCase... cases) {
        return new Suite(List.of(cases), Set::of, () -> {});
    }
}
