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
import dev.solverkit.harden.code.JointSource;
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

/** Builds the mutants of one source, the most promising first. Only {@link #build} is safe for threads. */
final class Mutator {
    private static final int JOINED = 30;
    private static final int APART = 3;
    private static final int MAX_RETRIES = 4;

    /** Every copy sets up its global variables in each run. If that takes longer than this, it costs more than separate builds. */
    private static final int MAX_JOINT_START_MILLIS = 40;

    private final Original original;
    private final BuiltSolution witness;
    private final TestCoverage coverage;
    private final Rebuilder rebuilder;
    private final Tests.Loaded shortest;
    private final Deque<Change> changes = new ConcurrentLinkedDeque<>();
    private volatile Optional<JointSource> joint;
    private boolean isPrepared;

    Mutator(Original original, BuiltSolution witness, Rebuilder rebuilder, Tests tests) {
        this.original = original;
        this.witness = witness;
        coverage = new TestCoverage(original.code(), tests);
        this.rebuilder = rebuilder;
        shortest = tests.all().get(0);
        joint = JointSource.of(original.code());
    }

    Original original() {
        return original;
    }

    /** On its first call, finds the changes in the code that the tests or some new inputs reach. Returns what a report has to say. */
    List<String> prepare(List<AnsweredInput> inputs, Deadline deadline) throws IOException {
        List<Change> all = isPrepared ? List.of() : Mistakes.in(original.code());
        isPrepared = true;
        if (all.isEmpty()) {
            return List.of();
        }
        boolean isBatch = witness.conditions().rules().protocol().equals(Protocol.BATCH);
        if (!(isBatch && coverage.measure(original, inputs, rebuilder, witness.problem(), deadline)) && !canCopy()) {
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

    /** Takes the changes that so many jobs are to build next. */
    List<List<Change>> nextBatches(int jobs) {
        int size = Math.min(joint.isPresent() ? JOINED : APART, (changes.size() + jobs - 1) / jobs);
        List<List<Change>> batches = new ArrayList<>();
        while (batches.size() < jobs && hasMore()) {
            batches.add(Stream.generate(changes::remove)
                    .limit(Math.min(size, changes.size()))
                    .toList());
        }
        return batches;
    }

    /** Returns those that compile. If they turn out not to build together, it puts them back to be built apart. */
    List<Mutant> build(List<Change> batch) throws IOException {
        List<Mutant> mutants = new ArrayList<>();
        Optional<JointSource> source = joint.filter(any -> batch.size() > 1);
        List<Change> together = batch.stream()
                .filter(change -> source.isPresent() && source.get().takes(change))
                .toList();
        Optional<List<Mutant>> joined =
                together.isEmpty() ? Optional.of(List.of()) : together(source.orElseThrow(), together);
        if (joined.isEmpty()) {
            joint = Optional.empty();
            IntStream.range(0, batch.size()).forEach(index -> changes.addFirst(batch.get(batch.size() - 1 - index)));
            return mutants;
        }
        mutants.addAll(joined.get());
        for (Change change : batch) {
            if (!together.contains(change)
                    && rebuilder.solution(original, change.applyTo(original.code())) instanceof Build.Built built) {
                mutants.add(mutant(change, built, true));
            }
        }
        return mutants;
    }

    /** A copy with no change passes a test, unless it needs files that have not been copied. */
    private boolean canCopy() throws IOException {
        return rebuilder.solution(original, original.code().text()) instanceof Build.Built built
                && grade(built).verdict() == Verdict.AC;
    }

    /** Leaves out the copies that the compiler blames. Returns none if the unchanged one does not work that way. */
    private Optional<List<Mutant>> together(JointSource source, List<Change> batch) throws IOException {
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
                                && result.millis() <= 2 * coverage.slowest(true).orElse(0) + MAX_JOINT_START_MILLIS);
            }
            Set<Integer> blamed =
                    build instanceof CompileError error ? JointSource.blamedBy(error.compilerOutput()) : Set.of();
            if (blamed.isEmpty() || blamed.contains(0)) {
                return Optional.empty();
            }
            left = IntStream.range(0, tried.size())
                    .filter(index -> !blamed.contains(index + 1))
                    .mapToObj(tried::get)
                    .toList();
        }
        return Optional.empty();
    }

    private CaseResult grade(Build.Built built) throws IOException {
        try (Grader grader = witness.with(built).newGrader(RunPurpose.suite(1))) {
            return shortest.grade(grader);
        }
    }

    private Mutant mutant(Change change, Build.Built built, boolean isAlone) {
        return new Mutant(original, change, witness, coverage, witness.with(built), isAlone);
    }
}
