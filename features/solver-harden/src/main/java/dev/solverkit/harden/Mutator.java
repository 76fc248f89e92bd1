package dev.solverkit.harden;

import dev.solverkit.core.Log;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.CombinedSource;
import dev.solverkit.harden.code.Mistakes;
import dev.solverkit.harden.proof.AnsweredInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the mutants of one source, the most promising first. Only {@link #build} is thread-safe. */
final class Mutator {
    private static final int COMBINED_BATCH = 30;
    /** A long source gets fewer copies in one program, so that one build cannot run far past the deadline. */
    private static final int MAX_COMBINED_CHARACTERS = 300_000;

    private static final int SEPARATE_BATCH = 3;
    private static final int MAX_RETRIES = 4;

    /**
     * In a {@link CombinedSource}, every copy initialises its global variables in each run. If that takes longer than
     * this, separate builds are cheaper.
     */
    private static final int MAX_COMBINED_START_MILLIS = 40;

    private final OriginalSource original;
    private final BuiltSolution originalBuild;
    private final TestCoverage coverage;
    private final Rebuilder rebuilder;
    private final ExistingTests.Loaded shortest;
    private final Deque<Change> changes = new ConcurrentLinkedDeque<>();
    private volatile Optional<CombinedSource> combined;
    private boolean isPrepared;

    Mutator(OriginalSource original, BuiltSolution originalBuild, Rebuilder rebuilder, ExistingTests tests) {
        this.original = original;
        this.originalBuild = originalBuild;
        coverage = new TestCoverage(original.code(), tests);
        this.rebuilder = rebuilder;
        shortest = tests.all().get(0);
        combined = CombinedSource.of(original.code());
    }

    OriginalSource original() {
        return original;
    }

    /**
     * On the first call, finds the changes in the code that the tests or the given inputs reach. Returns notes for the
     * report.
     */
    List<String> prepare(List<AnsweredInput> inputs, Deadline deadline) throws IOException {
        List<Change> all = isPrepared ? List.of() : Mistakes.in(original.code());
        isPrepared = true;
        if (all.isEmpty()) {
            return List.of();
        }
        boolean isBatch = originalBuild.conditions().rules().protocol().equals(Protocol.BATCH);
        if (!(isBatch && coverage.measure(original, inputs, rebuilder, originalBuild.problem(), deadline))
                && !unchangedCopyPasses()) {
            return List.of("skipped " + original.name() + ", since a copy of it does not pass the shortest test");
        }
        all.stream()
                .filter(coverage::mayReach)
                .sorted(Comparator.comparingInt(coverage::rank))
                .forEach(changes::add);
        return coverage.notes(original);
    }

    boolean hasMore() {
        return !changes.isEmpty();
    }

    /** Removes the next changes from the queue, as one batch for each job. */
    List<List<Change>> nextBatches(int jobs) {
        int copies = Math.min(
                COMBINED_BATCH, MAX_COMBINED_CHARACTERS / original.code().text().length());
        int size = Math.min(
                combined.isPresent() ? Math.max(SEPARATE_BATCH, copies) : SEPARATE_BATCH,
                (changes.size() + jobs - 1) / jobs);
        List<List<Change>> batches = new ArrayList<>();
        while (batches.size() < jobs && hasMore()) {
            batches.add(Stream.generate(changes::remove)
                    .limit(Math.min(size, changes.size()))
                    .toList());
        }
        return batches;
    }

    /**
     * Returns the mutants of a batch that compile. If a combined build fails, it puts the batch back to be built one by
     * one.
     */
    List<Mutant> build(List<Change> batch) throws IOException {
        List<Mutant> mutants = new ArrayList<>();
        Optional<CombinedSource> source = combined.filter(any -> batch.size() > 1);
        List<Change> together = batch.stream()
                .filter(change -> source.isPresent() && source.get().takes(change))
                .toList();
        Optional<List<Mutant>> builtTogether =
                together.isEmpty() ? Optional.of(List.of()) : together(source.orElseThrow(), together);
        if (builtTogether.isEmpty()) {
            combined = Optional.empty();
            IntStream.range(0, batch.size()).forEach(index -> changes.addFirst(batch.get(batch.size() - 1 - index)));
            return mutants;
        }
        mutants.addAll(builtTogether.get());
        for (Change change : batch) {
            if (!together.contains(change)
                    && rebuilder.solution(original, change.applyTo(original.code())) instanceof Build.Built built) {
                mutants.add(mutant(change, built, true));
            }
        }
        return mutants;
    }

    /** An unchanged copy passes a test, unless the program needs files that were not copied. */
    private boolean unchangedCopyPasses() throws IOException {
        return rebuilder.solution(original, original.code().text()) instanceof Build.Built built
                && grade(built).verdict() == Verdict.AC;
    }

    /**
     * Builds a batch as one program, leaving out the copies that do not compile. Returns none if the unchanged copy is
     * wrong or slow in that program.
     */
    private Optional<List<Mutant>> together(CombinedSource source, List<Change> batch) throws IOException {
        List<Change> left = batch;
        long start = System.nanoTime();
        for (int retry = 0; retry <= MAX_RETRIES; retry++) {
            List<Change> tried = left;
            Build build = rebuilder.solution(original, source.with(tried));
            if (build instanceof Executable all) {
                Log.debug(
                        Mutator.class,
                        "mutants.built",
                        "count",
                        tried.size(),
                        "durationMillis",
                        (System.nanoTime() - start) / 1_000_000);
                CaseResult result = grade(all.with(List.of("0")));
                return Optional.of(IntStream.range(0, tried.size())
                                .mapToObj(index ->
                                        mutant(tried.get(index), all.with(List.of(String.valueOf(index + 1))), false))
                                .toList())
                        .filter(any -> result.verdict() == Verdict.AC
                                && result.millis() <= 2 * coverage.slowest(true).orElse(0) + MAX_COMBINED_START_MILLIS);
            }
            Set<Integer> broken = build instanceof CompileError error
                    ? CombinedSource.copiesNamedIn(error.compilerOutput())
                    : Set.of();
            if (broken.isEmpty() || broken.contains(0)) {
                return Optional.empty();
            }
            left = IntStream.range(0, tried.size())
                    .filter(index -> !broken.contains(index + 1))
                    .mapToObj(tried::get)
                    .toList();
        }
        return Optional.empty();
    }

    private CaseResult grade(Build.Built built) throws IOException {
        try (Grader grader = originalBuild.with(built).newGrader(RunPurpose.suite(1))) {
            return shortest.grade(grader);
        }
    }

    private Mutant mutant(Change change, Build.Built built, boolean isBuiltAlone) {
        return new Mutant(original, change, originalBuild, coverage, originalBuild.with(built), isBuiltAlone);
    }
}
