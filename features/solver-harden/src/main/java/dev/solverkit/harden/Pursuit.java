package dev.solverkit.harden;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Decides what becomes of each mutant. Cheap tests kill most. Costly ones are run only on a mutant that an input seems to break, or when there is
 * time left, since most survivors are the same program as their original. Safe for threads.
 */
final class Pursuit {

    private static final int MAX_OVERRUNS = 3;

    private final SearchedProblem problem;
    private final Prover prover;
    private final Tests tests;
    private final Rebuilder rebuilder;
    private final Findings findings;
    private final Deadline deadline;
    private final Duration patience;
    private final Deadline lastCall;
    private final ProofCheck check;
    private final Map<Mutant, Proving> later = new ConcurrentHashMap<>();

    /** Takes how long to shrink one input. A proof that is under way at the deadline gets twice that more. */
    Pursuit(
            SearchedProblem problem,
            Prover prover,
            Tests tests,
            Rebuilder rebuilder,
            Findings findings,
            Deadline deadline,
            Duration patience) {
        this.problem = problem;
        this.prover = prover;
        this.tests = tests;
        this.rebuilder = rebuilder;
        this.findings = findings;
        this.deadline = deadline;
        this.patience = patience;
        check = new ProofCheck(problem, rebuilder, findings);
        lastCall = deadline.plus(patience.multipliedBy(2));
    }

    /** Runs it on the cheap tests, and then on some small inputs. */
    void start(Mutant mutant, List<AnsweredInput> inputs) throws IOException {
        if (deadline.isOver()) {
            return;
        }
        findings.add(mutant);
        Optional<AnsweredInput> breaking = Optional.empty();
        try (Grader grader = sifter(mutant, true)) {
            if (survives(mutant, tests.firstFailure(grader, mutant.coverage.testsFor(mutant.change, true), lastCall))) {
                mutant.fate = mutant.coverage.testsFor(mutant.change, false).isEmpty()
                        ? Mutant.Fate.SURVIVED
                        : Mutant.Fate.OPEN;
                breaking = !isOpen(mutant)
                        ? breaking
                        : firstBreaking(
                                grader,
                                Stream.concat(mutant.coverage.inputFor(mutant.change).stream(), inputs.stream())
                                        .toList());
            }
        }
        settle(mutant, breaking, true);
    }

    /** Tries further inputs. */
    void search(Mutant mutant, List<AnsweredInput> inputs, boolean areSmall) throws IOException {
        if (isOpen(mutant)) {
            settle(mutant, firstBreaking(mutant, inputs, areSmall), areSmall);
        }
    }

    /** Proves one that was left for later. */
    void catchUp(Mutant mutant) throws IOException {
        Proving proving = later.remove(mutant);
        if (proving != null && !deadline.isOver() && !hasGap(mutant)) {
            prove(mutant, proving);
        }
    }

    /** Runs the costly tests, so that it is known whether they kill it. */
    void finish(Mutant mutant) throws IOException {
        if (mutant.fate == Mutant.Fate.OPEN && !deadline.isOver() && passesCostly(mutant)) {
            mutant.fate = Mutant.Fate.SURVIVED;
        }
    }

    /** One that a known gap's input breaks too is left for later, since the same test would close both. */
    private void settle(Mutant mutant, Optional<AnsweredInput> breaking, boolean isSmall) throws IOException {
        if (breaking.isPresent()) {
            mutant.isSettled = true;
            Optional<AnsweredInput> shared = firstBreaking(mutant, knownProofs(), false);
            Proving anew = alone -> prover.prove(
                    mutant.original.name(), mutant.hurried(alone, isSmall), mutant.witness, breaking.get(), patience);
            if (shared.isEmpty()) {
                prove(mutant, anew);
            } else {
                later.put(mutant, alone -> {
                    Optional<Counterexample> proof = prover.confirm(
                            mutant.original.name(), alone, shared.get().text());
                    return proof.isPresent() ? proof : anew.on(alone);
                });
            }
        }
        findings.progress();
    }

    private interface Proving {
        Optional<Counterexample> on(BuiltSolution alone) throws IOException;
    }

