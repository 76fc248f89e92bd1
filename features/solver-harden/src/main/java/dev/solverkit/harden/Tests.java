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

/** The existing tests, the shortest first. It learns which of them kill. Safe for threads. */
final class Tests {
    /** One test, read. */
    record Loaded(TestCase test, Content input, Content answer) {
        CaseResult grade(Grader grader) throws IOException {
            return grader.runAndGrade(test.name(), input, answer, test.rule()).result();
        }
    }

    private final List<Loaded> all = new ArrayList<>();
    private final Map<String, Integer> kills = new ConcurrentHashMap<>();

    /** The main solution gives the answers that are missing. Throws a {@link NoVerdictException} if it cannot, or a test cannot be read. */
    Tests(SearchedProblem problem, Findings findings) throws IOException {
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
                    findings.note("the tests that have no answer got that of " + main.name());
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

    /** Returns the first of some tests that a program fails. It starts with those that have killed the most. The first that there is no time for is {@code UNCHECKED}. */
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

    /** The same for all the tests, as a judge would run them. */
    Optional<CaseResult> firstFailure(BuiltSolution program, Deadline deadline) throws IOException {
        try (Grader grader = program.newGrader(RunPurpose.suite(all.size()))) {
            return firstFailure(grader, all, deadline);
        }
    }

    /** Words what a program has passed. */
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
