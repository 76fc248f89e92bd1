package dev.solverkit.core.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.inputs.shape.Reading;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts a search's cases and its time, and writes its report. */
final class SearchStatistics {
    private static final int UNCOUNTED_WAITS = 4;

    private final Subject subject;
    private final StressOptions options;
    private final Consumer<Event> events;
    private final List<String> notes;
    private final long start = System.nanoTime();
    private long uncountedNanos;
    private long count;
    private long dropped;
    private long midpoints;
    private long uncheckedBytes;
    private int waits;
    private Optional<NoVerdictException> firstDrop = Optional.empty();
    private @Nullable Slowest slowest;
    private final Map<String, Reading.Span> reached = new LinkedHashMap<>();

    SearchStatistics(Subject subject, StressOptions options, List<String> notes, Consumer<Event> events) {
        this.subject = subject;
        this.options = options;
        this.notes = new ArrayList<>(notes);
        this.events = events;
    }

    long count() {
        return count;
    }

    /** Returns how many more cases the search may run. */
    long casesLeft() {
        Long most = options.count();
        return most == null ? Long.MAX_VALUE : most - count;
    }

    boolean isOver() {
        return share() >= 1;
    }

    Optional<NoVerdictException> firstDrop() {
        return firstDrop;
    }

    void note(String line) {
        notes.add(line);
    }

    /**
     * Counts a case, and tells whether it has passed and is the slowest so far. The first few waits for a reference
     * that is too slow do not use up the search's time.
     *
     * @param named the failure to name at once
     */
    boolean add(String input, Decision decision, Optional<Counterexample> named) {
        if (decision.unanswered().isPresent()) {
            dropped++;
            firstDrop = firstDrop.or(decision::unanswered);
            uncountedNanos += decision.isTooHard() && waits++ < UNCOUNTED_WAITS
                    ? decision.slowest().getValue().usage().wall().toNanos()
                    : 0;
            return false;
        }
        events.accept(new StressProgress(subject, ++count, share(), named.orElse(null)));
        midpoints += decision instanceof Decision.Agreed agreed && agreed.isMidpoint() ? 1 : 0;
        if (!decision.hasPassed()) {
            return false;
        }
        Usage usage = decision.slowest().getValue().usage();
        boolean isSlowest =
                slowest == null || usage.time().compareTo(slowest.usage().time()) > 0;
        slowest = isSlowest ? new Slowest(decision.slowest().getKey(), count, usage, input, "") : slowest;
        return isSlowest;
    }

    /** Notes a large input on which only the solution has run. */
    void ranUnchecked(String input) {
        uncheckedBytes = Math.max(uncheckedBytes, input.length());
    }

    /** Notes the values of a case that has passed, so that the report can say how far the search went. */
    void reach(Map<String, Reading.Span> ranges) {
        ranges.forEach((name, span) -> reached.merge(name, span, Reading.Span::with));
    }

    void concludeSlowest(String answer, boolean isLegal) {
        Slowest own = requireNonNull(slowest);
        slowest = new Slowest(own.subject(), own.number(), own.usage(), own.input(), answer, isLegal);
    }

    StressReport report(
            StressReport.Supply supply, Steering steering, InputOrigin origin, @Nullable Counterexample found) {
        List<String> all = new ArrayList<>(notes);
        firstDrop.ifPresent(fault ->
                all.add("dropped " + Text.count(dropped, "input") + ", the first because " + fault.getMessage()));
        if (found == null && !reached.isEmpty()) {
            all.add("the search reached "
                    + reached.entrySet().stream()
                            .map(range -> range.getKey() + " (" + range.getValue() + ")")
                            .collect(joining(", ")));
        }
        if (found == null && uncheckedBytes > 0) {
            all.add("at the upper bounds, on inputs of up to " + Text.size(uncheckedBytes)
                    + ", only crashes and limits were checked");
        }
        if (midpoints > 0) {
            all.add(
                    "on " + Text.count(midpoints, "input")
                            + " the outputs differ by more than the tolerance, but each may be within it of the true answer. If the reference is exact, halve the tolerance");
        }
        return new StressReport(
                subject,
                options.seed(),
                count,
                (System.nanoTime() - start) / 1_000_000,
                supply,
                steering,
                found,
                origin,
                List.copyOf(all),
                slowest);
    }

    private double share() {
        return options.share(count, Duration.ofNanos(System.nanoTime() - start - uncountedNanos));
    }
}
