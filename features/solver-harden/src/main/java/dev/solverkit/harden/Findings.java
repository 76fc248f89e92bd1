package dev.solverkit.harden;

import dev.solverkit.harden.proof.Prover;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a search has found so far. It can be read at any time, even after Ctrl-C. Thread-safe. */
public final class Findings {
    /**
     * How much a search has tried.
     *
     * @param mutants how many changed programs were built and run
     * @param killed how many of them failed a test, or took far longer on one than their original
     * @param undecided how many others have not run on all the tests
     * @param inputs how many new inputs were made
     */
    public record Counts(long mutants, long killed, long undecided, long inputs) {
        /** Returns how many mutants have passed all the tests. */
        public long survived() {
            return mutants - killed - undecided;
        }
    }

    /**
     * The state of a search.
     *
     * @param gaps those with a wrong solution first, and then those at bounds
     * @param undefined failures that are not counted as gaps, because they may be undefined behaviour
     * @param notes a line for each thing that was guessed, skipped or not reached
     */
    public record Report(
            Counts counts, List<Gap> gaps, List<Gap> undefined, List<String> notes, ClosingTests closing) {}

    private final Consumer<Gap> onGap;
    private final Runnable onProgress;
    private final List<Mutant> mutants = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final List<Gap> undefined = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<Gap, ClosingTests.GapCheck> checks = new HashMap<>();
    private Optional<ClosingTests> fewest = Optional.empty();
    private long inputs;

    /** Takes callbacks for each new gap and for any progress. Only one thread calls them at a time. */
    public Findings(Consumer<Gap> onGap, Runnable onProgress) {
        this.onGap = onGap;
        this.onProgress = onProgress;
    }

    public synchronized Report report() {
        return new Report(
                new Counts(mutants.size(), count(Mutant.Status.KILLED), count(Mutant.Status.UNDECIDED), inputs),
                gaps.stream()
                        .sorted(Comparator.comparing(gap -> gap.kind() == Gap.Kind.BOUND))
                        .toList(),
                List.copyOf(undefined),
                List.copyOf(notes),
                fewest.orElseGet(() -> ClosingTests.of(gaps)));
    }

    /**
     * Adds a gap, unless it is a mutant on a line that already has one. The check tells whether another test would
     * close it.
     */
    synchronized void add(Gap gap, ClosingTests.GapCheck check) {
        if (gap.kind() != Gap.Kind.MUTANT
                || !hasGapAt(gap.location().program(), gap.location().line().orElseThrow())) {
            gaps.add(gap);
            checks.put(gap, check);
            onGap.accept(gap);
        }
    }

    /** Drops the new tests that others make unnecessary. This is the last step of a search. */
    void chooseTests(Prover prover, Deadline deadline) throws IOException {
        ClosingTests chosen = report().closing().fewer(checks, prover, deadline);
        synchronized (this) {
            fewest = Optional.of(chosen);
        }
    }

    synchronized void addUndefined(Gap gap) {
        undefined.add(gap);
    }

    synchronized void add(Mutant mutant) {
        mutants.add(mutant);
    }

    synchronized boolean hasGapAt(String program, int line) {
        return gaps.stream()
                .anyMatch(gap -> gap.kind() == Gap.Kind.MUTANT
                        && gap.location().program().equals(program)
                        && gap.location().line().orElseThrow() == line);
    }

    synchronized void note(String line) {
        notes.add(line);
    }

    synchronized void addInputs(int more) {
        inputs += more;
        progress();
    }

    synchronized void progress() {
        onProgress.run();
    }

    private long count(Mutant.Status status) {
        return mutants.stream().filter(mutant -> mutant.status == status).count();
    }
}
