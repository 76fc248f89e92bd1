package dev.solverkit.harden.proof;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.search.FailureShrinker;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.validation.BuiltValidator;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Unusable;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Proves a program wrong on an input on which the problem's solutions agree, and finds the inputs on which those
 * solutions fail or disagree. Every result is confirmed in real processes. Thread-safe.
 */
public final class Prover {

    private final SearchedProblem searched;
    private final BuiltSolutions judged;

    public Prover(SearchedProblem searched) {
        this.searched = searched;
        judged = searched.judged;
    }

    /**
     * Shrinks an input on which a program is wrong, and confirms the result: the validators accept it, all the
     * solutions agree on it, and the program crashes or gives a wrong answer. Returns none if that does not hold.
     *
     * @param original the solution that gives the answers during the shrinking
     * @param shrinkTime how long to shrink
     */
    public Optional<Counterexample> prove(
            String name, BuiltSolution wrong, BuiltSolution original, AnsweredInput first, Duration shrinkTime)
            throws IOException {
        BuiltHelper reference = searched.problem
                .helper(
                        "reference",
                        new Unusable(name, ""),
                        original.build(),
                        judged.conditions().rules().io().orElse(FileIo.STANDARD))
                .within(wrong.conditions().limits().timeMillis());
        BuiltSolutions pair =
                judged.with(Map.of(name, wrong), Optional.of(reference).filter(any -> !judged.isInteractive()));
        Optional<Counterexample> smallest = shrink(pair, first.made(), shrinkTime);
        if (smallest.isEmpty()) {
            // The shrinker rejects an input whose answer is empty.
            return confirm(name, wrong, first.text());
        }
        Optional<Counterexample> proof =
                confirm(name, wrong, smallest.get().input(), smallest.get().shrinking());
        return proof.isPresent() || smallest.get().input().equals(first.text())
                ? proof
                : confirm(name, wrong, first.text(), Reduction.End.NOT_TRIED);
    }

    /** Wraps an input and its answer so that programs can be run on them. */
    public AnsweredInput withAnswer(String input, String answer) throws IOException {
        return new AnsweredInput(
                searched.withoutDraws(input), searched.poll.contentOf(input), searched.poll.contentOf(answer));
    }

    /** Tells whether a verdict proves a program wrong. A timeout depends on the machine, and so proves nothing. */
    public static boolean isWrong(Verdict verdict) {
        return verdict == Verdict.WA || verdict == Verdict.RTE;
    }

    /** Confirms that a program is wrong on an input, without shrinking it. */
    public Optional<Counterexample> confirm(String name, BuiltSolution wrong, String text) throws IOException {
        return confirm(name, wrong, text, Reduction.End.NOT_TRIED);
    }

    /**
     * Returns the answer to an input, if it is legal and all the solutions agree on it in real processes. Only the
     * reference may exceed a limit.
     */
    private Optional<String> answer(String text) throws IOException {
        return answer(text, searched.group.validators());
    }

    /** Returns the agreed answer to an input that must be legal in the group of the given case. */
    public Optional<String> answer(String text, TestCase like) throws IOException {
        return answer(
                text,
                searched.group.validators().stream()
                        .map(validator -> validator.of(like))
                        .toList());
    }

    private Optional<String> answer(String text, List<BuiltValidator> validators) throws IOException {
        Map<String, BuiltSolution> unhurried =
                new LinkedHashMap<>(judged.withReferenceAsSolution().solutions());
        judged.solutions()
                .forEach((name, solution) -> unhurried.put(
                        name,
                        solution.within(Limits.HELPER.timeMillis()
                                + solution.conditions().limits().timeMillis())));
        List<String> asked = unhurried.keySet().stream()
                .filter(name -> judged.solutions().containsKey(name) || searched.poll.admits(name, text))
                .toList();
        try (InputValidators validator = new InputValidators(
                        validators, searched.problem.scratch().newFolder());
                AnswerOracle oracle = new AnswerOracle(
                        judged.with(unhurried, Optional.empty()), Optional.empty(), RunPurpose.suite(1))) {
            return validator.confirms(text)
                            && oracle.poll(text, asked) instanceof Decision.Agreed agreed
                            && judged.solutions().keySet().stream()
                                    .noneMatch(
                                            name -> requireNonNull(agreed.runs().get(name))
                                                    .failed())
                    ? Optional.of(InputText.decode(agreed.answer().readAll()))
                    : Optional.empty();
        } catch (NoVerdictException e) {
            // A checker that cannot judge this input has shown nothing.
            return Optional.empty();
        }
    }

