package dev.solverkit.harden;

import dev.solverkit.harden.proof.Prover;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a search has found so far. It can be read at any time, as after Ctrl-C. Safe for threads. */
public final class Findings {
    /**
     * The state of a search.
     *
     * @param mutants how many changed programs were built and run
     * @param killed how many of them have failed a test, or taken far longer on it than their original
     * @param undecided how many others have not been run on all the tests
     * @param inputs how many new inputs there were to try them on
     * @param undefined like gaps, but what the changed program does on the input is undefined behaviour
     * @param notes a line for each thing that was guessed, skipped or not reached
     */
    public record Report(
            long mutants,
            long killed,
            long undecided,
            long inputs,
            List<Gap> gaps,
            List<Gap> undefined,
            List<String> notes,
            ClosingTests closing) {}

    private final Consumer<Gap> shown;
    private final Runnable progressed;
    private final List<Mutant> mutants = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final List<Gap> undefined = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<Gap, ClosingTests.Closing> closings = new HashMap<>();
    private Optional<ClosingTests> fewest = Optional.empty();
    private long inputs;

    /** Takes what is told of each gap when it is found, and what is told that something has been done. Only one thread calls them at a time. */
    public Findings(Consumer<Gap> shown, Runnable progressed) {
        this.shown = shown;
        this.progressed = progressed;
    }

    public synchronized Report report() {
        return new Report(
                mutants.size(),
                count(Mutant.Fate.KILLED),
                count(Mutant.Fate.OPEN),
                inputs,
                List.copyOf(gaps),
                List.copyOf(undefined),
                List.copyOf(notes),
                fewest.orElseGet(() -> ClosingTests.of(gaps)));
    }

    /** One gap is enough for one line of a source. */
    synchronized void add(Gap gap, ClosingTests.Closing closing) {
        if (gap.kind() != Gap.Kind.MUTANT || !hasGapAt(gap.subject(), gap.line())) {
            gaps.add(gap);
            closings.put(gap, closing);
            shown.accept(gap);
        }
    }

    /** Is the last step of a search. */
    void chooseTests(Prover prover, Deadline deadline) throws IOException {
        ClosingTests chosen = report().closing().fewer(closings, prover, deadline);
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

    synchronized boolean hasGapAt(String subject, int line) {
        return gaps.stream()
                .anyMatch(gap -> gap.kind() == Gap.Kind.MUTANT && gap.subject().equals(subject) && gap.line() == line);
    }

    synchronized void note(String line) {
        notes.add(line);
    }

    synchronized void addInputs(int more) {
        inputs += more;
        progress();
    }

    synchronized void progress() {
        progressed.run();
    }

    private long count(Mutant.Fate fate) {
        return mutants.stream().filter(mutant -> mutant.fate == fate).count();
    }
}
