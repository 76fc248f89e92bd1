package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A program that is called as {@code checker INPUT OUTPUT ANSWER}, and answers with testlib's exit codes. */
record TestlibChecker(Runner runner, Path files) implements OutputChecker {
    /** Wrong answer, presentation error, extra output, and unexpected end of file. */
    private static final Set<Integer> REJECTIONS = Set.of(1, 2, 4, 8);

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        Execution run = run(input, output, answer, rule);
        String words = (run.errors() + "\n" + Ruling.gather("", List.of(run.output()))).strip();
        Optional<TestlibPoints> given = TestlibPoints.of(run, words);
        if (given.isEmpty()) {
            return ruling(Ruling.CHECKER, run, words, List.of(input, output, answer));
        }
        TestlibPoints points = given.get();
        if (points.isPartial()) {
            return points.ruling(false, words);
        }
        // The points do not show the maximum. So the answer is checked too, and the output is accepted if it gets as
        // many points.
        Execution ofAnswer = run(input, answer, answer, rule);
        Optional<TestlibPoints> full =
                TestlibPoints.of(ofAnswer, Ruling.gather(ofAnswer.errors(), List.of(ofAnswer.output())));
        boolean asGood = points.mayBeFull()
                && ofAnswer.failed()
                && full.map(points::isAtLeast).orElse(true);
        return points.ruling(
                asGood || Comparison.DEFAULT.compare(output, answer).verdict() == Verdict.AC,
                words
                        + full.map(most -> "\nthe answer gets " + most.text() + " points")
                                .orElse(""));
    }

    /** Returns the ruling of a run that gave no points. Takes the files that the checker or interactor was given. */
    static Ruling ruling(String judge, Execution run, String words, List<Content> given) throws IOException {
        if (InterpreterErrors.areIn(run, given)) {
            return Ruling.failed(
                    judge,
                    InterpreterErrors.isAssertion(run)
                            ? "it ended with an AssertionError, which may be its own bug. To reject, print the reason and call sys.exit(1)"
                            : "it reported an error of its own",
                    words,
                    run);
        } else if (REJECTIONS.contains(run.exitCode())) {
            return Ruling.rejected(judge, words);
        }
        return run.failed() ? Ruling.failed(judge, run.message(), words, run) : Ruling.ACCEPTED;
    }

    private Execution run(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                input.asFile(files.resolve("input")).toString(),
                output.asFile(files.resolve("output")).toString(),
                answer.asFile(files.resolve("answer")).toString()));
        arguments.addAll(rule.checkerArguments());
        return runner.run(Content.EMPTY, arguments);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
