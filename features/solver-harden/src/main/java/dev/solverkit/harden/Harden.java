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

/** Searches for gaps in the tests of a problem: makes new inputs, and then checks the solutions, the bounds and the mutants with them. */
public final class Harden {
    private static final int FEW_INPUTS = 50;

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
        try (SearchedProblem problem = new SearchedProblem(subject, stated, options.seed(), formats, toolchain);
                Rebuilder rebuilder = new Rebuilder(problem.built())) {
            problem.notes().forEach(findings::note);
            run(problem, rebuilder, options, findings);
        } catch (UsageException e) {
            throw new NoVerdictException(toolchain.advisor().words(e));
        }
    }

    private static void run(SearchedProblem problem, Rebuilder rebuilder, HardenOptions options, Findings findings)
            throws IOException {
        Tests tests = new Tests(problem, findings);
        SolutionCheck solutions = new SolutionCheck(problem, tests, findings);
        solutions.requireARightSolution();
        Deadline deadline = Deadline.after(options.duration());
        Duration patience = options.duration().dividedBy(SHRINKING_PARTS);
        int jobs = options.jobs().orElseGet(problem.solutions().get(0).built().conditions()::defaultJobs);
        Prover prover = new Prover(problem);
        AgreedInputs inputs = new AgreedInputs(problem);
        Pursuit pursuit = new Pursuit(problem, prover, tests, rebuilder, findings, deadline, patience);
        MutantSearch search = new MutantSearch(problem, tests, rebuilder, pursuit, findings, jobs);

        // Bare rules are not meant for large inputs.
        boolean isBare = problem.solutions().get(0).program() instanceof Program.Plugin plugin
                && plugin.solver().isOnlyRules();
        List<AnsweredInput> small = inputs.small(options.count(), jobs, deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(small.size());
        if (small.size() < Math.min(FEW_INPUTS, options.count())) {
            findings.note("the search had only " + Text.count(small.size(), "small input")
                    + ". If the problem has more, a generator can bring them sooner");
        }
        List<AnsweredInput> large = isBare ? List.of() : inputs.large(deadline.share(INPUTS_SHARE)::isOver);
        findings.addInputs(large.size());
        if (large.isEmpty()) {
            findings.note("no large input was tried");
        }
        inputs.leftOut().ifPresent(findings::note);
        Deadline disputing = deadline.share(DISPUTE_SHARE);
        for (Counterexample dispute :
                isBare ? List.<Counterexample>of() : prover.disputes(patience, disputing::isOver)) {
            solutions.report(dispute, disputing.isOver() ? Deadline.after(patience.dividedBy(2)) : disputing);
        }
        if (small.isEmpty() && large.isEmpty()) {
            throw new NoVerdictException("no legal input could be made on which the solutions agree");
        }
        try (ParallelMap both = new ParallelMap(2);
                StatedBounds bounds = new StatedBounds(problem, rebuilder, findings)) {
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
}
