package dev.solverkit.core.check;

import dev.solverkit.core.Text;
import dev.solverkit.exec.program.Execution;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The points with which a testlib checker or interactor has ended.
 *
 * @param isPartial whether it has itself said that the output is not wholly right
 */
record TestlibPoints(double value, boolean isPartial) {
    private static final int EXIT_CODE = 7;

    private static final Pattern POINTS = Pattern.compile("(?m)^points (" + Text.DECIMAL + ")");
    private static final Pattern PARTIAL = Pattern.compile("(?m)^partially correct \\((\\d{1,9})\\)");
    private static final int FULL_PERCENT = 100;

    /** The exit code of {@code _pc(n)} is n, or so much more in a build for the judge TestSys. */
    private static final int TESTSYS_BASE = 50;

    /** The exit code of {@code _pc(n)} may be that of any other verdict, so only the words tell them apart. */
    static Optional<TestlibPoints> of(Execution run, String words) {
        Matcher partial = PARTIAL.matcher(words);
        if (partial.find() && run.exitCode() != Execution.NO_EXIT_CODE) {
            int value = Integer.parseInt(partial.group(1));
            int base = Math.floorMod(run.exitCode() - value, 256);
            if (base == 0 || base == TESTSYS_BASE) {
                return Optional.of(new TestlibPoints(value, value < FULL_PERCENT));
            }
        }
        Matcher points = POINTS.matcher(words);
        return run.exitCode() == EXIT_CODE && points.find()
                ? Optional.of(new TestlibPoints(Double.parseDouble(points.group(1)), false))
                : Optional.empty();
    }

    /** Tells whether an interactor that ends so may have accepted, so that the solution must be left to end by itself. */
    static boolean mayAccept(int exitCode) {
        return exitCode == 0 || exitCode == EXIT_CODE || exitCode >= FULL_PERCENT;
    }

    /** Tells whether they can be all that there are to get. */
    boolean mayBeFull() {
        return value > 0 && !isPartial;
    }
}
