package dev.solverkit.core.stress;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.TestCase;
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
    private final Lineup lineup;

    public Prover(SearchedProblem searched) {
        this.searched = searched;
        lineup = searched.lineup;
    }

    /**
     * Shrinks an input on which a program is wrong, and has real processes confirm it: the validators accept it, all the solutions agree on it, and
     * the program crashes or gives a wrong answer. Returns none if they do not.
     *
     * @param witness the solution that gives the answers meanwhile
     * @param patience how long to shrink
     */
    public Optional<Counterexample> prove(
            String name, BuiltSolution wrong, BuiltSolution witness, Answered first, Duration patience)
            throws IOException {
        BuiltHelper reference = searched.problem
                .helper(
                        "reference",
                        new Unusable(name, ""),
                        witness.build(),
                        lineup.conditions().rules().io().orElse(FileIo.STANDARD))
                .within(wrong.conditions().limits().timeMillis());
        Lineup pair = lineup.with(Map.of(name, wrong), Optional.of(reference).filter(any -> !lineup.isInteractive()));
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
    public Answered kept(String input, String answer) throws IOException {
        return new Answered(searched.undrawn(input), searched.book.contentOf(input), searched.book.contentOf(answer));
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
                new LinkedHashMap<>(lineup.asEquals().solutions());
        lineup.solutions()
                .forEach((name, solution) -> unhurried.put(
                        name,
                        solution.within(Limits.HELPER.timeMillis()
                                + solution.conditions().limits().timeMillis())));
        List<String> asked = unhurried.keySet().stream()
                .filter(name -> lineup.solutions().containsKey(name) || searched.book.admits(name, text))
                .toList();
        try (Validator validator =
                        new Validator(validators, searched.problem.scratch().newFolder());
                AnswerOracle oracle = new AnswerOracle(
                        lineup.with(unhurried, Optional.empty()), Optional.empty(), RunPurpose.suite(1))) {
            return validator.confirms(text)
                            && oracle.poll(text, asked) instanceof Decision.Agreed agreed
                            && lineup.solutions().keySet().stream()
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
        for (Answerbook.Objection objection : searched.book.objections()) {
            Optional<Counterexample> dispute = Optional.empty();
            if (!objection.gaveUp()) {
                dispute = seen.add(objection.made().input())
                        ? shrink(lineup, objection.made(), isOver.getAsBoolean() ? Duration.ZERO : patience)
                        : dispute;
            } else if (lineup.solutions().containsKey(objection.solution())
                    && (found.isEmpty() || !isOver.getAsBoolean())) {
                dispute = overrun(objection);
            }
            dispute.ifPresent(failure -> found.putIfAbsent(failure.subject(), failure));
        }
        return List.copyOf(found.values());
    }

    private Optional<Counterexample> overrun(Answerbook.Objection objection) throws IOException {
        String text = objection.made().input();
        Lineup alone = new Lineup(
                Map.of(objection.solution(), requireNonNull(lineup.solutions().get(objection.solution()))),
                Optional.empty(),
                lineup.rule(),
                Optional.empty(),
                false,
                true);
        try (AnswerOracle oracle = new AnswerOracle(alone, Optional.empty(), RunPurpose.suite(1));
                Validator validator = newValidator()) {
            Optional<Counterexample> found = validator.confirms(text)
                    ? oracle.crash(text).filter(any -> !any.failure().isRefusal())
                    : Optional.empty();
            return found.isEmpty()
                    ? found
                    : Optional.of(searched.provision
                            .standing()
                            .mark(
                                    found.get().answered(answer(text).orElse("")),
                                    Reduction.End.NOT_TRIED,
                                    validator.exists()));
        }
    }

    private Optional<Counterexample> shrink(Lineup tried, Generated first, Duration patience) throws IOException {
        try (Feed feed = searched.feed(searched.group, searched.provision, 1);
                AnswerOracle oracle = new AnswerOracle(tried, Optional.empty(), RunPurpose.SEARCH)) {
            Feed.Station station = feed.station(0);
            Optional<Counterexample> failure = station.validator().confirms(first.input())
                    ? oracle.decide(first.input()).failure()
                    : Optional.empty();
            Shrinking shrinking = new Shrinking(tried, oracle, station.validator(), searched.provision.standing());
            shrinking.stopAfter(patience);
            return failure.isEmpty()
                    ? failure
                    : shrinking.run(
                            failure,
                            new HashSet<>(),
                            search -> shrinking.byDrawsAndText(search, station.maker(), first, List.of()),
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
        Answered test = kept(text, answer.get());
        try (Grader grader = wrong.newGrader(RunPurpose.suite(1))) {
            Grader.Graded graded = searched.grade(grader, test);
            Counterexample found =
                    Counterexample.of(text, Optional.of(test.answer()), graded.execution(), graded.result(), name, "");
            return isWrong(graded.result().verdict())
                    ? Optional.of(searched.provision
                            .standing()
                            .mark(found, end, !searched.group.validators().isEmpty()))
                    : Optional.empty();
        }
    }

    private Validator newValidator() throws IOException {
        return new Validator(
                searched.group.validators(), searched.problem.scratch().newFolder());
    }
}
