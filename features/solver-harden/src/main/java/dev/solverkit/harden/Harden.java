package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.harden.proof.AgreedInputs;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * Searches for gaps in the tests of a problem. It makes new inputs, and uses them to compare the solutions, to check
 * the validators' bounds and to try mutants.
 */
public final class Harden {
    private static final int FEW_INPUTS = 50;

    /** The share of the remaining time for making the small inputs, and again for the large ones. */
    private static final double INPUTS_SHARE = 0.12;

    /** The share for confirming the inputs on which the solutions disagree. */
    private static final double DISPUTE_SHARE = 0.15;

    /** The share for checking the bounds, which runs in parallel with the mutants. */
    private static final double BOUNDS_SHARE = 0.6;

    /** Shrinking one input may take the whole time divided by this. */
    private static final int SHRINKING_PARTS = 20;

    private final Toolchain toolchain;
    private final Formats formats;

    public Harden(Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.formats = formats;
    }

    /**
     * Runs the search, and adds its results to the findings as they come.
     *
     * @param stated the user's settings, which override the subject's own problem
     * @throws NoVerdictException if no search is possible, as with no inputs or no source that can be changed
     */
    public void run(Subject subject, Problem stated, HardenOptions options, Findings findings) throws IOException {
        try (SearchedProblem problem = new SearchedProblem(subject, stated, options.seed(), formats, toolchain);
                Rebuilder rebuilder = new Rebuilder(problem.built())) {
            problem.notes().forEach(findings::note);
            run(problem, rebuilder, options, findings);
        } catch (UsageException e) {
            throw new NoVerdictException(toolchain.advisor().describe(e));
        }
    }

    private static void run(SearchedProblem problem, Rebuilder rebuilder, HardenOptions options, Findings findings)
            throws IOException {
        ExistingTests tests = new ExistingTests(problem, findings);
        SolutionCheck solutions = new SolutionCheck(problem, tests, findings);
        solutions.requireARightSolution();
        Deadline deadline = Deadline.after(options.duration());
        Duration shrinkTime = options.duration().dividedBy(SHRINKING_PARTS);
        int jobs = options.jobs().orElseGet(problem.solutions().get(0).built().conditions()::defaultJobs);
        Prover prover = new Prover(problem);
        AgreedInputs inputs = new AgreedInputs(problem);
        MutantRunner runner = new MutantRunner(problem, prover, tests, rebuilder, findings, deadline, shrinkTime);
        MutantSearch search = new MutantSearch(problem, tests, rebuilder, runner, findings, jobs);

        // A game with no fast method is too slow for large inputs.
        boolean isOnlyRules = problem.solutions().get(0).program() instanceof Program.Plugin plugin
                && plugin.solver().isOnlyRules();
        List<AnsweredInput> small = inputs.small(options.count(), jobs, deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(small.size());
        if (small.size() < Math.min(FEW_INPUTS, options.count())) {
            findings.note(
                    "the search had only " + Text.count(small.size(), "small input")
                            + ". If the problem has more, raise --duration, since only a part of that time goes into making inputs, or pass a fast generator");
        }
        List<AnsweredInput> large = isOnlyRules ? List.of() : inputs.large(deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(large.size());
        if (large.isEmpty()) {
            findings.note("no large input was tried");
        }
        inputs.leftOut().ifPresent(findings::note);
        Deadline disputing = deadline.share(DISPUTE_SHARE);
        for (Counterexample dispute :
                isOnlyRules ? List.<Counterexample>of() : prover.disputes(shrinkTime, disputing::isOver)) {
            solutions.report(dispute, disputing.isOver() ? Deadline.after(shrinkTime.dividedBy(2)) : disputing);
        }
        if (small.isEmpty() && large.isEmpty()) {
            throw new NoVerdictException("no legal input could be made on which the solutions agree");
        }
        try (ParallelMap both = new ParallelMap(2);
                BoundChecks bounds = new BoundChecks(problem, rebuilder, findings)) {
            both.map(List.of(true, false), isMain -> {
                if (isMain) {
                    search.run(small, large, deadline);
                } else {
                    bounds.check(tests, small, large, deadline.share(BOUNDS_SHARE));
                }
                return isMain;
            });
            findings.chooseTests(prover, Deadline.after(shrinkTime));
        }
    }
}
