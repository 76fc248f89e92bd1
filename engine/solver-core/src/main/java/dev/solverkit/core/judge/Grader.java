package dev.solverkit.core.judge;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Log;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Difference;
import dev.solverkit.core.check.Interactor;
import dev.solverkit.core.check.OutputChecker;
import dev.solverkit.core.check.Ruling;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.shape.Subtests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs a solution on one input after another, and gives the verdicts. Both {@code test} and {@code stress} use this
 * class, and so agree.
 */
public final class Grader implements SuiteRun.CaseGrader {
    private static final int MAX_MESSAGE = 400;
    private static final int MAX_TEST_LINES = 20;

    /** A run of the solution, with its verdict. The output is valid until the next run. */
    public record Graded(Execution execution, CaseResult result) {}

    private final Runner solution;

    private final OutputChecker checker;
    private final Optional<Interactor> interactor;
    private final Scratch scratch;
    private final Path files;
    private Optional<KeptFailures> kept = Optional.empty();
    private boolean runsUnanswered;

    Grader(Runner solution, OutputChecker checker, Optional<Interactor> interactor, Scratch scratch)
            throws IOException {
        this.interactor = interactor;

        this.solution = solution;
        this.checker = checker;
        this.scratch = scratch;
        files = scratch.newFolder();
    }

    /** Keeps the files of each failure in the cache. */
    void keepFailures(KeptFailures files) {
        kept = Optional.of(files);
    }

    /** Runs an input that has no answer and calls it UNCHECKED. By default such an input is a judging error. */
    void allowMissingAnswers() {
        runsUnanswered = true;
    }

    /** Runs the solution as a judge would, and does not look at its output. */
    public Execution run(Content input) throws IOException {
        return run(input, List.of());
    }

    public Execution run(Content input, List<String> arguments) throws IOException {
        return solution.run(input, arguments);
    }

    /** Runs the solution without checking its output. A run that ends normally may have been in a warm process. */
    public Execution attempt(Content input) throws IOException {
        return solution.attempt(input, run -> !run.failed() && !run.output().isEmpty());
    }

    /** See {@link Runner#runUnchecked}. */
    public Execution runUnchecked(Content input) throws IOException {
        return solution.runUnchecked(input);
    }

    /** Runs the solution, and gives its verdict. */
    public Graded runAndGrade(String name, Content input, Content answer, CaseRule rule) throws IOException {
        if (interactor.isPresent()) {
            Interactor.Exchange exchange = interactor.get().conduct(solution, input, answer, rule);
            return new Graded(exchange.solution(), result(name, input, exchange));
        }
        Runner.Reading<Graded> grading = run -> new Graded(run, grade(name, input, answer, run, rule));
        // Only a real process can show that a solution with an empty output has printed somewhere else.
        return answer.isEmpty()
                ? grading.of(solution.run(input, rule.arguments()))
                : solution.attempt(
                        input,
                        rule.arguments(),
                        grading,
                        graded -> graded.result().verdict() == Verdict.AC);
    }

    /** Tells whether the solution's last run created or removed a file, though its input and output are streams. */
    public boolean hasWrittenFile() {
        return solution.hasWrittenFile();
    }

    /** Asks the checker about an output, and runs no solution. */
    public boolean accepts(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        return checker.check(input, output, answer, rule).verdict() == Verdict.AC;
    }

    @Override
    public CaseResult grade(TestCase test) throws IOException {
        String part = "input";
        Content input;
        Content answer;
        try {
            input = test.input().load(files.resolve(part));
            if (test.answer().isEmpty() && interactor.isEmpty() && !runsUnanswered) {
                return CaseResult.notRun(test.name(), Verdict.JE, "the input has no answer file");
            }
            part = "answer";
            answer = test.answer().isEmpty()
                    ? Content.EMPTY
                    : test.answer().get().load(files.resolve(part));
        } catch (IOException e) {
            scratch.requireRoom();
            return CaseResult.notRun(test.name(), Verdict.JE, "cannot read the " + part + ": " + Text.reason(e));
        }
        Graded graded = test.answer().isEmpty() && interactor.isEmpty()
                ? unchecked(test, input)
                : runAndGrade(test.name(), input, answer, test.rule());
        graded.execution()
                .cause()
                .filter(cause -> !cause.isSanitizerReport())
                .ifPresent(cause -> Log.at(
                        System.Logger.Level.INFO,
                        Grader.class,
                        "case.crashed",
                        "case",
                        test.name(),
                        "exception",
                        cause.name()));
        return graded.result();
    }

    private Graded unchecked(TestCase test, Content input) throws IOException {
        Execution run = solution.run(input, test.rule().arguments());
        if (run.failed()) {
            return new Graded(run, grade(test.name(), input, Content.EMPTY, run, test.rule()));
        }
        Ruling ruling = Ruling.of(Verdict.UNCHECKED, "the input has no answer", "");
        List<Excerpt> excerpts =
                new ArrayList<>(List.of(Excerpts.start(Excerpt.INPUT, input), Excerpts.start("printed", run.output())));
        excerpts.addAll(excerpts(run, ruling, "checker"));
        excerpts.addAll(
                Excerpts.showsAll(run.output())
                        ? List.of()
                        : keep(test.name(), input, run.output(), Content.EMPTY, ruling));
        return new Graded(run, result(test.name(), run, ruling, excerpts));
    }

