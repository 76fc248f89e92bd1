package dev.solverkit.harden;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.JointSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Builds the mutants of one source. Safe for threads. */
final class Mutator {
    private static final int JOINED = 30;
    private static final int MAX_RETRIES = 4;

    /** Every copy sets up its global variables in each run. If that takes longer than this, it costs more than separate builds. */
    private static final int MAX_JOINT_START_MILLIS = 40;

    private final Original original;
    private final BuiltSolution witness;
    private final TestCoverage coverage;
    private final Rebuilder rebuilder;
    private final Tests.Loaded shortest;
    private volatile Optional<JointSource> joint;

    Mutator(Original original, BuiltSolution witness, TestCoverage coverage, Rebuilder rebuilder, Tests tests) {
        this.original = original;
        this.witness = witness;
        this.coverage = coverage;
        this.rebuilder = rebuilder;
        shortest = tests.all().get(0);
        joint = JointSource.of(original.code());
    }

    /** Returns how many changes are best built at once. */
    int batchSize() {
        return joint.isPresent() ? JOINED : 2;
    }

    /** Tells whether a copy with no change passes a test, as it does unless it needs files that have not been copied. */
    boolean canCopy() throws IOException {
        return rebuilder.solution(original, original.code().text()) instanceof Build.Built built
                && grade(built).verdict() == Verdict.AC;
    }

    /** Returns those that compile. If they cannot be built together, it builds as many as there is time for. */
    List<Mutant> build(List<Change> changes, Deadline deadline) throws IOException {
        List<Mutant> mutants = new ArrayList<>();
        List<Change> alone = new ArrayList<>(changes);
        Optional<JointSource> source = joint;
        if (source.isPresent() && changes.size() > 1) {
            List<Change> together = changes.stream().filter(source.get()::takes).toList();
            Optional<List<Mutant>> built = together(source.get(), together);
            built.ifPresent(mutants::addAll);
            alone.removeAll(built.isPresent() ? together : List.of());
            joint = joint.filter(any -> built.isPresent());
        }
        for (Change change : alone) {
            if (!deadline.isOver()
                    && rebuilder.solution(original, change.applyTo(original.code())) instanceof Build.Built built) {
                mutants.add(mutant(change, built, true));
            }
        }
        return mutants;
    }

    /** Leaves out the copies that the compiler blames. Returns none if the unchanged one does not work that way. */
    private Optional<List<Mutant>> together(JointSource source, List<Change> changes) throws IOException {
        List<Change> left = changes;
        for (int retry = 0; retry <= MAX_RETRIES; retry++) {
            List<Change> tried = left;
            Build build = rebuilder.solution(original, source.with(tried));
            if (build instanceof Executable all) {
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
        return Optional.of(List.of());
    }

    private CaseResult grade(Build.Built built) throws IOException {
        try (Grader grader = witness.with(built).newGrader(Purpose.suite(1))) {
            return shortest.grade(grader);
        }
    }

    private Mutant mutant(Change change, Build.Built built, boolean isAlone) {
        return new Mutant(original, change, witness, coverage, witness.with(built), isAlone);
    }
}
