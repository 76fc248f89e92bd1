package dev.solverkit.core.stress;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tries the solutions on inputs: against the reference, or else against each other. For one thread.
 *
 * <p>All may run warm. A failure is believed only after each has run from a fresh start, so that neither a static field of
 * the reference nor a warm process can frame a solution.
 */
final class Trial implements Closeable {
    static final String CASE = "counterexample";

    private final Lineup lineup;
    private final Optional<Runner> reference;
    private final Map<String, Grader> all = new LinkedHashMap<>();
    private final Path spare;
    private Map<String, Grader> graders = all;
    private boolean sawOutput;
    private String hint = "";

    /** Takes the runner of this thread's generator, whose JVM the reference may share. */
    Trial(Lineup lineup, Optional<Runner> generator, Purpose purpose) throws IOException {
        this.lineup = lineup;
        reference = lineup.reference().isPresent()
                ? Optional.of(lineup.reference().get().openBeside(generator))
                : Optional.empty();
        for (Map.Entry<String, BuiltSolution> solution : lineup.solutions().entrySet()) {
            all.put(solution.getKey(), solution.getValue().newGrader(purpose));
        }
        spare = lineup.first().problem().scratch().newFolder().resolve("input");
    }

    /** Throws a {@link NoVerdictException} if the checker fails. */
    Tried attempt(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        Tried tried;
        if (reference.isPresent()) {
            // A plugin that is too slow would be no faster from a fresh start.
            Execution solved = reference
                    .get()
                    .attempt(
                            input,
                            run -> run.verdict() == Verdict.TLE
                                    || (!run.failed() && !run.output().isEmpty()));
            tried = solved.failed() ? unanswered(solved.message(), text, solved) : Tried.passed("", Usage.NONE);
            for (Iterator<String> names = graders.keySet().iterator(); names.hasNext() && tried.hasPassed(); ) {
                tried = against(solved, names.next(), input, text).orSlower(tried);
            }
        } else {
            Vote vote = new Vote(graders, lineup, input, text);
            tried = vote.hold();
            sawOutput |= vote.sawOutput();
        }
        Optional<Counterexample> excused = tried.failure().filter(this::suggestsAnIllegalInput);
        return excused.isPresent()
                ? Tried.dropped(Tried.noVerdict(
                        tried.subject() + " " + excused.get().result().message(), text, ""))
                : tried;
    }

    /** Returns how the last of the solutions fails to finish, if it does. That takes no reference. */
    Optional<Counterexample> crash(String text) throws IOException {
        if (lineup.isInteractive()) {
            return attempt(text).failure();
        }
        String name = List.copyOf(graders.keySet()).get(graders.size() - 1);
        Content input = Spool.of(InputText.encode(text), spare);
        Execution execution = grader(name).run(input);
        return execution.failed()
                ? Optional.of(Counterexample.of(
                        text,
                        Optional.empty(),
                        execution,
                        grader(name).grade(CASE, input, Content.EMPTY, execution, lineup.rule()),
                        name,
                        ""))
                : Optional.empty();
    }

    /** Leaves out all solutions but the one that fails and its witness, so that shrinking is quick. */
    void focusOn(Counterexample found) {
        graders = new LinkedHashMap<>();
        Stream.of(found.witness(), found.subject())
                .filter(all::containsKey)
                .forEach(name -> graders.put(name, grader(name)));
    }

    /** Returns a failure with what all solutions make of its input, and with the answer that a crash has not needed. */
    Counterexample completed(Counterexample found) throws IOException {
        graders = all;
        if (reference.isEmpty() && all.size() > 1) {
            return attempt(found.input()).failure().orElse(found);
        }
        return found.hasAnswer() ? found : found.answered(answer(found.input()));
    }

    /** Returns the answer of the reference, or of the first of several solutions. It is empty if there is none. */
    String answer(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        if (reference.isEmpty() && (all.size() == 1 || lineup.isInteractive())) {
            return "";
        }
        Execution solved = reference.isPresent()
                ? reference.get().run(input)
                : all.values().iterator().next().run(input);
        return solved.failed() ? "" : InputText.decode(solved.output().readAll());
    }

    /** Tells whether the first solution passes a test with the answer that comes with it. */
    boolean passes(TestCase test) throws IOException {
        return all.values().iterator().next().grade(test).verdict() == Verdict.AC;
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
        Jobs.closeAll(Stream.<Closeable>concat(all.values().stream(), reference.stream())
                .toList());
    }

    private Tried against(Execution attempted, String name, Content input, String text) throws IOException {
        Execution solved = attempted;
        Grader.Graded graded = grader(name).runAndGrade(CASE, input, solved.output(), lineup.rule());
        Execution execution = graded.execution();
        CaseResult result = graded.result();
        sawOutput |= !execution.output().isEmpty() || !solved.output().isEmpty();
        hint = hint.isEmpty() ? (solved.hint().isEmpty() ? execution : solved).hint() : hint;
        if (result.verdict() != Verdict.AC) {
            solved = reference.orElseThrow().confirm(attempted);
            if (solved.failed()) {
                return unanswered(solved.message(), text, solved);
            } else if (!solved.equals(attempted)) {
                result = lineup.isInteractive()
                        ? grader(name)
                                .runAndGrade(CASE, input, solved.output(), lineup.rule())
                                .result()
                        : grader(name).grade(CASE, input, solved.output(), execution, lineup.rule());
            }
        }
        boolean isMeant =
                lineup.reference().orElseThrow().isMethod() && solved.hint().isEmpty();
        if (result.verdict() == Verdict.WA && solved.output().isEmpty() && !isMeant) {
            return unanswered("printed nothing" + (solved.hint().isEmpty() ? "" : ": " + solved.hint()), text, solved);
        } else if (result.verdict() == Verdict.JE) {
            throw Tried.noVerdict(result, text);
        }
        return result.verdict() == Verdict.AC
                ? Tried.passed(name, execution.usage())
                : Tried.failed(Counterexample.of(text, Optional.of(solved.output()), execution, result, name, ""));
    }

    /** A solver refuses to read it, or none of several solutions can answer it. */
    private boolean suggestsAnIllegalInput(Counterexample found) {
        return lineup.mayBeIllegal() && (found.failure().isRefusal() || (graders.size() > 1 && !found.hasAnswer()));
    }

    private Tried unanswered(String how, String text, Execution solved) {
        return Tried.unanswered(lineup.reference().orElseThrow().name(), how, text, solved);
    }

    private Grader grader(String name) {
        return requireNonNull(all.get(name));
    }
}
