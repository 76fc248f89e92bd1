package dev.solverkit.core.stress;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Tries the solution on inputs, against the reference. For one thread.
 *
 * <p>Both may run warm. A failure is believed only after each has run from a fresh start, so that neither a
 * static field of the reference nor a warm process can frame the solution.
 */
final class Trial implements Closeable {
    private static final String CASE = "counterexample";

    private final Optional<BuiltHelper> program;
    private final Optional<Runner> reference;
    private final Grader grader;
    private final CaseRule rule;
    private final Path spare;
    private boolean sawOutput;
    private String hint = "";

    /** Takes the runner of this thread's generator, whose JVM the reference may share. */
    Trial(BuiltHelpers built, Optional<Runner> generator, BuiltSolution solution) throws IOException {
        program = built.reference();
        rule = built.rule();
        reference = program.isPresent() ? Optional.of(program.get().openBeside(generator)) : Optional.empty();
        grader = solution.newGrader(Purpose.SEARCH);
        spare = solution.problem().scratch().newFolder().resolve("input");
    }

    /**
     * Returns how the solution fails on the input, if it does.
     *
     * @throws NoVerdictException if the reference or the checker fails
     */
    Optional<Counterexample> attempt(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        Runner solver = reference.orElseThrow();
        // A plugin that is too slow would be no faster from a fresh start.
        Execution solved = requireAnswer(
                solver.attempt(
                        input,
                        run -> run.verdict() == Verdict.TLE
                                || (!run.failed() && !run.output().isEmpty())),
                text);
        Grader.Graded graded = grader.runAndGrade(CASE, input, solved.output(), rule);
        Execution execution = graded.execution();
        CaseResult result = graded.result();
        sawOutput |= !execution.output().isEmpty() || !solved.output().isEmpty();
        hint = hint.isEmpty() ? (solved.hint().isEmpty() ? execution : solved).hint() : hint;
        if (result.verdict() != Verdict.AC) {
            Execution real = requireAnswer(solver.confirm(solved), text);
            result = real.equals(solved) ? result : grader.grade(CASE, input, real.output(), execution, rule);
            solved = real;
        }
        if (result.verdict() == Verdict.AC) {
            return Optional.empty();
        }
        requireFair(result, solved, text);
        return Optional.of(
                Counterexample.of(text, InputText.decode(solved.output().readAll()), execution, result));
    }

    /** Returns how the solution fails to finish, if it does. That takes no reference. */
    Optional<Counterexample> crash(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        Execution execution = grader.run(input);
        return execution.failed()
                ? Optional.of(Counterexample.of(
                        text, "", execution, grader.grade(CASE, input, Content.EMPTY, execution, rule)))
                : Optional.empty();
    }

    /** Returns the reference's answer, or an empty string if it has none. */
    String answer(String text) throws IOException {
        Optional<Execution> solved = reference.isPresent()
                ? Optional.of(reference.get().run(Spool.of(InputText.encode(text), spare)))
                : Optional.empty();
        return solved.isEmpty() || solved.get().failed()
                ? ""
                : InputText.decode(solved.get().output().readAll());
    }

    boolean sawOutput() {
        return sawOutput;
    }

    /** Returns why the outputs were empty, if that is known. */
    String hint() {
        return hint;
    }

    @Override
    public void close() throws IOException {
        try (grader) {
            if (reference.isPresent()) {
                reference.get().close();
            }
        }
    }

    static NoVerdictException noVerdict(String message, String input, String detail) {
        return new NoVerdictException(message, "input: " + Text.visible(Text.clip(input.strip(), 250)) + "\n" + detail);
    }

    private Execution requireAnswer(Execution solved, String text) {
        if (solved.failed()) {
            throw noVerdict(program.orElseThrow().name() + " " + solved.message(), text, solved.detail());
        }
        return solved;
    }

    private void requireFair(CaseResult result, Execution solved, String text) {
        BuiltHelper helper = program.orElseThrow();
        if (result.verdict() == Verdict.WA
                && solved.output().isEmpty()
                && !(helper.isMethod() && solved.hint().isEmpty())) {
            throw noVerdict(
                    helper.name() + " printed nothing" + (solved.hint().isEmpty() ? "" : ": " + solved.hint()),
                    text,
                    solved.errors());
        }
        if (result.verdict() == Verdict.JE) {
            String words = result.excerpts().stream()
                    .skip(1)
                    .map(excerpt -> excerpt.label() + ": " + String.join("\n", excerpt.lines()))
                    .collect(joining("\n"));
            throw noVerdict(result.message(), text, words);
        }
    }
}
