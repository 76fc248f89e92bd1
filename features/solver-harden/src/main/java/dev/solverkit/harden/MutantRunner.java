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
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs mutants on tests and on new inputs, and reports each one that passes all the tests but is wrong. Thread-safe.
 *
 * <p>Most mutants that survive are equivalent to their original, and running every test on each would use up the time.
 * So a mutant gets the cheap tests first, which kill most, and then new inputs. It gets the costly tests only when an
 * input makes it fail, or when time is left.
 */
final class MutantRunner {

    /** A mutant is given up after it has exceeded a limit on this many inputs, since that proves nothing. */
    private static final int MAX_OVERRUNS = 3;

    private final SearchedProblem problem;
    private final Prover prover;
    private final ExistingTests tests;
    private final Rebuilder rebuilder;
    private final Findings findings;
    private final Deadline deadline;
    private final Duration shrinkTime;
    private final Deadline proofDeadline;
    private final FailureCauseCheck check;
    private final Map<Mutant, Proof> deferred = new ConcurrentHashMap<>();

    /**
     * Takes how long to shrink one input. A proof that is under way at the deadline may take twice that time longer.
     */
    MutantRunner(
            SearchedProblem problem,
            Prover prover,
            ExistingTests tests,
            Rebuilder rebuilder,
            Findings findings,
            Deadline deadline,
            Duration shrinkTime) {
        this.problem = problem;
        this.prover = prover;
        this.tests = tests;
        this.rebuilder = rebuilder;
        this.findings = findings;
        this.deadline = deadline;
        this.shrinkTime = shrinkTime;
        check = new FailureCauseCheck(problem, rebuilder, findings);
        proofDeadline = deadline.plus(shrinkTime.multipliedBy(2));
    }

    /** Runs a new mutant on the cheap tests, and then on the given small inputs. */
    void start(Mutant mutant, List<AnsweredInput> inputs) throws IOException {
        if (deadline.isOver()) {
            return;
        }
        findings.add(mutant);
        Optional<AnsweredInput> failing = Optional.empty();
        try (Grader grader = searchGrader(mutant, true)) {
            if (survives(
                    mutant, tests.firstFailure(grader, mutant.coverage.testsFor(mutant.change, true), proofDeadline))) {
                mutant.status = mutant.coverage.testsFor(mutant.change, false).isEmpty()
                        ? Mutant.Status.SURVIVED
                        : Mutant.Status.UNDECIDED;
                failing = !needsMoreInputs(mutant)
                        ? failing
                        : firstFailingInput(
                                grader,
                                Stream.concat(mutant.coverage.inputFor(mutant.change).stream(), inputs.stream())
                                        .toList());
            }
        }
        proveOrDefer(mutant, failing, true);
    }

    /** Tries more inputs on a mutant that is neither killed nor known to fail. */
    void search(Mutant mutant, List<AnsweredInput> inputs, boolean areSmall) throws IOException {
        if (needsMoreInputs(mutant)) {
            proveOrDefer(mutant, firstFailingInput(mutant, inputs, areSmall), areSmall);
        }
    }

    /** Proves a mutant wrong, if its proof was deferred. */
    void proveDeferred(Mutant mutant) throws IOException {
        Proof proofStep = deferred.remove(mutant);
        if (proofStep != null && !deadline.isOver() && !hasGap(mutant)) {
            prove(mutant, proofStep);
        }
    }

    /** Runs the costly tests on an undecided mutant, to find out whether they kill it. */
    void finish(Mutant mutant) throws IOException {
        if (mutant.status == Mutant.Status.UNDECIDED && !deadline.isOver() && passesCostly(mutant)) {
            mutant.status = Mutant.Status.SURVIVED;
        }
    }

    /**
     * Proves the mutant wrong on the failing input, if there is one. The proof is deferred if the input of a known gap
     * also makes it fail, since one new test would then close both gaps.
     */
    private void proveOrDefer(Mutant mutant, Optional<AnsweredInput> failing, boolean isSmall) throws IOException {
        if (failing.isPresent()) {
            mutant.hasFailingInput = true;
            Optional<AnsweredInput> shared = firstFailingInput(mutant, inputsOfGaps(), false);
            Proof byShrinking = alone -> prover.prove(
                    mutant.original.name(),
                    mutant.withShortLimit(alone, isSmall),
                    mutant.originalBuild,
                    failing.get(),
                    shrinkTime);
            if (shared.isEmpty()) {
                prove(mutant, byShrinking);
            } else {
                deferred.put(mutant, alone -> {
                    Optional<Counterexample> proof = prover.confirm(
                            mutant.original.name(), alone, shared.get().text());
                    return proof.isPresent() ? proof : byShrinking.on(alone);
                });
            }
        }
        findings.progress();
    }

