package dev.solverkit.harden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.Job;
import dev.solverkit.ResolvedJob;
import dev.solverkit.SolverKit;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.Syntax;
import dev.solverkit.harden.code.TokenizedSource;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import dev.solverkit.inputs.shape.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The original is {@code cat}, which prints its input. The tests are 1 and 2, and the validator allows 1 to 9. Each mutant is a
 * program in memory that differs from the original on one input.
 */
class MutantRunnerTest {
    private static final Language SHELL =
            new Language("sh", Map.of("endings", List.of(".sh"), "run", List.of("sh", "{source}")));

    @TempDir
    Path folder;

    private final Findings findings = new Findings(gap -> {}, () -> {});
    private SearchedProblem problem;
    private Rebuilder rebuilder;
    private ExistingTests tests;
    private OriginalSource original;
    private MutantRunner runner;
    private List<AnsweredInput> inputs;

    @BeforeEach
    void setUp() throws IOException {
        Files.createDirectory(folder.resolve("tests"));
        for (String file : List.of("1.in", "1.out", "2.in", "2.out")) {
            Files.writeString(folder.resolve("tests/" + file), file.charAt(0) + "\n");
        }
        Program program = Program.Source.at("cat.sh", Files.writeString(folder.resolve("cat.sh"), "cat"), SHELL);
        Job job = Job.empty()
                .program("cat")
                .tests(folder.resolve("tests"))
                .inputValidator(Files.writeString(folder.resolve("v.ctd"), "INT(1, 9) NEWLINE"));
        try (SolverKit kit = SolverKit.create();
                ResolvedJob resolved = kit.resolve(job)) {
            problem = new SearchedProblem(
                    resolved.subject(), resolved.problem(resolved.subject()), 1, kit.formats(), kit.toolchain());
        }
        original = new OriginalSource("cat.sh", program, "cat.sh", new TokenizedSource("cat", Syntax.PYTHON));
        rebuilder = new Rebuilder(problem.built());
        tests = new ExistingTests(problem, findings);
        Prover prover = new Prover(problem);
        runner = new MutantRunner(
                problem,
                prover,
                tests,
                rebuilder,
                findings,
                Deadline.after(Duration.ofHours(1)),
                Duration.ofMinutes(1));
        inputs = List.of(
                prover.withAnswer("5\n", "5\n"), prover.withAnswer("7\n", "7\n"), prover.withAnswer("12\n", "12\n"));
    }

    @AfterEach
    void close() throws IOException {
        rebuilder.close();
        problem.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            is wrong on a test                   | 2  | WA  | false | KILLED   |
            is too slow on a test                | 2  | TLE | false | KILLED   |
            is equivalent to the original        | 0  | WA  | false | SURVIVED |
            is wrong on a new input              | 7  | WA  | false | SURVIVED | is wrong
            crashes on a new input               | 7  | RTE | false | SURVIVED | crashes
            is only too slow on a new input      | 7  | TLE | false | SURVIVED |
            is wrong only on an illegal input    | 12 | WA  | false | SURVIVED |
            is wrong only in a warm process      | 7  | WA  | true  | SURVIVED |
            """)
    void aGapNeedsALegalInputAndARealRun(
            String mutantThat, int input, Verdict verdict, boolean onlyWarm, Mutant.Status status, String gap)
            throws IOException {
        Mutant mutant = mutant(1, new Failing(input, verdict, onlyWarm));

        runner.start(mutant, inputs);

        assertThat(mutant.status).isEqualTo(status);
        assertThat(findings.report().gaps())
                .map(found -> found.message() + " on " + found.input().strip())
                .isEqualTo(
                        gap == null
                                ? List.of()
                                : List.of("cat.sh:1: `a` changed to `b` passes all 2 tests, but " + gap + " on 7"));
    }

    @Test
    void aMutantThatAKnownGapsInputBreaksIsProvedLastAndSharesItsTest() throws IOException {
        Mutant second = mutant(2, new Failing(7, Verdict.RTE, false));
        runner.start(mutant(1, new Failing(7, Verdict.WA, false)), inputs);

        runner.start(second, inputs);
        assertThat(findings.report().gaps()).hasSize(1);

        runner.proveDeferred(second);
        assertThat(findings.report().gaps()).hasSize(2);
        assertThat(findings.report().closing().tests()).hasSize(1);
    }

    @Test
    void oneGapIsEnoughForALine() throws IOException {
        runner.start(mutant(1, new Failing(7, Verdict.WA, false)), inputs);
        runner.start(mutant(1, new Failing(5, Verdict.WA, false)), inputs);

        assertThat(findings.report().gaps()).map(Gap::input).containsExactly("7\n");
        assertThat(findings.report().counts()).isEqualTo(new Findings.Counts(2, 0, 0, 0));
    }

    private Mutant mutant(int line, Build.Built build) {
        BuiltSolution right = problem.solutions().get(0).built();
        Change change = new Change(line, "a", Optional.of("b"), 0, 0, "", List.of());
        return new Mutant(original, change, right, new TestCoverage(original.code(), tests), right.with(build), true);
    }

    /** Prints its input, except that it fails on one number. */
    private record Failing(int number, Verdict verdict, boolean onlyWarm) implements Build.Built {
        @Override
        public boolean hasMemoryLimit() {
            return true;
        }

        @Override
        public Runner open(RunOptions options, Scratch scratch) {
            return new Runner() {
                private Content last = Content.EMPTY;

                @Override
                public Execution run(Content input, List<String> arguments) throws IOException {
                    return execution(input, !onlyWarm);
                }

                @Override
                public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood)
                        throws IOException {
                    last = input;
                    return reading.of(
                            options.purpose().equals(RunPurpose.SCREENING) ? execution(input, true) : run(input));
                }

                @Override
                public Execution confirm(Execution attempted) throws IOException {
                    return run(last);
                }

                @Override
                public void close() {}
            };
        }

        private Execution execution(Content input, boolean mayFail) throws IOException {
            boolean fails = mayFail && input.text().strip().equals(String.valueOf(number));
            return new Execution(
                    fails && verdict != Verdict.WA
                            ? Execution.Outcome.failure(verdict, "failed", 1)
                            : Execution.Outcome.success(0),
                    Usage.NONE,
                    fails ? Spool.of("wrong", Path.of("unused")) : input,
                    Execution.Diagnostics.NONE);
        }
    }
}
