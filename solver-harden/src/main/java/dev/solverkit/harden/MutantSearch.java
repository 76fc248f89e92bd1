package dev.solverkit.harden;

import static java.util.stream.Collectors.toCollection;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.stress.Answered;
import dev.solverkit.core.stress.SearchedProblem;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.Mistakes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Shares the time among the sources and their mutants. It works in rounds, so that every mutant has had the likelier inputs before any gets others. */
final class MutantSearch {
    /** The share of the time in which new mutants are made. */
    private static final double MAKING_SHARE = 0.7;

    /** Where the rounds of small inputs end. The large ones come after the first. */
    private static final int FIRST_ROUND = 100;

    private static final int SECOND_ROUND = 400;

    private record Target(Original original, BuiltSolution built) {}

    private interface Step {
        void take(Mutant mutant) throws IOException;
    }

    private final SearchedProblem problem;
    private final Tests tests;
    private final Rebuilder rebuilder;
    private final Pursuit pursuit;
    private final Findings findings;
    private final int jobs;
    private final List<Target> targets = new ArrayList<>();
    private final List<Mutant> mutants = new ArrayList<>();

    /** Throws a {@link NoVerdictException} if no solution has a source that can be changed. */
    MutantSearch(
            SearchedProblem problem, Tests tests, Rebuilder rebuilder, Pursuit pursuit, Findings findings, int jobs)
            throws IOException {
        this.problem = problem;
        this.tests = tests;
        this.rebuilder = rebuilder;
        this.pursuit = pursuit;
        this.findings = findings;
        this.jobs = jobs;
        List<String> others = new ArrayList<>();
        for (SearchedProblem.Solution solution : problem.solutions()) {
            List<Original> sources = Original.of(solution.program());
            sources.forEach(source -> targets.add(new Target(source, solution.built())));
            others.addAll(sources.isEmpty() ? List.of(solution.name()) : List.of());
        }
        String lack = "only sources in C, C++, Java and Python of up to 256 KB can be changed, and so not "
                + Text.some(others, 3);
        if (targets.isEmpty()) {
            throw new NoVerdictException(lack, "");
        } else if (!others.isEmpty()) {
            findings.note(lack);
        }
        // The mutants of these languages run many times as fast.
        targets.sort(Comparator.comparing(
                target -> !target.original().code().syntax().hasPreprocessor()));
    }

    void run(List<Answered> small, List<Answered> large, Deadline deadline) throws IOException {
        Deadline making = deadline.share(MAKING_SHARE);
        List<String> skipped = new ArrayList<>();
        try (ThreadPool pool = new ThreadPool(jobs)) {
            for (int index = 0; index < targets.size(); index++) {
                if (making.isOver() && !mutants.isEmpty()) {
                    skipped.add(targets.get(index).original().name());
                } else {
                    mutate(targets.get(index), small, large, pool, making.share(index == targets.size() - 1 ? 1 : 0.5));
                }
            }
            if (!skipped.isEmpty()) {
                findings.note("there was no time to change " + Text.some(skipped, 3));
            }
            for (Step step : List.<Step>of(
                    mutant -> pursuit.search(mutant, large, false),
                    mutant -> pursuit.search(mutant, slice(small, FIRST_ROUND, SECOND_ROUND), true),
                    pursuit::catchUp,
                    mutant -> pursuit.search(mutant, slice(small, SECOND_ROUND, small.size()), true),
                    pursuit::catchUp,
                    pursuit::finish)) {
                each(mutants, step, pool);
            }
        }
    }

    private void mutate(Target target, List<Answered> small, List<Answered> large, ThreadPool pool, Deadline deadline)
            throws IOException {
        Original original = target.original();
        List<Change> all = Mistakes.in(original.code());
        if (all.isEmpty()) {
            return;
        }
        TestCoverage coverage = new TestCoverage(original.code(), tests);
        Mutator mutator = new Mutator(original, target.built(), coverage, rebuilder, tests);
        List<Answered> inputs = Stream.of(slice(small, 0, FIRST_ROUND), large, slice(small, FIRST_ROUND, small.size()))
                .flatMap(List::stream)
                .toList();
        if ((problem.isInteractive()
                        || !coverage.measure(original, inputs, rebuilder, problem.built(), deadline.share(0.4)))
                && !mutator.canCopy()) {
            findings.note("skipped " + original.name() + ", since a copy of it does not pass the shortest test");
            return;
        } else if (!coverage.isWhole()) {
            findings.note("it is not known which code of " + original.name() + " the tests reach");
        }
        coverage.notes(original).forEach(findings::note);
        // Code that only a new input reaches is the most promising.
        Deque<Change> changes = all.stream()
                .filter(coverage::mayReach)
                .sorted(Comparator.comparing(change -> coverage.inputFor(change).isEmpty()))
                .collect(toCollection(ArrayDeque::new));
        for (boolean isFirst = true; !changes.isEmpty() && (isFirst || !deadline.isOver()); isFirst = false) {
            int size = Math.min(mutator.batchSize(), (changes.size() + jobs - 1) / jobs);
            List<List<Change>> batches = new ArrayList<>();
            while (batches.size() < jobs && !changes.isEmpty()) {
                batches.add(Stream.generate(changes::poll)
                        .limit(Math.min(size, changes.size()))
                        .toList());
            }
            List<Mutant> built = pool.map(batches, batch -> mutator.build(batch, deadline)).stream()
                    .flatMap(List::stream)
                    .toList();
            mutants.addAll(built);
            each(built, mutant -> pursuit.start(mutant, slice(small, 0, FIRST_ROUND)), pool);
        }
        if (!changes.isEmpty()) {
            findings.note(
                    "there was no time for " + Text.count(changes.size(), "more change") + " of " + original.name());
        }
    }

    private static void each(List<Mutant> mutants, Step step, ThreadPool pool) throws IOException {
        pool.map(mutants, mutant -> {
            step.take(mutant);
            return mutant;
        });
    }

    private static List<Answered> slice(List<Answered> inputs, int from, int to) {
        return inputs.subList(Math.min(from, Math.min(to, inputs.size())), Math.min(to, inputs.size()));
    }
}
