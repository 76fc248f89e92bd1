package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Divides the time among the sources and their mutants. It works in rounds, so that every mutant gets the most
 * promising inputs before any gets the rest.
 */
final class MutantSearch {
    /** The share of the remaining time in which new mutants are built. */
    private static final double BUILDING_SHARE = 0.7;

    /**
     * The number of small inputs after the first round and after the second. The large inputs come between these
     * rounds.
     */
    private static final int FIRST_ROUND = 100;

    private static final int SECOND_ROUND = 400;

    private interface Step {
        void take(Mutant mutant) throws IOException;
    }

    private final MutantRunner runner;
    private final Findings findings;
    private final int jobs;
    private final List<Mutator> mutators = new ArrayList<>();

    /** Throws a {@link NoVerdictException} if no solution has a source that can be changed. */
    MutantSearch(
            SearchedProblem problem,
            ExistingTests tests,
            Rebuilder rebuilder,
            MutantRunner runner,
            Findings findings,
            int jobs)
            throws IOException {
        this.runner = runner;
        this.findings = findings;
        this.jobs = jobs;
        List<String> others = new ArrayList<>();
        for (SearchedProblem.Solution solution : problem.solutions()) {
            List<OriginalSource> sources = OriginalSource.of(solution.program());
            sources.forEach(source -> mutators.add(new Mutator(source, solution.built(), rebuilder, tests)));
            others.addAll(sources.isEmpty() ? List.of(solution.name()) : List.of());
        }
        String unsupported = "only sources in C, C++, Java and Python of up to 256 KB can be changed, which leaves out "
                + Text.some(others, 3);
        if (mutators.isEmpty()) {
            throw new NoVerdictException(unsupported);
        } else if (!others.isEmpty()) {
            findings.note(unsupported);
        }
        mutators.sort(Comparator.comparing(
                mutator -> mutator.original().code().syntax().slowness()));
    }

    void run(List<AnsweredInput> small, List<AnsweredInput> large, Deadline deadline) throws IOException {
        List<AnsweredInput> first = slice(small, 0, FIRST_ROUND);
        List<AnsweredInput> inputs = Stream.of(first, large, slice(small, FIRST_ROUND, small.size()))
                .flatMap(List::stream)
                .toList();
        List<Mutant> all = new ArrayList<>();
        try (ParallelMap pool = new ParallelMap(jobs)) {
            while (!mutators.isEmpty() && !deadline.isOver()) {
                List<Mutant> made = make(inputs, first, pool, deadline.share(BUILDING_SHARE));
                each(made, mutant -> runner.search(mutant, large, false), pool);
                each(made, mutant -> runner.search(mutant, slice(small, FIRST_ROUND, SECOND_ROUND), true), pool);
                all.addAll(made);
            }
            each(all, runner::proveDeferred, pool);
            each(all, mutant -> runner.search(mutant, slice(small, SECOND_ROUND, small.size()), true), pool);
            each(all, runner::proveDeferred, pool);
            each(all, runner::finish, pool);
        }
        if (!mutators.isEmpty()) {
            findings.note("there was no time for all the changes of "
                    + Text.some(
                            mutators.stream()
                                    .map(mutator -> mutator.original().name())
                                    .toList(),
                            3));
        }
    }

    /** Builds mutants, and runs their first round. Each source in turn gets half of the remaining time. */
    private List<Mutant> make(
            List<AnsweredInput> inputs, List<AnsweredInput> first, ParallelMap pool, Deadline deadline)
            throws IOException {
        List<Mutant> made = new ArrayList<>();
        for (Iterator<Mutator> rest = mutators.iterator(); rest.hasNext() && (made.isEmpty() || !deadline.isOver()); ) {
            Mutator mutator = rest.next();
            Deadline own = deadline.share(rest.hasNext() ? 0.5 : 1);
            mutator.prepare(inputs, own.share(0.5)).forEach(findings::note);
            do {
                List<Mutant> built = pool.map(mutator.nextBatches(jobs), mutator::build).stream()
                        .flatMap(List::stream)
                        .toList();
                each(built, mutant -> runner.start(mutant, first), pool);
                made.addAll(built);
            } while (mutator.hasMore() && !own.isOver());
            if (!mutator.hasMore()) {
                rest.remove();
            }
        }
        return made;
    }

    private static void each(List<Mutant> mutants, Step step, ParallelMap pool) throws IOException {
        pool.map(mutants, mutant -> {
            step.take(mutant);
            return mutant;
        });
    }

    private static List<AnsweredInput> slice(List<AnsweredInput> inputs, int from, int to) {
        return inputs.stream().limit(to).skip(from).toList();
    }
}
