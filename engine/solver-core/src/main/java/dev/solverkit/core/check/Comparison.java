package dev.solverkit.core.check;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Compares an output with the answer, token by token and in constant memory.
 *
 * <p>With a tolerance, where the answer has a decimal number the output may have any that is within either tolerance.
 * {@code NaN}, {@code Infinity} and {@code 1.5d} are no numbers. A tolerance of {@link #NO_TOLERANCE} is not set.
 */
public record Comparison(Spacing spacing, boolean ignoreCase, double absoluteTolerance, double relativeTolerance) {
    public static final double NO_TOLERANCE = -1;
    public static final Comparison DEFAULT = new Comparison(Spacing.TOKENS, false, NO_TOLERANCE, NO_TOLERANCE);

    private static final int FEW_LINES = 5;
    private static final int FEW_TOKENS = 5;

    /** What testlib adds to a tolerance, so that rounding does not reject 1.1 for 1 within 0.1. */
    private static final double ROUNDING = 1e-15;

    /**
     * Returns the tolerance, or throws a {@link UsageException}. A relative error of 1 or more would accept 0 for every
     * answer.
     */
    public static double checkedTolerance(double tolerance) {
        if (!(tolerance >= 0 && tolerance < 1)) {
            throw new UsageException("a tolerance must be at least 0 and below 1, such as 1e-6, but is " + tolerance);
        }
        return tolerance;
    }

    public Comparison withSpacing(Spacing other) {
        return new Comparison(other, ignoreCase, absoluteTolerance, relativeTolerance);
    }

    public Comparison ignoringCase() {
        return new Comparison(spacing, true, absoluteTolerance, relativeTolerance);
    }

    /** Allows an absolute or a relative error, as testlib does. */
    public Comparison within(double tolerance) {
        return new Comparison(spacing, ignoreCase, tolerance + ROUNDING, tolerance + ROUNDING);
    }

    /** Allows an absolute error, as testlib does. */
    public Comparison withinAbsolute(double tolerance) {
        return new Comparison(spacing, ignoreCase, tolerance + ROUNDING, NO_TOLERANCE);
    }

    public Ruling compare(Content output, Content answer) throws IOException {
        // Most right outputs are the answer byte for byte, which is ten times faster to see.
        if (output.hasSameBytesAs(answer)) {
            return Ruling.ACCEPTED;
        }
        try (InputStream outputBytes = output.open();
                InputStream answerBytes = answer.open()) {
            return compare(new Tokens(outputBytes, spacing), new Tokens(answerBytes, spacing));
        }
    }

    /** Compares, and adds a hint to a WA: which other way of checking would pass the whole output, or else how many lines differ. */
    Ruling compareAndAdvise(Content output, Content answer, Advisor advisor) throws IOException {
        Ruling ruling = compare(output, answer);
        if (ruling.verdict() != Verdict.WA) {
            return ruling;
        }
        if (absoluteTolerance < 0 && relativeTolerance < 0) {
            for (String usual : List.of("1e-9", "1e-6", "1e-4")) {
                if (isRounding(output, answer, Double.parseDouble(usual))) {
                    return ruling.saying(ruling.message() + ". A tolerance of " + usual + " would pass it");
                }
            }
        }
        if (!ignoreCase && ignoringCase().compare(output, answer).verdict() == Verdict.AC) {
            return ruling.saying(
                    advisor.add(ruling.message() + ". Only upper and lower case differ", Remedy.IGNORE_CASE));
        } else if (hashOfTokens(output) == hashOfTokens(answer)
                && withSpacing(Spacing.TOKENS).compare(output, answer).verdict() == Verdict.WA) {
            return ruling.saying(
                    advisor.add(ruling.message() + ". The same tokens stand in another order", Remedy.ALLOW_ANY_ORDER));
        }
        return counted(ruling, output, answer);
    }

    /** Returns a hash that does not depend on the order of the tokens. It only decides on a hint. */
    private static long hashOfTokens(Content text) throws IOException {
        long sum = 0;
        try (InputStream bytes = text.open()) {
            for (Tokens tokens = new Tokens(bytes, Spacing.TOKENS); tokens.next(); ) {
                sum += tokens.hash();
            }
        }
        return sum;
    }

    /**
     * For an output of many lines, adds how many lines differ. If the numbers of lines differ, adds those numbers
     * instead.
     */
    private Ruling counted(Ruling ruling, Content output, Content answer) throws IOException {
        long printed = 0;
        long lines = 0;
        long differing = 0;
        try (InputStream outputBytes = output.open();
                InputStream answerBytes = answer.open()) {
            Tokens actual = new Tokens(outputBytes, Spacing.LINES);
            Tokens expected = new Tokens(answerBytes, Spacing.LINES);
            while (Boolean.logicalOr(nextLine(actual), nextLine(expected))) {
                printed += actual.endsLine() ? 0 : 1;
                lines += expected.endsLine() ? 0 : 1;
                boolean differs = false;
                while (!actual.endsLine() || !expected.endsLine()) {
                    differs |=
                            actual.mismatch(expected, ignoreCase) >= 0 && !isClose(actual.number(), expected.number());
                    for (Tokens side : List.of(actual, expected)) {
                        if (!side.endsLine()) {
                            side.next();
                        }
                    }
                }
                differing += differs ? 1 : 0;
            }
        }
        if (Math.max(lines, printed) <= FEW_LINES || differing == 0) {
            return ruling;
        }
        return ruling.saying(ruling.message() + "; "
                + (lines != printed
                        ? "the output has " + Text.count(printed, "line") + ", and the answer " + lines
                        : differing + " of " + lines + (differing == 1 ? " lines differs" : " lines differ")));
    }

    /** Goes to the first token of the next line that has one. */
    private static boolean nextLine(Tokens tokens) throws IOException {
        while (tokens.next()) {
            if (!tokens.endsLine()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Tells whether all differences are within the tolerance. Two whole numbers that differ are never a rounding error.
     */
    private boolean isRounding(Content output, Content answer, double tolerance) throws IOException {
        Comparison lenient = within(tolerance);
        try (InputStream outputBytes = output.open();
                InputStream answerBytes = answer.open()) {
            Tokens actual = new Tokens(outputBytes, Spacing.TOKENS);
            Tokens expected = new Tokens(answerBytes, Spacing.TOKENS);
            boolean differs = false;
            while (Boolean.logicalOr(actual.next(), expected.next())) {
                if (actual.mismatch(expected, ignoreCase) >= 0) {
                    differs = true;
                    if (!(actual.hasPoint() || expected.hasPoint())
                            || !lenient.isClose(actual.number(), expected.number())) {
                        return false;
                    }
                }
            }
            return differs;
        }
    }

    public String describe() {
        List<String> errors = new ArrayList<>();
        if (absoluteTolerance >= 0) {
            errors.add(plain(absoluteTolerance) + " absolute");
        }
        if (relativeTolerance >= 0) {
            errors.add(plain(relativeTolerance) + " relative");
        }
        return spacing.description()
                + (ignoreCase ? ", ignoring case" : ", with case")
                + (errors.isEmpty() ? "" : ", numbers within " + String.join(" or ", errors));
    }

    private Ruling compare(Tokens actual, Tokens expected) throws IOException {
        boolean lineIsBlank = true;
        while (true) {
            boolean moreActual = actual.next();
            boolean moreExpected = expected.next();
            int mismatch = actual.mismatch(expected, ignoreCase);
            if (!moreActual && !moreExpected) {
                return Ruling.ACCEPTED;
            }
            if (mismatch < 0 || isClose(actual.number(), expected.number())) {
                lineIsBlank = actual.endsLine() || (lineIsBlank && actual.isSpace());
                continue;
            }
            Tokens located = moreActual ? actual : expected;
            String message = "line " + located.line()
                    + (located.numberInLine() > FEW_TOKENS ? ", token " + located.numberInLine() : "") + ": expected "
                    + expected.describe(mismatch) + ", but found " + actual.describe(mismatch);
            Difference difference = new Difference(expected.place(mismatch), actual.place(mismatch));
            Ruling wrong =
                    new Ruling(Verdict.WA, message, "", Optional.of(difference), OptionalDouble.empty(), Feedback.NONE);
            boolean betweenLines = lineIsBlank || (actual.endsLine() && expected.endsLine());
            return spacing != Spacing.EXACT && betweenLines && actual.onlySpaceIsLeft() && expected.onlySpaceIsLeft()
                    ? Ruling.ACCEPTED
                    : wrong;
        }
    }

    private boolean isClose(double actual, double expected) {
        double error = Math.abs(actual - expected);
        return error <= absoluteTolerance
                || (relativeTolerance >= 0 && error <= relativeTolerance * Math.abs(expected));
    }

    private static String plain(double tolerance) {
        return new BigDecimal(tolerance, new MathContext(4))
                .stripTrailingZeros()
                .toString();
    }
}
