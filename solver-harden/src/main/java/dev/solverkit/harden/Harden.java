package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.SearchLines;
import dev.solverkit.core.stress.Answered;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.Prover;
import dev.solverkit.core.stress.SearchedProblem;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Searches for gaps in the tests of a problem: makes new inputs, and then checks the solutions, the bounds and the mutants with them. */
public final class Harden {
    /** The shares of the time that is left which go to the small inputs, and then to the large ones. */
    private static final double INPUTS_SHARE = 0.12;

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
        for (Counterexample dispute : isBare ? List.<Counterexample>of() : prover.disputes(patience)) {
            report(dispute, problem, tests, findings, deadline.share(0.25).plus(patience));
        }
        if (small.isEmpty() && large.isEmpty()) {
            throw new NoVerdictException("no legal input could be made on which the solutions agree", "");
        }
        try (ThreadPool both = new ThreadPool(2)) {
            both.map(List.of(true, false), isMain -> {
                if (isMain) {
                    search.run(small, large, deadline);
                } else {
                    checkBounds(problem, prover, tests, rebuilder, findings, small, large, deadline);
                }
                return isMain;
            });
        }
    }

    /** With no validator, a solver's own reads state the bounds. */
    private static void checkBounds(
            SearchedProblem problem,
            Prover prover,
            Tests tests,
            Rebuilder rebuilder,
            Findings findings,
            List<Answered> small,
            List<Answered> large,
            Deadline deadline)
            throws IOException {
        Program main = problem.solutions().get(0).program();
        for (Jury.InputValidator validator : problem.validators().isEmpty() && main instanceof Program.Plugin
                ? List.of(Jury.InputValidator.of(main))
                : problem.validators()) {
            Optional<ReadMeter> found = ReadMeter.of(validator, rebuilder, problem.built());
            if (found.isEmpty()) {
                findings.note(
                        "no bounds could be read from " + validator.program().name());
                continue;
            }
            try (ReadMeter meter = found.get()) {
                new BoundCheck(validator, meter, prover, findings, deadline).run(tests, small, large);
            }
        }
    }

    /** A solution's failure is a gap only if the tests do not show it. */
    private static void report(
            Counterexample dispute, SearchedProblem problem, Tests tests, Findings findings, Deadline deadline)
            throws IOException {
        for (SearchedProblem.Solution solution : problem.solutions()) {
            if (solution.name().equals(dispute.subject()) || solution.name().equals(dispute.witness())) {
                Optional<CaseResult> failure = tests.firstFailure(
                        solution.built(), Purpose.suite(tests.all().size()), tests.all(), deadline);
                if (failure.isPresent()) {
                    findings.note(
                            failure.get().verdict() == Verdict.UNCHECKED
                                    ? dispute.subject() + " gets "
                                            + dispute.result().verdict() + " on " + SearchLines.quoted(dispute.input())
                                            + ", but there was no time to see whether the tests show that"
                                    : solution.name() + " gets " + failure.get().verdict() + " on the test "
                                            + failure.get().name());
                    return;
                }
            }
        }
        boolean differs = dispute.result().verdict() == Verdict.WA;
        String how = !differs
                ? dispute.result().message()
                : dispute.witness().isEmpty() ? "is wrong" : "differs from " + dispute.witness();
        findings.add(Gap.of(
                differs ? Gap.Kind.DISAGREEMENT : Gap.Kind.CRASH,
                dispute.subject(),
                0,
                "",
                dispute.subject() + " passes " + tests.words() + ", but "
                        + (differs ? how : "gets " + dispute.result().verdict() + " (" + how + ")"),
                dispute));
    }
}
