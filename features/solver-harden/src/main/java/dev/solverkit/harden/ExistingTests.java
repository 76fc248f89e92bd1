package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The problem's existing tests, the shortest first. It counts which tests kill mutants, and runs those first.
 * Thread-safe.
 */
final class ExistingTests {
    /** A test with its input and answer loaded. */
    record Loaded(TestCase test, Content input, Content answer) {
        CaseResult grade(Grader grader) throws IOException {
            return grader.runAndGrade(test.name(), input, answer, test.rule()).result();
        }
    }

    private final List<Loaded> all = new ArrayList<>();
    private final Map<String, Integer> kills = new ConcurrentHashMap<>();

    /**
     * Loads the tests. The main solution gives the answers that are missing.
     *
     * @throws NoVerdictException if it fails on such a test, or a test cannot be read
     */
    ExistingTests(SearchedProblem problem, Findings findings) throws IOException {
        SearchedProblem.Solution main = problem.solutions().get(0);
        Path folder = problem.built().scratch().newFolder();
        try (Grader grader = main.built().newGrader(RunPurpose.suite(1))) {
            for (TestCase test : problem.built().problem().tests().cases()) {
                Content input = load(test, test.input(), folder.resolve(all.size() + ".in"));
                Path file = folder.resolve(all.size() + ".ans");
                Content answer =
                        test.answer().isPresent() ? load(test, test.answer().get(), file) : Content.EMPTY;
                if (test.withoutBlank().answer().isEmpty() && !problem.isInteractive()) {
                    Execution run = grader.run(input);
                    if (run.failed()) {
                        throw new NoVerdictException(
                                "the test " + test.name() + " has no answer, and " + main.name() + " " + run.message()
                                        + " on it",
                                run.detail());
                    }
                    answer = run.output().copyIfFile(file);
                    findings.note(main.name() + " gave the answers of the tests that have none");
                }
                all.add(new Loaded(test, input, answer));
            }
        }
        if (all.isEmpty()) {
            throw new UsageException("there are no tests to harden", Remedy.GIVE_TESTS);
        }
        all.sort(Comparator.comparingLong(test -> test.input().size()));
    }

    List<Loaded> all() {
        return all;
    }

    /**
     * Returns the first of the tests that a program fails, starting with those that have killed the most. If the
     * deadline passes, the next test is returned as {@code UNCHECKED}.
     */
    Optional<CaseResult> firstFailure(Grader grader, List<Loaded> tests, Deadline deadline) throws IOException {
        Map<String, Integer> known = Map.copyOf(kills);
        for (Loaded test : tests.stream()
                .sorted(Comparator.comparingInt(
                        any -> -known.getOrDefault(any.test().name(), 0)))
                .toList()) {
            if (deadline.isOver()) {
                return Optional.of(CaseResult.notRun(test.test().name(), Verdict.UNCHECKED, "there was no time"));
            }
            CaseResult result = test.grade(grader);
            if (result.verdict() != Verdict.AC) {
                kills.merge(result.name(), 1, Integer::sum);
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    /** Returns the first of all the tests that a program fails, when it is run as on a judge. */
    Optional<CaseResult> firstFailure(BuiltSolution program, Deadline deadline) throws IOException {
        try (Grader grader = program.newGrader(RunPurpose.suite(all.size()))) {
            return firstFailure(grader, all, deadline);
        }
    }

    /** Names the tests for a message, as in "all 5 tests". */
    String words() {
        return all.size() == 1 ? "the only test" : "all " + all.size() + " tests";
    }

    private static Content load(TestCase test, TestFile file, Path spare) {
        try {
            return file.load(spare);
        } catch (IOException e) {
            throw new NoVerdictException("cannot read the test " + test.name() + ": " + Text.reason(e));
        }
    }
}
