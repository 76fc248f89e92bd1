package dev.solverkit.core.judge;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Grades cases, and first has the reference answer each case that has no answer. */
final class ReferenceGrader implements SuiteRun.CaseGrader {
    private final Grader grader;
    private final String name;
    private final Runner reference;
    private final Path files;

    ReferenceGrader(Grader grader, BuiltHelper reference, Path files) throws IOException {
        this.grader = grader;
        this.name = reference.name();
        this.reference = reference.open();
        this.files = files;
    }

    @Override
    public CaseResult grade(TestCase test) throws IOException {
        if (test.answer().isPresent()) {
            return grader.grade(test);
        }
        Content input;
        try {
            input = test.input().load(files.resolve("input"));
        } catch (IOException e) {
            // The grader gets the same exception, and turns it into a verdict.
            return grader.grade(test);
        }
        Execution solved = reference.run(input, test.rule().arguments());
        if (solved.failed() || solved.output().isEmpty()) {
            return CaseResult.notRun(
                            test.name(),
                            Verdict.JE,
                            name + " " + (solved.failed() ? solved.message() : "printed nothing"))
                    .withExcerpts(
                            solved.detail().isEmpty() ? List.of() : List.of(Excerpt.of("stderr", solved.detail())));
        }
        return grader.grade(withAnswer(test, solved.output()));
    }

    static TestCase withAnswer(TestCase test, Content answer) {
        return new TestCase(
                test.name(),
                test.input(),
                Optional.of(new TestFile(answer::open, true)),
                test.answerPlace(),
                test.rule());
    }

    @Override
    public void close() throws IOException {
        try (reference) {
            grader.close();
        }
    }
}