    /**
     * Keeps the files of a failure. Returns extra excerpts: the failing test within an input of many tests, and the
     * files' paths if the other excerpts leave something out.
     */
    private List<Excerpt> keep(String name, Content input, Content output, Content answer, Ruling ruling)
            throws IOException {
        List<Path> paths =
                kept.map(cases -> cases.keep(name, input, output, answer)).orElse(List.of());
        if (paths.isEmpty()) {
            return List.of();
        }
        List<Excerpt> excerpts = new ArrayList<>();
        if (ruling.difference().isPresent() && input.isInMemory() && answer.isInMemory()) {
            Difference found = ruling.difference().get();
            // A token too many is compared with the first of the answer's next line.
            long line = output.text().strip().lines().count()
                            == answer.text().strip().lines().count()
                    ? Math.min(found.inAnswer().line(), found.inOutput().line())
                    : found.inAnswer().line();
            Subtests.find(input.text(), answer.text().strip().lines().count(), line - 1)
                    .ifPresent(lines -> excerpts.add(Excerpt.of(
                            "test " + line,
                            lines.stream().limit(MAX_TEST_LINES).collect(joining("\n"))
                                    + (lines.size() > MAX_TEST_LINES ? "\n..." : ""))));
        }
        if (!Excerpts.showsAll(input) || !Excerpts.showsAll(output) || !Excerpts.showsAll(answer)) {
            excerpts.add(new Excerpt(
                    Excerpt.FILES,
                    paths.stream()
                            .limit(answer.isEmpty() ? 2 : 3)
                            .map(Path::toString)
                            .toList()));
        }
        return excerpts;
    }

    public CaseResult grade(String name, Content input, Content answer, Execution execution, CaseRule rule)
            throws IOException {
        Content output = execution.output();
        List<Excerpt> excerpts = new ArrayList<>();
        Ruling ruling;
        if (execution.failed()) {
            ruling = Ruling.of(execution.verdict(), execution.message(), "");
            excerpts.add(Excerpts.start(Excerpt.INPUT, input));
            if (!output.isEmpty()) {
                excerpts.add(Excerpts.start("printed", output));
            }
        } else {
            ruling = checker.check(input, output, answer, rule);
            if (ruling.verdict() == Verdict.AC) {
                return result(
                        name,
                        execution,
                        ruling,
                        execution.hint().filter(hint -> answer.isEmpty()).map(hint -> Excerpt.of("hint", hint)).stream()
                                .toList());
            }
            excerpts.add(Excerpts.start(Excerpt.INPUT, input));
            excerpts.add(Excerpts.around(ruling.difference().map(Difference::inAnswer), Excerpt.EXPECTED, answer));
            excerpts.add(Excerpts.around(ruling.difference().map(Difference::inOutput), "actual", output));
        }
        // A full disk may have made the solution fail, which must not count against it.
        scratch.requireRoom();
        excerpts.addAll(excerpts(execution, ruling, "checker"));
        excerpts.addAll(keep(name, input, output, answer, ruling));
        return result(name, execution, ruling, excerpts);
    }

    private CaseResult result(String name, Content input, Interactor.Exchange exchange) throws IOException {
        Execution execution = exchange.solution();
        Ruling ruling =
                execution.failed() ? Ruling.of(execution.verdict(), execution.message(), "") : exchange.ruling();
        List<Excerpt> excerpts = new ArrayList<>();
        if (ruling.verdict() != Verdict.AC) {
            scratch.requireRoom();
            excerpts.add(Excerpts.start(Excerpt.INPUT, input));
            excerpts.add(new Excerpt(Excerpt.DIALOGUE, exchange.dialogue()));
            excerpts.addAll(
                    execution.output().isEmpty() ? List.of() : List.of(Excerpts.start("printed", execution.output())));
            excerpts.addAll(excerpts(execution, ruling, "judge"));
        } else {
            excerpts.add(new Excerpt(Excerpt.DIALOGUE, exchange.dialogue()));
        }
        return result(name, execution, ruling, excerpts);
    }

    private static CaseResult result(String name, Execution execution, Ruling ruling, List<Excerpt> excerpts) {
        String message = Text.clip(ruling.message(), MAX_MESSAGE);
        return new CaseResult(
                name,
                ruling.verdict(),
                ruling.verdict() == Verdict.JE ? Culprit.CHECKER : Culprit.SOLUTION,
                execution.usage(),
                message,
                ruling.score(),
                excerpts,
                ruling.feedback());
    }

    private static List<Excerpt> excerpts(Execution execution, Ruling ruling, String judge) {
        String hints = (execution.hint().orElse("") + "\n" + execution.advice().orElse("")).strip();
        return Stream.of(
                        Excerpt.of(Excerpt.ERRORS, execution.errors()),
                        Excerpt.of(judge, ruling.detail()),
                        Excerpt.of("hint", hints))
                .filter(excerpt -> !excerpt.lines().isEmpty())
                .toList();
    }

    @Override
    public void close() throws IOException {
        try (checker;
                solution) {
            if (interactor.isPresent()) {
                interactor.get().close();
            }
        }
    }
}