    /** Only the changed source counts from here on, built alone and run in real processes. */
    private void prove(Mutant mutant, Proving proving) throws IOException {
        if (!mutant.isAlone && !passesCostly(mutant)) {
            return;
        }
        String text = mutant.change.applyTo(mutant.original.code());
        BuiltSolution alone =
                mutant.isAlone ? mutant.quick : mutant.witness.with(rebuilder.solution(mutant.original, text));
        if (alone.buildFailure().isPresent()
                || !survives(mutant, tests.firstFailure(mutant.hurried(alone, false), lastCall))) {
            return;
        }
        mutant.fate = Mutant.Fate.SURVIVED;
        Optional<Counterexample> proof = proving.on(alone);
        if (proof.isPresent() && check.isTheChangesFault(mutant, proof.get())) {
            Optional<String> undefined = mutant.original.code().syntax().hasPreprocessor()
                    ? check.undefinedBehaviour(mutant, proof.get())
                    : Optional.empty();
            String place = mutant.original.name() + ":" + mutant.change.line() + ": ";
            Gap gap = Gap.of(
                    Gap.Kind.MUTANT,
                    mutant.original.name(),
                    mutant.change.line(),
                    mutant.change.words(),
                    place + mutant.change.words() + " passes " + tests.words() + ", but "
                            + undefined.orElse(proof.get().result().verdict() == Verdict.WA ? "is wrong" : "crashes"),
                    proof.get(),
                    problem);
            if (undefined.isPresent()) {
                findings.addUndefined(gap);
            } else {
                findings.add(gap, test -> isWrongOn(mutant.hurried(alone, false), test));
            }
        }
    }

    private Optional<AnsweredInput> firstBreaking(Mutant mutant, List<AnsweredInput> inputs, boolean areSmall)
            throws IOException {
        try (Grader grader = sifter(mutant, areSmall)) {
            return firstBreaking(grader, inputs);
        }
    }

    private Optional<AnsweredInput> firstBreaking(Grader grader, List<AnsweredInput> inputs) throws IOException {
        int overruns = 0;
        for (Iterator<AnsweredInput> rest = inputs.iterator();
                rest.hasNext() && overruns < MAX_OVERRUNS && !deadline.isOver(); ) {
            AnsweredInput next = rest.next();
            Verdict verdict = problem.grade(grader, next).result().verdict();
            if (Prover.isWrong(verdict)) {
                return Optional.of(next);
            }
            overruns += verdict == Verdict.AC ? 0 : 1;
        }
        return Optional.empty();
    }

    private boolean isWrongOn(BuiltSolution alone, AnsweredInput test) throws IOException {
        try (Grader grader = alone.newGrader(RunPurpose.suite(1))) {
            return Prover.isWrong(grader.runAndGrade("proof", test.input(), test.answer(), problem.rule())
                    .result()
                    .verdict());
        }
    }

    private static Grader sifter(Mutant mutant, boolean isCheap) throws IOException {
        return mutant.hurried(mutant.quick, isCheap).newGrader(RunPurpose.SIFT);
    }

    private List<AnsweredInput> knownProofs() throws IOException {
        Map<String, AnsweredInput> known = new LinkedHashMap<>();
        for (Gap gap : findings.report().gaps()) {
            if (gap.kind() == Gap.Kind.MUTANT && !known.containsKey(gap.input())) {
                known.put(gap.input(), prover.kept(gap.input(), gap.answer().orElseThrow()));
            }
        }
        return List.copyOf(known.values());
    }

    private boolean passesCostly(Mutant mutant) throws IOException {
        try (Grader grader = sifter(mutant, false)) {
            return survives(
                    mutant, tests.firstFailure(grader, mutant.coverage.testsFor(mutant.change, false), lastCall));
        }
    }

    private boolean survives(Mutant mutant, Optional<CaseResult> failure) {
        if (failure.filter(result -> result.verdict() != Verdict.UNCHECKED).isPresent()) {
            mutant.fate = Mutant.Fate.KILLED;
        }
        findings.progress();
        return failure.isEmpty();
    }

    private boolean isOpen(Mutant mutant) {
        return mutant.fate != Mutant.Fate.KILLED && !mutant.isSettled && !hasGap(mutant) && !deadline.isOver();
    }

    private boolean hasGap(Mutant mutant) {
        return findings.hasGapAt(mutant.original.name(), mutant.change.line());
    }
}
