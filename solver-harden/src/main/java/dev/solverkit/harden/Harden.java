package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.SearchLines;
import dev.solverkit.core.stress.Answered;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.Prover;
import dev.solverkit.core.stress.SearchedProblem;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Searches for gaps in the tests of a problem: makes new inputs, and then checks the solutions, the bounds and the mutants with them. */
public final class Harden {
    /** The shares of the time that is left which go to the small inputs, and then to the large ones. */
    private static final double INPUTS_SHARE = 0.12;

    private static final double DISPUTE_SHARE = 0.15;

    /** The bounds are checked beside the mutants. */
    private static final double BOUNDS_SHARE = 0.6;

    /** Shrinking one input may take this part of the whole time. */
    private static final int SHRINKING_PARTS = 20;

    private final Toolchain toolchain;
    private final Formats formats;

    public Harden(Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.formats = formats;
    }

    /**
     * Takes what its user has stated, which goes before the subject's own problem.
     *
     * @throws NoVerdictException if it could not search, as with no inputs or no source that it can change
     */
    public void run(Subject subject, Problem stated, HardenOptions options, Findings findings) throws IOException {
        try (SearchedProblem problem = new SearchedProblem(subject, stated, formats, toolchain);
                Rebuilder rebuilder = new Rebuilder(problem.built())) {
            problem.notes().forEach(findings::note);
            run(problem, rebuilder, options, findings);
        } catch (UsageException e) {
            throw new NoVerdictException(toolchain.advisor().words(e), "");
        }
    }

    private static void run(SearchedProblem problem, Rebuilder rebuilder, HardenOptions options, Findings findings)
            throws IOException {
        Tests tests = new Tests(problem, findings);
        requireARightSolution(problem, tests, findings);
        Deadline deadline = Deadline.after(options.duration());
        Duration patience = options.duration().dividedBy(SHRINKING_PARTS);
        int jobs = options.jobs().orElseGet(problem.solutions().get(0).built().conditions()::defaultJobs);
        Prover prover = new Prover(problem, options.seed());
        Pursuit pursuit = new Pursuit(problem, prover, tests, rebuilder, findings, deadline, patience);
        MutantSearch search = new MutantSearch(problem, tests, rebuilder, pursuit, findings, jobs);

        // Bare rules are not meant for large inputs.
        boolean isBare = problem.solutions().get(0).program() instanceof Program.Plugin plugin
                && plugin.solver().isOnlyRules();
        List<Answered> small = prover.small(options.count(), jobs, deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(small.size());
        List<Answered> large = isBare ? List.of() : prover.large(deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(large.size());
        if (large.isEmpty()) {
            findings.note("no large input was tried");
        }
        Deadline disputing = deadline.share(DISPUTE_SHARE);
        for (Counterexample dispute :
                isBare ? List.<Counterexample>of() : prover.disputes(patience, disputing::isOver)) {
            report(
                    dispute,
                    problem,
                    tests,
                    findings,
                    disputing.isOver() ? Deadline.after(patience.dividedBy(2)) : disputing);
        }
        if (small.isEmpty() && large.isEmpty()) {
            throw new NoVerdictException("no legal input could be made on which the solutions agree", "");
        }
        try (ThreadPool both = new ThreadPool(2);
                StatedBounds bounds = new StatedBounds(problem, prover, rebuilder, findings)) {
            both.map(List.of(true, false), isMain -> {
                if (isMain) {
                    search.run(small, large, deadline);
                } else {
                    bounds.check(tests, small, large, deadline.share(BOUNDS_SHARE));
                }
                return isMain;
            });
            findings.chooseTests(prover, Deadline.after(patience));
        }
    }

    /** Every answer is one that all the solutions agree on, so it is enough that one of them passes the tests. */
    private static void requireARightSolution(SearchedProblem problem, Tests tests, Findings findings)
            throws IOException {
        String failure = "";
        for (SearchedProblem.Solution solution : problem.solutions()) {
            Optional<CaseResult> result = tests.firstFailure(solution.built(), Deadline.after(Duration.ofDays(1)));
            if (result.isEmpty()) {
                return;
            }
            failure = solution.name() + " gets " + result.get().verdict() + " on the test "
                    + result.get().name();
            findings.note(failure);
        }
        throw new NoVerdictException("there is no right solution to start from, since " + failure, "");
    }

    /** A solution's failure is no gap if a test shows it. On a guessed input it more likely shows a wrong guess. One that is only slow may be so on the tests too, so it has to have passed them all. */
    private static void report(
            Counterexample dispute, SearchedProblem problem, Tests tests, Findings findings, Deadline deadline)
            throws IOException {
        if (!dispute.guessedShape().isEmpty()) {
            findings.note(
                    "left out the guessed input " + SearchLines.quoted(dispute.input()) + ", which may be illegal: "
                            + dispute.subject() + " gets " + dispute.result().verdict() + " on it");
            return;
        }
        boolean passesAll = true;
        for (SearchedProblem.Solution solution : problem.solutions()) {
            if (solution.name().equals(dispute.subject()) || solution.name().equals(dispute.witness())) {
                Optional<CaseResult> failure = tests.firstFailure(solution.built(), deadline);
                passesAll &= failure.isEmpty();
                if (failure.isPresent() && failure.get().verdict() != Verdict.UNCHECKED) {
                    findings.note(solution.name() + " gets " + failure.get().verdict() + " on the test "
                            + failure.get().name());
                    return;
                }
            }
        }
        CaseResult result = dispute.result();
        String how = result.verdict() == Verdict.WA && !dispute.witness().isEmpty()
                ? "differs from " + dispute.witness()
                : "gets " + result.verdict() + " (" + result.message() + ")";
        String message = dispute.subject() + " " + (passesAll ? "passes " + tests.words() + ", but " : "") + how;
        if (passesAll || result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
            findings.add(
                    Gap.of(
                            result.verdict() == Verdict.WA ? Gap.Kind.DISAGREEMENT : Gap.Kind.CRASH,
                            dispute.subject(),
                            0,
                            "",
                            message,
                            dispute),
                    test -> false);
        } else {
            findings.note(message + " on " + SearchLines.quoted(dispute.input())
                    + ", and there was no time to see whether it passes the tests");
        }
    }
}
