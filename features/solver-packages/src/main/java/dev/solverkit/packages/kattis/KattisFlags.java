package dev.solverkit.packages.kattis;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import java.util.Iterator;
import java.util.List;

/** Turns the flags of Kattis's default output validator into a {@link Comparison}. */
final class KattisFlags {
    private KattisFlags() {}

    static Comparison parse(List<String> flags) {
        Spacing spacing = Spacing.TOKENS;
        boolean ignoreCase = true;
        double absolute = Comparison.NO_TOLERANCE;
        double relative = Comparison.NO_TOLERANCE;
        for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case "case_sensitive" -> ignoreCase = false;
                case "space_change_sensitive" -> spacing = Spacing.EXACT;
                case "float_absolute_tolerance" -> absolute = tolerance(flag, rest);
                case "float_relative_tolerance" -> relative = tolerance(flag, rest);
                case "float_tolerance" -> {
                    absolute = tolerance(flag, rest);
                    relative = absolute;
                }
                default ->
                    throw new UsageException(
                            "the package passes \"" + flag + "\" to the default validator, which has no such flag");
            }
        }
        return new Comparison(spacing, ignoreCase, absolute, relative);
    }

    private static double tolerance(String flag, Iterator<String> rest) {
        String text = rest.hasNext() ? rest.next() : "";
        if (!Text.isDecimal(text) || Double.parseDouble(text) < 0) {
            throw new UsageException(
                    "the package's " + flag + " must be followed by a number of at least 0, but has \"" + text + "\"");
        }
        return Double.parseDouble(text);
    }
}
