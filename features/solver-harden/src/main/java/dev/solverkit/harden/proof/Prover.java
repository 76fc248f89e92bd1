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

/** Proves programs wrong on inputs on which a problem's solutions agree, and shows where those do not. Safe for threads. */
public final class Prover {

    private final SearchedProblem searched;
    private final BuiltSolutions judged;

    public Prover(SearchedProblem searched) {
        this.searched = searched;
        judged = searched.judged;
    }

    /**
     * Shrinks an input on which a program is wrong, and has real processes confirm it: the validators accept it, all the solutions agree on it, and
     * the program crashes or gives a wrong answer. Returns none if they do not.
     *
     * @param witness the solution that gives the answers meanwhile
     * @param patience how long to shrink
     */
    public Optional<Counterexample> prove(
            String name, BuiltSolution wrong, BuiltSolution witness, AnsweredInput first, Duration patience)
            throws IOException {
        BuiltHelper reference = searched.problem
                .helper(
                        "reference",
                        new Unusable(name, ""),
                        witness.build(),
                        judged.conditions().rules().io().orElse(FileIo.STANDARD))
                .within(wrong.conditions().limits().timeMillis());
        BuiltSolutions pair =
                judged.with(Map.of(name, wrong), Optional.of(reference).filter(any -> !judged.isInteractive()));
        Optional<Counterexample> smallest = shrink(pair, first.made(), patience);
        if (smallest.isEmpty()) {
            // Shrinking takes no input whose answer is empty.
            return confirm(name, wrong, first.text());
        }
        Optional<Counterexample> proof =
                confirm(name, wrong, smallest.get().input(), smallest.get().shrinking());
        return proof.isPresent() || smallest.get().input().equals(first.text())
                ? proof
                : confirm(name, wrong, first.text(), Reduction.End.NOT_TRIED);
    }

    /** Returns an input and its answer as programs can be run on them. */
    public AnsweredInput kept(String input, String answer) throws IOException {
        return new AnsweredInput(
                searched.withoutDraws(input), searched.poll.contentOf(input), searched.poll.contentOf(answer));
    }

    /** A timeout depends on the machine, and so proves nothing. */
    public static boolean isWrong(Verdict verdict) {
        return verdict == Verdict.WA || verdict == Verdict.RTE;
    }

    /** Does only the confirming. */
    public Optional<Counterexample> confirm(String name, BuiltSolution wrong, String text) throws IOException {
        return confirm(name, wrong, text, Reduction.End.NOT_TRIED);
    }

    /** Returns the answer to an input, if real processes find it legal and all the solutions agree on it. The reference may give up. */
    private Optional<String> answer(String text) throws IOException {
        return answer(text, searched.group.validators());
    }

    /** The same, for an input that is to join the group of a case. */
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

    /** Returns how the solutions themselves have failed on the inputs so far, shrunk for some time each, and at most once for each. When the time is over, it only confirms those that are quick to. */
    public List<Counterexample> disputes(Duration patience, BooleanSupplier isOver) throws IOException {
        Map<String, Counterexample> found = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (SolutionPoll.Objection objection : searched.poll.objections()) {
            Optional<Counterexample> dispute = Optional.empty();
            if (!objection.gaveUp()) {
                dispute = seen.add(objection.made().input())
                        ? shrink(judged, objection.made(), isOver.getAsBoolean() ? Duration.ZERO : patience)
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
                            .with(searched.source.legality().conclusion(Reduction.End.NOT_TRIED, validator.exists())));
        }
    }

    private Optional<Counterexample> shrink(BuiltSolutions tried, Generated first, Duration patience)
            throws IOException {
        try (InputBatches batches = searched.batches(searched.group, searched.source, 1);
                AnswerOracle oracle = new AnswerOracle(tried, Optional.empty(), RunPurpose.SEARCH)) {
            InputBatches.Worker worker = batches.worker(0);
            Optional<Counterexample> failure = worker.validator().confirms(first.input())
                    ? oracle.decide(first.input()).failure()
                    : Optional.empty();
            FailureShrinker shrinking =
                    new FailureShrinker(tried, oracle, worker.validator(), searched.source.legality());
            shrinking.stopAfter(patience);
            return failure.isEmpty()
                    ? failure
                    : shrinking.run(
                            failure,
                            new HashSet<>(),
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
        AnsweredInput test = kept(text, answer.get());
        try (Grader grader = wrong.newGrader(RunPurpose.suite(1))) {
            Grader.Graded graded = searched.grade(grader, test);
            Counterexample found = Counterexample.of(
                    text, Optional.of(test.answer()), graded.execution(), graded.result(), name, Optional.empty());
            return isWrong(graded.result().verdict())
                    ? Optional.of(found.with(searched.source.legality().conclusion(end, searched.group.hasValidator())))
                    : Optional.empty();
        }
    }
}