    /**
     * Returns at most one shrunk failure for each of the problem's own solutions, from the inputs so far. Once the time
     * is over, it stops shrinking, and confirms a timeout only if it has found nothing else.
     */
    public List<Counterexample> disputes(Duration shrinkTime, BooleanSupplier isOver) throws IOException {
        Map<String, Counterexample> found = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (SolutionPoll.Objection objection : searched.poll.objections()) {
            Optional<Counterexample> dispute = Optional.empty();
            if (!objection.gaveUp()) {
                dispute = seen.add(objection.made().input())
                        ? shrink(judged, objection.made(), isOver.getAsBoolean() ? Duration.ZERO : shrinkTime)
                        : dispute;
            } else if (judged.solutions().containsKey(objection.solution())
                    && (found.isEmpty() || !isOver.getAsBoolean())) {
                dispute = overrun(objection);
            }
            dispute.ifPresent(failure -> found.putIfAbsent(failure.subject(), failure));
        }
        return List.copyOf(found.values());
    }

    private Optional<Counterexample> overrun(SolutionPoll.Objection objection) throws IOException {
        String text = objection.made().input();
        BuiltSolutions alone = new BuiltSolutions(
                Map.of(objection.solution(), requireNonNull(judged.solutions().get(objection.solution()))),
                Optional.empty(),
                judged.rule(),
                Optional.empty(),
                false,
                true);
        try (AnswerOracle oracle = new AnswerOracle(alone, Optional.empty(), RunPurpose.suite(1));
                InputValidators validator = searched.group.openValidators(searched.problem.scratch())) {
            Optional<Counterexample> found = validator.confirms(text)
                    ? oracle.crash(text).filter(any -> !any.failure().isRefusal())
                    : Optional.empty();
            return found.isEmpty()
                    ? found
                    : Optional.of(found.get()
                            .withAnswer(answer(text).filter(answer -> !answer.isEmpty()))
                            .with(new Counterexample.Conclusion(
                                    Reduction.End.NOT_TRIED,
                                    searched.source.legality().of(text))));
        }
    }

    private Optional<Counterexample> shrink(BuiltSolutions tried, Generated first, Duration shrinkTime)
            throws IOException {
        try (InputBatches batches = searched.batches(searched.group, searched.source, 1);
                AnswerOracle oracle = new AnswerOracle(tried, Optional.empty(), RunPurpose.SEARCH)) {
            InputBatches.Worker worker = batches.worker(0);
            Optional<Counterexample> failure = worker.validator().confirms(first.input())
                    ? oracle.decide(first.input()).failure()
                    : Optional.empty();
            FailureShrinker shrinking =
                    new FailureShrinker(tried, oracle, worker.validator(), searched.source.legality());
            shrinking.stopAfter(shrinkTime);
            return failure.isEmpty()
                    ? failure
                    : shrinking.run(
                            failure,
                            Set.of(),
                            search -> shrinking.byDrawsAndText(search, worker.maker(), first, List.of()),
                            smallest -> {});
        } catch (NoVerdictException e) {
            // A checker that cannot judge this input has shown nothing.
            return Optional.empty();
        }
    }

    private Optional<Counterexample> confirm(String name, BuiltSolution wrong, String text, Reduction.End end)
            throws IOException {
        Optional<String> answer = answer(text);
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        AnsweredInput test = withAnswer(text, answer.get());
        try (Grader grader = wrong.newGrader(RunPurpose.suite(1))) {
            Grader.Graded graded = searched.grade(grader, test);
            Counterexample found = Counterexample.of(
                    text, Optional.of(test.answer()), graded.execution(), graded.result(), name, Optional.empty());
            return isWrong(graded.result().verdict())
                    ? Optional.of(found.with(new Counterexample.Conclusion(
                            end, searched.source.legality().of(text))))
                    : Optional.empty();
        }
    }
}