    private interface Proof {
        Optional<Counterexample> on(BuiltSolution alone) throws IOException;
    }

    /**
     * Reports a gap if the mutant passes every test and the proof holds. Only the changed source counts here, built
     * alone and run in real processes.
     */
    private void prove(Mutant mutant, Proof proofStep) throws IOException {
        if (!mutant.isBuiltAlone && !passesCostly(mutant)) {
            return;
        }
        String text = mutant.change.applyTo(mutant.original.code());
        BuiltSolution alone = mutant.isBuiltAlone
                ? mutant.searchBuild
                : mutant.originalBuild.with(rebuilder.solution(mutant.original, text));
        if (alone.buildFailure().isPresent()
                || !survives(mutant, tests.firstFailure(mutant.withShortLimit(alone, false), proofDeadline))) {
            return;
        }
        mutant.status = Mutant.Status.SURVIVED;
        Optional<Counterexample> proof = proofStep.on(alone);
        if (proof.isPresent() && check.isTheChangesFault(mutant, proof.get())) {
            Optional<String> undefined = mutant.original.code().syntax().hasPreprocessor()
                    ? check.undefinedBehaviour(mutant, proof.get())
                    : Optional.empty();
            String place = mutant.original.name() + ":" + mutant.change.line() + ": ";
            Gap gap = Gap.of(
                    Gap.Kind.MUTANT,
                    new Gap.Location(
                            mutant.original.name(),
                            OptionalInt.of(mutant.change.line()),
                            Optional.of(mutant.change.words())),
                    place + mutant.change.words() + " passes " + tests.words() + ", but "
                            + undefined.orElse(
                                    proof.get().failure().verdict() != Verdict.WA
                                            ? "crashes"
                                            : proof.get().legal() ? "is wrong" : "differs"),
                    proof.get(),
                    problem);
            if (undefined.isPresent()) {
                findings.addUndefined(gap);
            } else {
                findings.add(gap, test -> isWrongOn(mutant.withShortLimit(alone, false), test));
            }
        }
    }

    private Optional<AnsweredInput> firstFailingInput(Mutant mutant, List<AnsweredInput> inputs, boolean areSmall)
            throws IOException {
        try (Grader grader = searchGrader(mutant, areSmall)) {
            return firstFailingInput(grader, inputs);
        }
    }

    private Optional<AnsweredInput> firstFailingInput(Grader grader, List<AnsweredInput> inputs) throws IOException {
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

    private static Grader searchGrader(Mutant mutant, boolean isCheap) throws IOException {
        return mutant.withShortLimit(mutant.searchBuild, isCheap).newGrader(RunPurpose.SCREENING);
    }

    private List<AnsweredInput> inputsOfGaps() throws IOException {
        Map<String, AnsweredInput> known = new LinkedHashMap<>();
        for (Gap gap : findings.report().gaps()) {
            if (gap.kind() == Gap.Kind.MUTANT && !known.containsKey(gap.input())) {
                known.put(
                        gap.input(), prover.withAnswer(gap.input(), gap.answer().orElseThrow()));
            }
        }
        return List.copyOf(known.values());
    }

    private boolean passesCostly(Mutant mutant) throws IOException {
        try (Grader grader = searchGrader(mutant, false)) {
            return survives(
                    mutant, tests.firstFailure(grader, mutant.coverage.testsFor(mutant.change, false), proofDeadline));
        }
    }

    private boolean survives(Mutant mutant, Optional<CaseResult> failure) {
        if (failure.filter(result -> result.verdict() != Verdict.UNCHECKED).isPresent()) {
            mutant.status = Mutant.Status.KILLED;
        }
        findings.progress();
        return failure.isEmpty();
    }

    private boolean needsMoreInputs(Mutant mutant) {
        return mutant.status != Mutant.Status.KILLED
                && !mutant.hasFailingInput
                && !hasGap(mutant)
                && !deadline.isOver();
    }

    private boolean hasGap(Mutant mutant) {
        return findings.hasGapAt(mutant.original.name(), mutant.change.line());
    }
}
