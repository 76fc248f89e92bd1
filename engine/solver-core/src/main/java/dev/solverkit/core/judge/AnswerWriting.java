package dev.solverkit.core.judge;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Saves a reference's answers to the inputs that have none. A saved answer is never replaced, so none is saved unless the
 * reference passes every case that has an answer, the checker accepts each new answer, and a package's accepted solutions agree.
 */
final class AnswerWriting {
    private AnswerWriting() {}

    /**
     * Returns the cases with their new answers.
     *
     * @param selected the cases of this run
     * @param all the cases of the problem, which may contradict the reference even if they are not selected
     * @throws NoVerdictException if something contradicts the reference
     */
    static List<TestCase> write(
            List<TestCase> selected, List<TestCase> all, BuiltHelper reference, BuiltProblem problem)
            throws IOException {
        List<TestCase> unanswered =
                selected.stream().filter(test -> test.answer().isEmpty()).toList();
        if (unanswered.isEmpty()) {
            return selected;
        } else if (unanswered.stream().anyMatch(test -> test.answerPlace().isEmpty())) {
            throw new UsageException(
                    "answers are written only into a folder, where it is clear what each answer is to be named");
        }
        Path files = problem.scratch().newFolder();
        List<TestCase> answered = new ArrayList<>();
        try (Runner runner = reference.open();
                Grader grader = problem.newGrader(reference.built(), problem.helperLimits(), RunPurpose.HELPER)) {
            for (TestCase test : all) {
                if (test.withoutBlank().answer().isPresent()) {
                    solve(test, reference.name(), runner, grader, files);
                }
            }
            for (TestCase test : unanswered) {
                Content answer = solve(test, reference.name(), runner, grader, files);
                Path file = files.resolve("new-" + answered.size());
                answer.copyTo(file);
                answered.add(ReferenceGrader.withAnswer(test, Content.ofFile(file)));
            }
        }
        requireJuryAgrees(answered, problem);
        for (TestCase test : answered) {
            UserFile.create(
                    test.answerPlace().orElseThrow(),
                    test.answer().orElseThrow().source());
        }
        Iterator<TestCase> next = answered.iterator();
        return selected.stream()
                .map(test -> test.answer().isPresent() ? test : next.next())
                .toList();
    }

    /**
     * Returns the reference's output, after checking it against the case's answer. With no answer, the output is
     * checked against itself.
     */
    private static Content solve(TestCase test, String name, Runner reference, Grader grader, Path files)
            throws IOException {
        Content input = test.input().load(files.resolve("input"));
        Execution solved = reference.run(input, test.rule().arguments());
        Content answer =
                test.answer().isPresent() ? test.answer().get().load(files.resolve("answer")) : solved.output();
        requireAccepted(name, grader.grade(test.name(), input, answer, solved, test.rule()));
        if (test.answer().isEmpty() && answer.isEmpty()) {
            throw refusal(name + " printed nothing on " + test.name());
        }
        return answer;
    }

    private static void requireJuryAgrees(List<TestCase> answered, BuiltProblem problem) throws IOException {
        Optional<Jury.Finder> finder = problem.problem().helpers().jury();
        Jury jury = finder.isPresent() ? finder.get().find() : Jury.NONE;
        if (!jury.skipped().isEmpty()) {
            throw refusal("the package cannot check it: " + jury.skipped().get(0));
        }
        for (Program solution : jury.solutions()) {
            try (Grader grader = problem.solution(solution).newGrader(RunPurpose.suite(answered.size()))) {
                for (TestCase test : answered) {
                    requireAccepted(solution.name(), grader.grade(test));
                }
            }
        }
    }

    private static void requireAccepted(String program, CaseResult result) {
        if (result.verdict() != Verdict.AC) {
            throw refusal(program + " gets " + result.verdict() + " on " + result.name() + ": " + result.message());
        }
    }

    private static NoVerdictException refusal(String reason) {
        return new NoVerdictException("no answer was saved, since " + reason);
    }
}
