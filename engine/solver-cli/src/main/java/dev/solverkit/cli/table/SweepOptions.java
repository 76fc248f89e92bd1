package dev.solverkit.cli.table;

import dev.solverkit.cli.NamesSolver;
import dev.solverkit.core.UsageException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code table} and {@code guess} share: the inputs to go through, and what answers them. */
public final class SweepOptions {
    public static final String GRUNDY = "Take a game's Grundy value in place of its answer.";
    static final int MAX_RANGES = 4;

    @Parameters(index = "0", paramLabel = "SOLVER", description = "An id, a source file or any other program.")
    @NamesSolver
    public String solver;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "TEMPLATE",
            description = "The input, with names in place of the values to sweep.")
    List<String> template = new ArrayList<>();

    @Option(names = "--for", paramLabel = "NAME=FROM..TO[..STEP]", description = "A value to sweep. May be repeated.")
    public List<String> ranges = new ArrayList<>();

    @Option(names = "--grundy", description = GRUNDY)
    public boolean grundy;

    /** Tells whether a template or a range was given. */
    public boolean isGiven() {
        return !template.isEmpty() || !ranges.isEmpty();
    }

    /** Returns the table with no cell filled in. */
    public Table table() {
        if (template.isEmpty() || ranges.isEmpty()) {
            throw new UsageException(
                    "after the solver, give the input with names in it, and a --for for each, as in N K --for N=1..30 --for K=1..5");
        }
        if (ranges.size() > MAX_RANGES) {
            throw new UsageException(
                    "up to " + MAX_RANGES + " values can be swept, but there are " + ranges.size() + " --for");
        }
        return new Table(solver, template, ranges);
    }
}
