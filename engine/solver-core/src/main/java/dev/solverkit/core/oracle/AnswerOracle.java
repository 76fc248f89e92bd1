package dev.solverkit.core.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decides whether the solutions agree on an input, for stress, shrink and harden. Not safe for threads.
 *
 * <ul>
 * <li>The answer is the reference's output. With no reference, it is the output against which the most solutions pass.
 * So a single solution can fail only by a crash, a limit, its checker or its interactor.
 * <li>{@link AnswerChoice} allows for outputs that are each within a tolerance.
 * <li>All programs may run in warm processes. A failure counts only after each program has run from a fresh start,
 * unless the caller only wants a quick filter.
 * </ul>
 */
public final class AnswerOracle implements Closeable {
    public static final String CASE = "counterexample";

    private static final int MAX_SHOWN_OUTPUT = 60;

    private final BuiltSolutions judged;
    private final boolean onlyScreens;
    private final Optional<Runner> reference;
    private final Map<String, Grader> graders = new LinkedHashMap<>();
    private final Path files;
    private List<String> inFocus;
    private boolean sawOutput;
    private Optional<String> hint = Optional.empty();

    /** Takes the runner of this thread's generator, whose JVM the reference may share. */
    public AnswerOracle(BuiltSolutions judged, Optional<Runner> generator, RunPurpose purpose) throws IOException {
        this.judged = judged;
        onlyScreens = purpose.equals(RunPurpose.SCREENING);
        reference = judged.reference().isPresent()
                ? Optional.of(judged.reference().get().openBeside(generator))
                : Optional.empty();
        for (Map.Entry<String, BuiltSolution> solution : judged.solutions().entrySet()) {
            graders.put(solution.getKey(), solution.getValue().newGrader(purpose));
        }
        inFocus = List.copyOf(graders.keySet());
        files = judged.first().problem().scratch().newFolder();
    }

    /** Asks all the solutions, each of which has to keep the limits. Throws a {@link NoVerdictException} if the checker fails. */
    public Decision decide(String text) throws IOException {
        Decision decision = decide(text, inFocus, run -> false);
        return decision.failure()
                .filter(this::suggestsAnIllegalInput)
                .<Decision>map(found -> Decision.NoAnswer.dropped(Decision.noVerdict(
                        found.subject() + " " + found.result().message(), text, "")))
                .orElse(decision);
    }

    /**
     * Decides an input by warm processes alone. That is quick, but counts only once {@link #decide} has
     * confirmed it. Only a single solution with a reference and no interactor can be screened.
     */
    public Decision screen(String text) throws IOException {
        if (reference.isEmpty() || judged.isInteractive() || inFocus.size() > 1) {
            return decide(text);
        }
        String name = inFocus.get(0);
        Content input = contentOf(text);
        Execution solved = reference.get().runUnchecked(input);
        if (solved.failed()) {
            return referenceFailed(solved.message(), text, solved);
        }
        Execution run = grader(name).runUnchecked(input);
        Map<String, Execution> runs = Map.of(name, run);
        AnswerChoice choice = new AnswerChoice(grader(name), input, judged.rule(), files.resolve("midpoint"));
        return conclude(text, runs, Optional.of(solved), choice.best(Optional.of(solved.output()), runs));
    }

    /** Asks some of the solutions. A solution that runs out of time or memory has not contradicted the others. */
    public Decision poll(String text, List<String> names) throws IOException {
        return decide(text, names, Decision::gaveUp);
    }

    /** Returns the crash or the exceeded limit of the solution in focus, if it has one. No reference runs. */
    public Optional<Counterexample> crash(String text) throws IOException {
        if (judged.isInteractive()) {
            return decide(text).failure();
        }
        String name = inFocus.get(inFocus.size() - 1);
        Content input = contentOf(text);
        Execution run = grader(name).run(input);
        return run.failed()
                ? Optional.of(Counterexample.of(
                        text, Optional.empty(), run, grade(name, input, Content.EMPTY, run), name, Optional.empty()))
                : Optional.empty();
    }

    /** From now on runs only the failing solution and its witness, so that shrinking is quick. */
    public void focusOn(Counterexample found) {
        inFocus = Stream.concat(
                        found.answer().flatMap(Counterexample.Answer::witness).stream(), Stream.of(found.subject()))
                .filter(graders::containsKey)
                .toList();
    }

    /** Runs all the solutions on a failure's input again, and adds the answer that a crash did not need. */
    public Counterexample completed(Counterexample found) throws IOException {
        inFocus = List.copyOf(graders.keySet());
        if (reference.isEmpty() && graders.size() > 1) {
            return decide(found.input()).failure().orElse(found);
        }
        return found.hasAnswer() ? found : found.withAnswer(answer(found.input()));
    }

