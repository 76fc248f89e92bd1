package dev.solverkit.core.oracle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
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
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs here are functions in memory. In their outputs, "crash" and "slow" stand for those ends. */
class AnswerOracleTest {
    private final BuiltProblem problem = new BuiltProblem(
            Problem.of(
                    Suite.EMPTY,
                    Rules.of(
                            Limits.UNSET,
                            new Checking.Comparing(Optional.empty(), false, OptionalDouble.of(0.001)),
                            Optional.empty())),
            Toolchain.on(Platform.current()));

    AnswerOracleTest() throws IOException {}

    @AfterEach
    void close() {
        problem.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7                        | agreed on 7
            7, 7, 7                  | agreed on 7
            7, 8, 7                  | b is WA against a
            8, 7, 7                  | a is WA against b
            7, 7, crash              | c is RTE against a
            slow, 7                  | a is TLE against b
            crash, crash             | a is RTE against nobody
            0.5007, 0.4993           | agreed on 0.5
            yes 0.5007, yes 0.4993   | agreed on yes 0.5
            yes 0.5007, no 0.4993    | b is WA against a
            4000, 4006               | agreed on 4003
            4, 5                     | b is WA against a
            0.5015, 0.4985           | b is WA against a
            0.5007, 0.4993, 0.6      | c is WA against a
            0.6, 0.5007, 0.4993      | a is WA against b
            0.5, 0.5018, 0.4982      | b is WA against a
            """)
    void withNoReferenceTheMajorityDecides(String outputs, String decision) throws IOException {
        try (AnswerOracle oracle = oracle(Optional.empty(), outputs)) {
            assertThat(words(oracle.decide("1\n"))).isEqualTo(decision);
        }
    }

    /** A slash divides what a warm process prints from what a real one does. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7      | 7      | agreed on 7
            7      | 8, 8   | a is WA against nobody
            0.5007 | 0.4993 | agreed on 0.5
            7      | crash  | a is RTE against nobody
            crash  | 7      | no answer
            ''     | 7      | no answer
            slow   | 7      | too hard
            8/7    | 7      | agreed on 7
            8/crash| 7      | no answer
            7      | 8/7    | agreed on 7
            """)
    void aReferenceDecidesOnceARealProcessHasConfirmedIt(String reference, String outputs, String decision)
            throws IOException {
        try (AnswerOracle oracle = oracle(Optional.of(reference), outputs)) {
            assertThat(words(oracle.decide("1\n"))).isEqualTo(decision);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slow, 7, 7    | agreed on 7
            slow, slow, 7 | agreed on 7
            slow, 7, 8    | c is WA against b
            7, slow, crash| c is RTE against a
            slow, slow, slow | too hard
            """)
    void inAPollASolutionMayGiveUp(String outputs, String decision) throws IOException {
        try (AnswerOracle oracle = oracle(Optional.empty(), outputs)) {
            assertThat(words(oracle.poll("1\n", List.of("a", "b", "c")))).isEqualTo(decision);
        }
    }

    @Test
    void solutionsWithinTheToleranceOfOneTruthAlwaysAgreeOnAnAnswerThatPassesThemAll() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100; round++) {
            double truth = random.nextDouble(-0.9, 0.9);
            double[] values = random.doubles(random.nextInt(2, 6), truth - 0.00099, truth + 0.00099)
                    .toArray();
            String outputs = Arrays.stream(values).mapToObj(String::valueOf).collect(joining(", "));
            try (AnswerOracle oracle = oracle(Optional.empty(), outputs)) {
                double answer = Double.parseDouble(oracle.answer("1\n").orElseThrow());
                assertThat(Arrays.stream(values)).as(outputs).allMatch(value -> Math.abs(value - answer) <= 0.001);
            }
        }
    }

    private static String words(Decision decision) throws IOException {
        if (decision instanceof Decision.Agreed agreed) {
            return "agreed on " + agreed.answer().text();
        }
        return decision.failure()
                .map(found -> found.subject() + " is " + found.result().verdict() + " against "
                        + (found.witness().isEmpty() ? "nobody" : found.witness()))
                .orElse(decision.isTooHard() ? "too hard" : "no answer");
    }

    private AnswerOracle oracle(Optional<String> reference, String outputs) throws IOException {
        Map<String, BuiltSolution> solutions = new LinkedHashMap<>();
        for (String output : outputs.split(", ")) {
            Printing program = new Printing(output);
            solutions.put(
                    Character.toString('a' + solutions.size()),
                    new BuiltSolution(problem, program, problem.conditions(program)));
        }
        Optional<BuiltHelper> helper = reference.map(output ->
                problem.helper("reference", new Unusable("brute", ""), new Printing(output), FileIo.STANDARD));
        return new AnswerOracle(
                new BuiltSolutions(solutions, helper, CaseRule.DEFAULT, Optional.empty(), false, false),
                Optional.empty(),
                RunPurpose.SEARCH);
    }

    private record Printing(String outputs) implements Build.Built, Runner {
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
            return ending(outputs.replaceFirst(".*/", ""));
        }

        @Override
        public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isWell)
                throws IOException {
            T warm = reading.of(ending(outputs.replaceFirst("/.*", "")));
            return isWell.test(warm) ? warm : reading.of(run(input));
        }

        @Override
        public Execution confirm(Execution attempted) throws IOException {
            return run(Content.EMPTY);
        }

        @Override
        public void close() {}

        private static Execution ending(String output) throws IOException {
            Verdict verdict = Map.of("crash", Verdict.RTE, "slow", Verdict.TLE).getOrDefault(output, Verdict.AC);
            return new Execution(
                    new Execution.Outcome(verdict, "", Optional.empty(), verdict == Verdict.AC ? 0 : 1),
                    Usage.NONE,
                    Spool.of(output, Path.of("unused")),
                    Execution.Diagnostics.NONE);
        }
    }
}
