package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputMaker;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator, the solution and the reference are functions in memory, from one number to the next. */
class SmallInputSearchTest {
    private static final long CRASH = -1;
    private static final long TIMEOUT = -2;

    private final BuiltProblem problem = new BuiltProblem(Problem.UNSTATED, Toolchain.on(Platform.current()));

    SmallInputSearchTest() throws IOException {}

    @AfterEach
    void close() {
        problem.close();
    }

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
                Optional.empty(),
                Steering.FULL,
                Optional.empty(),
                InputLegality.GIVEN,
                seed -> generator);
        InMemory program = new InMemory(solution);
        BuiltSolutions judged = new BuiltSolutions(
                Map.of("sol", new BuiltSolution(problem, program, problem.conditions(program))),
                Optional.of(problem.helper(
                        "reference", new Unusable("brute", ""), new InMemory(reference), FileIo.STANDARD)),
                CaseRule.DEFAULT,
                Optional.empty(),
                false,
                false);
        SearchStatistics statistics = new SearchStatistics(
                Subject.of(new Unusable("sol", "")), StressOptions.of(1, 1000), List.of(), event -> {});
        try (InputBatches batches = new InputBatches(
                        source, new InputGroup(List.of(), List.of(), List.of()), 1, threads, problem.scratch());
                Workers<AnswerOracle> oracles = new Workers<>(
                        threads, thread -> new AnswerOracle(judged, Optional.empty(), RunPurpose.SEARCH))) {
            return new SmallInputSearch(judged, batches, oracles, statistics, event -> {}).run();
        }
    }

    private record InMemory(LongUnaryOperator function) implements Build.Built, Runner {
        @Override
        public Runner open(RunOptions options, Scratch scratch) {
            return this;
        }

        @Override
        public boolean hasMemoryLimit() {
            return true;
        }

        @Override
        public Execution run(Content input, List<String> arguments) throws IOException {
            long output = function.applyAsLong(Long.parseLong(input.text().strip()));
            return new Execution(
                    output >= 0
                            ? Execution.Outcome.success(0)
                            : Execution.Outcome.failure(output == CRASH ? Verdict.RTE : Verdict.TLE, "failed", 1),
                    Usage.NONE,
                    Spool.of("" + output, Path.of("unused")),
                    Execution.Diagnostics.NONE);
        }

        @Override
        public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood)
                throws IOException {
            return reading.of(run(input));
        }

        @Override
        public Execution confirm(Execution attempted) {
            return attempted;
        }

        @Override
        public void close() {}
    }
}