    /** Returns the reference's output, or the answer on which several solutions agree. */
    public Optional<String> answer(String text) throws IOException {
        Content answer = Content.EMPTY;
        if (reference.isPresent()) {
            Execution solved = reference.get().run(contentOf(text));
            answer = solved.failed() ? answer : solved.output();
        } else if (graders.size() > 1 && decide(text) instanceof Decision.Agreed agreed) {
            answer = agreed.answer();
        }
        return answer.isEmpty() ? Optional.empty() : Optional.of(InputText.decode(answer.readAll()));
    }

    public boolean sawOutput() {
        return sawOutput;
    }

    /** Returns why the outputs were empty, if that is known. */
    public Optional<String> hint() {
        return hint;
    }

    @Override
    public void close() throws IOException {
        Workers.closeAll(Stream.<Closeable>concat(graders.values().stream(), reference.stream())
                .toList());
    }

    private Decision decide(String text, List<String> names, Predicate<Execution> isExcused) throws IOException {
        Content input = contentOf(text);
        Optional<Execution> solved = Optional.empty();
        if (reference.isPresent()) {
            // A plugin that is too slow would be no faster from a fresh start.
            solved = Optional.of(noted(reference
                    .get()
                    .attempt(
                            input,
                            run -> run.verdict() == Verdict.TLE
                                    || (!run.failed() && !run.output().isEmpty()))));
            if (solved.get().failed()) {
                return referenceFailed(solved.get().message(), text, solved.get());
            }
        }
        Optional<Content> answer = solved.map(Execution::output)
                .or(() -> Optional.of(Content.EMPTY).filter(any -> judged.isInteractive()));
        Map<String, Execution> runs = new LinkedHashMap<>();
        Map<String, CaseResult> objections = new LinkedHashMap<>();
        for (String name : names) {
            Grader.Graded graded = answer.isPresent()
                    ? grader(name).runAndGrade(CASE, input, answer.get(), judged.rule())
                    : runAlone(name, input);
            runs.put(name, noted(graded.execution()));
            if (graded.result().verdict() == Verdict.AC
                    && !isBetterThan(answer, graded.execution().output(), name, input)) {
                answer = answer.or(() -> Optional.of(graded.execution().output()));
            } else if (!isExcused.test(graded.execution())) {
                objections.put(name, graded.result());
            }
        }
        if (runs.values().stream().allMatch(isExcused)) {
            return new Decision.NoAnswer(runs, Decision.noVerdict("no solution has finished", text, ""), true);
        } else if (objections.isEmpty()) {
            return new Decision.Agreed(runs, answer.orElseThrow(), false);
        }
        return settle(text, input, solved, runs, objections, isExcused);
    }

    /**
     * Decides an input on which some solutions have not passed. First repeats in real processes the runs that may have
     * been warm.
     */
    private Decision settle(
            String text,
            Content input,
            Optional<Execution> solved,
            Map<String, Execution> runs,
            Map<String, CaseResult> objections,
            Predicate<Execution> isExcused)
            throws IOException {
        Optional<Execution> real =
                reference.isPresent() ? Optional.of(reference.get().confirm(solved.orElseThrow())) : solved;
        if (real.filter(Execution::failed).isPresent()) {
            return referenceFailed(real.get().message(), text, real.get());
        } else if (judged.isInteractive()) {
            String name = objections.keySet().iterator().next();
            Content given = real.map(Execution::output).orElse(Content.EMPTY);
            CaseResult result = real.equals(solved)
                    ? requireNonNull(objections.get(name))
                    : grader(name)
                            .runAndGrade(CASE, input, given, judged.rule())
                            .result();
            return conclude(
                    text,
                    runs,
                    real,
                    new AnswerChoice.Candidate(Optional.empty(), given, Map.of(name, result), Set.of()));
        }
        List<String> names = List.copyOf(runs.keySet());
        for (String name : names) {
            // A solution that has failed against the reference has done so in a real process.
            if (!onlyScreens && !(reference.isPresent() && objections.containsKey(name))) {
                runs.put(name, grader(name).run(input));
            }
        }
        Map<String, Execution> finished = new LinkedHashMap<>(runs);
        finished.values().removeIf(isExcused);
        AnswerChoice choice = new AnswerChoice(grader(names.get(0)), input, judged.rule(), files.resolve("midpoint"));
        return conclude(text, runs, real, choice.best(real.map(Execution::output), finished));
    }

