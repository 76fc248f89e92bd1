package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputMaker;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator, the solution and the reference are functions in memory, from one number to the next. */
class SmallInputSearchTest {
    private static final long CRASH = -1;
    private static final long TIMEOUT = -2;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void theSmallestWrongInputIsFoundOnAnyNumberOfThreads(int threads) throws IOException {
        StressReport report = search(1_000_000, n -> n % 5000, n -> n, threads).orElseThrow();

        assertThat(report.counterexample())
                .returns("5000\n", Counterexample::input)
                .returns("5000", Counterexample::expected)
                .returns("0", Counterexample::actual);
        assertThat(report.count())
                .isEqualTo(search(1_000_000, n -> n % 5000, n -> n, 1)
                        .orElseThrow()
                        .count());
    }

    @Test
    void shrinkingKeepsTheKindOfFailure() throws IOException {
        StressReport report = search(1L << 40, n -> n >= 1 << 20 ? CRASH : n == 777_777 ? 0 : n, n -> n, 2)
                .orElseThrow();

        assertThat(report.counterexample().input()).isEqualTo((1 << 20) + "\n");
        assertThat(report.counterexample().result().verdict()).isEqualTo(Verdict.RTE);
    }

    @Test
    void aGeneratorWithFewInputsIsTriedOnEachOnce() throws IOException {
        assertThat(search(150, n -> n, n -> n, 2).orElseThrow())
                .returns(150L, StressReport::count)
                .returns(StressReport.Supply.DRY, StressReport::supply);
    }

    @Test
    void aReferenceThatCrashesOnAGeneratedInputBlamesNoSolution() {
        assertThatThrownBy(() -> search(9, n -> n, n -> n == 5 ? CRASH : n, 2))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContainingAll("the reference brute", "from seed 1");
    }

    @Test
    void aReferenceThatIsAlwaysTooSlowEndsTheSearchWithNoReport() throws IOException {
        assertThat(search(1000, n -> n, n -> TIMEOUT, 2)).isEmpty();
    }

    @Test
    void aReportReadsAsTheMessageOfAnAssertion() throws IOException {
        assertThat(search(100, n -> n % 64, n -> n, 1).orElseThrow().toString()).matches("""
                sol, with seed 1: failed after \\d+ cases. The smallest input found:
                WA: line 1: expected "64", but found "0"
                  input:    64
                  expected: 64
                  actual:   0""");
        assertThat(search(3, n -> n, n -> n, 1).orElseThrow().toString())
                .startsWith("sol, with seed 1: passed: 3 cases, after which");
    }

    private Optional<StressReport> search(
            long most, LongUnaryOperator solution, LongUnaryOperator reference, int threads) throws IOException {
        InputMaker generator = recipe -> RecordedChoices.run(recipe, choices -> choices.between(1, most) + "\n");
        InputSource source = new InputSource(
                InputOrigin.GENERATOR,
                "the generator",
                List.of(),
                Steering.FULL,
                Optional.empty(),
                InputLegality.GIVEN,
                seed -> generator);
        return InMemorySearch.run(source, onText(solution), onText(reference), 1000, threads);
    }

    private static UnaryOperator<String> onText(LongUnaryOperator function) {
        return input -> {
            long output = function.applyAsLong(Long.parseLong(input.strip()));
            return output == CRASH ? InMemorySearch.CRASH : output == TIMEOUT ? InMemorySearch.TIMEOUT : "" + output;
        };
    }
}
