package dev.solverkit.core.check;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Execution;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The points with which a testlib checker or interactor has ended.
 *
 * @param text a number, or any word that {@code quitpi} was given
 * @param isPartial whether the checker has said that the output is only partly right
 */
record TestlibPoints(String text, boolean isPartial) {
    private static final int EXIT_CODE = 7;

    private static final Pattern POINTS = Pattern.compile("(?m)^points (?:points_info=(\\S*)|(" + Text.DECIMAL + "))");
    private static final Pattern PARTIAL = Pattern.compile("(?m)^partially correct \\((\\d{1,9})\\)");
    private static final int FULL_PERCENT = 100;

    /** The exit code of {@code _pc(n)} is n, or n plus this number in a build for the judge TestSys. */
    private static final int TESTSYS_BASE = 50;

    /** The exit code of {@code _pc(n)} may equal that of any other verdict, so the message has to confirm it. */
    static Optional<TestlibPoints> of(Execution run, String words) {
        Matcher partial = PARTIAL.matcher(words);
        if (partial.find() && run.exitCode() != Execution.NO_EXIT_CODE) {
            int value = Integer.parseInt(partial.group(1));
            int base = Math.floorMod(run.exitCode() - value, 256);
            if (base == 0 || base == TESTSYS_BASE) {
                return Optional.of(new TestlibPoints(partial.group(1), value < FULL_PERCENT));
            }
        }
        Matcher points = POINTS.matcher(words);
        return run.exitCode() == EXIT_CODE && points.find()
                ? Optional.of(new TestlibPoints(requireNonNullElse(points.group(1), points.group(2)), false))
                : Optional.empty();
    }

    /**
     * Tells whether an interactor with this exit code may have accepted. If so, the solution must be left to end by
     * itself.
     */
    static boolean mayAccept(int exitCode) {
        return exitCode == 0 || exitCode == EXIT_CODE || exitCode >= FULL_PERCENT;
    }

    OptionalDouble value() {
        return Text.isDecimal(text) ? OptionalDouble.of(Double.parseDouble(text)) : OptionalDouble.empty();
    }

    /** Tells whether these points can be the maximum. */
    boolean mayBeFull() {
        return !isPartial && value().stream().allMatch(points -> points > 0);
    }

    /** Words that are no numbers can only be compared for equality. */
    boolean isAtLeast(TestlibPoints other) {
        return value().isPresent() && other.value().isPresent()
                ? value().getAsDouble() >= other.value().getAsDouble()
                : text.equals(other.text);
    }

    /** Takes all that the checker said. The first line, which has the points, is shown under either verdict. */
    Ruling ruling(boolean isAccepted, String words) {
        Ruling ruling = isAccepted
                ? Ruling.of(Verdict.AC, words.strip().lines().findFirst().orElse(""), "")
                : Ruling.rejected(Ruling.CHECKER, words);
        return ruling.with(value(), Feedback.NONE);
    }
}