    /** Tells whether another solution's output, which stands in for the answer, would fail if this output were the answer. */
    private boolean isBetterThan(Optional<Content> answer, Content output, String name, Content input)
            throws IOException {
        return answer.isPresent()
                && reference.isEmpty()
                && judged.hasChecker()
                && !judged.isInteractive()
                && AnswerChoice.haveDifferentNumbers(List.of(answer.get(), output))
                && !grader(name).accepts(input, /* output= */ answer.get(), /* answer= */ output, judged.rule());
    }

    private Grader.Graded runAlone(String name, Content input) throws IOException {
        Execution run = grader(name).attempt(input);
        return new Grader.Graded(
                run,
                judged.onlyRuns() && !run.failed()
                        ? CaseResult.notRun(CASE, Verdict.AC, "")
                        : grade(name, input, run.output(), run));
    }

    private Decision conclude(
            String text, Map<String, Execution> runs, Optional<Execution> solved, AnswerChoice.Candidate best)
            throws IOException {
        if (best.worstSolution().isEmpty()) {
            return new Decision.Agreed(runs, best.answer(), best.isMidpoint());
        }
        String worstSolution = best.worstSolution().get();
        CaseResult result = requireNonNull(best.results().get(worstSolution));
        Optional<Execution> silent = solved.filter(run -> run.output().isEmpty()
                && !(judged.reference().orElseThrow().isMethod() && run.hint().isEmpty()));
        if (result.verdict() == Verdict.WA && silent.isPresent()) {
            return referenceFailed(
                    "printed nothing"
                            + silent.get().hint().map(why -> ": " + why).orElse(""),
                    text,
                    silent.get());
        }
        boolean isVote = solved.isEmpty() && !judged.isInteractive();
        if (result.verdict() == Verdict.JE) {
            throw Decision.noVerdict(
                    result.message() + (isVote ? ". With no reference, it got a solution's output as the answer" : ""),
                    text,
                    result.excerpts().stream()
                            .filter(excerpt -> !excerpt.label().equals(Excerpt.INPUT))
                            .map(excerpt -> excerpt.label() + ": "
                                    + String.join(
                                            "\n" + " ".repeat(excerpt.label().length() + 2), excerpt.lines()))
                            .collect(joining("\n")));
        }
        Optional<String> witness = best.witness().filter(name -> best.verdictOf(name) == Verdict.AC);
        Optional<Content> answer = Optional.of(best.answer()).filter(any -> !isVote || witness.isPresent());
        List<Excerpt> excerpts = new ArrayList<>(result.excerpts());
        if (answer.isEmpty() && result.verdict() == Verdict.WA) {
            // The "expected" excerpt would only repeat the solution's own output.
            excerpts.removeIf(excerpt -> excerpt.label().equals(Excerpt.EXPECTED));
        }
        if (isVote && runs.size() > 1) {
            excerpts.add(outputsOf(runs));
        }
        return new Decision.Differs(
                runs,
                Counterexample.of(
                        text,
                        answer,
                        requireNonNull(runs.get(worstSolution)),
                        result.withExcerpts(excerpts),
                        worstSolution,
                        witness));
    }

    private static Excerpt outputsOf(Map<String, Execution> runs) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Execution> run : runs.entrySet()) {
            Execution ended = run.getValue();
            lines.add(run.getKey() + ": "
                    + (ended.failed()
                            ? ended.verdict() + ", " + ended.message()
                            : Text.clip(ended.output().text().strip(), MAX_SHOWN_OUTPUT)));
        }
        return new Excerpt("outputs", lines);
    }

    /** Tells whether a solver has refused to read the input, or none of several solutions can answer it. */
    private boolean suggestsAnIllegalInput(Counterexample found) {
        return judged.mayBeIllegal() && (found.failure().isRefusal() || (inFocus.size() > 1 && !found.hasAnswer()));
    }

    private Decision referenceFailed(String how, String text, Execution solved) {
        return Decision.NoAnswer.from(judged.reference().orElseThrow().name(), how, text, solved);
    }

    private Execution noted(Execution run) {
        sawOutput |= judged.isInteractive() || !run.output().isEmpty();
        hint = hint.or(run::hint);
        return run;
    }

    private CaseResult grade(String name, Content input, Content answer, Execution run) throws IOException {
        return grader(name).grade(CASE, input, answer, run, judged.rule());
    }

    private Content contentOf(String text) throws IOException {
        return Spool.of(InputText.encode(text), files.resolve("input"));
    }

    private Grader grader(String name) {
        return requireNonNull(graders.get(name));
    }
}
