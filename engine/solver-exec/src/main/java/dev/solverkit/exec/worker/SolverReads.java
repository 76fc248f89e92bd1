package dev.solverkit.exec.worker;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.TestsFormat;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ReadValues;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes an input by running a solver backwards: each read of a number draws a value within the bounds that the read
 * states. Reads with the same name share a <em>site</em>, which is the unit of a {@link ReadPlan}.
 */
final class SolverReads implements Input.Drawn {
    /** A solver that reads nothing for this long is assumed to have finished reading. */
    private static final long IDLE_MILLIS = 500;

    /** An index in a read's name, such as the 3 in "a[3]". */
    private static final Pattern INDEX = Pattern.compile("(?<![A-Za-z\\d])\\d+");

    /** Ends the solver. It is an {@code Error} so that the solver does not catch it. */
    private static final class Stop extends Error {
        Stop() {
            super(null, null, false, false);
        }
    }

    private interface Numbers {
        long next(int site, long min, long max);
    }

    private final Map<String, Integer> sites;
    private final Numbers numbers;

    private final List<Integer> order = new ArrayList<>();
    private final List<Long> values = new ArrayList<>();
    private boolean isOver;
    private boolean isRejected;
    private @Nullable Error drawLimitError;

    private SolverReads(Map<String, Integer> sites, Numbers numbers) {
        this.sites = sites;

        this.numbers = numbers;
    }

    /**
     * Returns an input, which is empty if the solver rejects it or reads anything without bounds. A solver does not say
     * where its lines end. So a first run, with every number as near to 3 as allowed, reveals its loops, and each
     * iteration gets a line.
     */
    static String input(Solver solver, TestsFormat format, RecordedChoices choices) {
        ReadValues reads = new ReadValues(choices, ReadPlan.read(choices));
        Map<String, Integer> sites = new HashMap<>();
        boolean hasMany = format == TestsFormat.MANY_TESTS;
        long tests = hasMany ? reads.any(1, RecordedChoices.MAX_TESTS) : 1;
        SolverReads probe = new SolverReads(sites, (site, min, max) -> Math.max(min, Math.min(3, max)));
        probe.run(solver);
        StringBuilder input = new StringBuilder(hasMany ? tests + "\n" : "");
        for (int test = 0; test < tests; test++) {
            SolverReads made = new SolverReads(sites, reads::number);
            made.run(TestsFormat.another(solver));
            String text = made.text(probe);
            if (text.isEmpty()) {
                return text;
            }
            input.append(text);
        }
        return input.toString();
    }

    @Override
    public synchronized long next(String name, long min, long max) {
        boolean hasNoBounds = min == ~max && (max == Integer.MAX_VALUE || max == Long.MAX_VALUE);
        isRejected |= !isOver && (hasNoBounds || min > max);
        if (isOver || isRejected) {
            throw new Stop();
        }
        int site = sites.containsKey(name)
                ? sites.get(name)
                : sites.computeIfAbsent(INDEX.matcher(name).replaceAll(""), first -> sites.size());
        try {
            values.add(numbers.next(site, min, max));
        } catch (Error e) {
            drawLimitError = e;
            throw e;
        }
        order.add(site);
        return values.get(values.size() - 1);
    }

    @Override
    public void end() {
        throw new Stop();
    }

    private void run(Solver solver) {
        Thread thread = new Thread(null, () -> solve(solver), "solver", Invocation.STACK_BYTES, false);
        thread.setDaemon(true);
        thread.start();
        try {
            for (int before = -1; thread.isAlive() && (before < count() || before == 0); ) {
                before = count();
                thread.join(IDLE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            isOver = true;
        }
    }

    /** Runs the solver. If it crashes, the input so far is kept, and the search then finds that crash. */
    private void solve(Solver solver) {
        try {
            solver.solve(Input.drawing(this), new PrintWriter(Writer.nullWriter()));
        } catch (RuntimeException | Error e) {
            synchronized (this) {
                isRejected |= !isOver && e instanceof InputException;
            }
        }
    }

    private synchronized int count() {
        return values.size();
    }

    private synchronized String text(SolverReads probe) {
        if (drawLimitError != null) {
            throw drawLimitError;
        }
        BitSet firsts = new BitSet();
        BitSet lasts = new BitSet();
        for (List<Integer> run : List.of(probe.order, order)) {
            for (int index = 1; index < run.size(); index++) {
                if (run.get(index) <= run.get(index - 1)) {
                    firsts.set(run.get(index));
                    lasts.set(run.get(index - 1));
                }
            }
        }
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < values.size() && !isRejected; index++) {
            int site = order.get(index);
            int next = index + 1 < order.size() ? order.get(index + 1) : -1;
            text.append(values.get(index))
                    .append(next < 0 || (next != site && (lasts.get(site) || firsts.get(next))) ? '\n' : ' ');
        }
        return text.toString();
    }
}
