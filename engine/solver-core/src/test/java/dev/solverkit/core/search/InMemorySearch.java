package dev.solverkit.core.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Problem;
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
import dev.solverkit.inputs.shape.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Runs a search whose solution and reference are functions in memory, from an input to its output. */
final class InMemorySearch {
    static final String CRASH = "crash";
    static final String TIMEOUT = "timeout";

    private InMemorySearch() {}

    static Optional<StressReport> run(
            InputSource source, UnaryOperator<String> solution, UnaryOperator<String> reference, int count, int threads)
            throws IOException {
        try (BuiltProblem problem = new BuiltProblem(Problem.UNSTATED, Toolchain.on(Platform.current()))) {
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
                    Subject.of(new Unusable("sol", "")), StressOptions.of(1, count), List.of(), event -> {});
            try (InputBatches batches = new InputBatches(
                            source, new InputGroup(List.of(), List.of(), List.of()), 1, threads, problem.scratch());
                    Workers<AnswerOracle> oracles = new Workers<>(
                            threads, thread -> new AnswerOracle(judged, Optional.empty(), RunPurpose.SEARCH));
                    SanitizerCheck none =
                            new SanitizerCheck(Optional.empty(), Optional.empty(), List.of(), statistics::note)) {
                return new SmallInputSearch(judged, batches, oracles, none, statistics, event -> {}).run();
            }
        }
    }

    private record InMemory(UnaryOperator<String> function) implements Build.Built, Runner {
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
            String output = function.apply(new String(input.readAll(), UTF_8));
            return new Execution(
                    !output.equals(CRASH) && !output.equals(TIMEOUT)
                            ? Execution.Outcome.success(0)
                            : Execution.Outcome.failure(output.equals(CRASH) ? Verdict.RTE : Verdict.TLE, "failed", 1),
                    Usage.NONE,
                    Spool.of(output, Path.of("unused")),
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
