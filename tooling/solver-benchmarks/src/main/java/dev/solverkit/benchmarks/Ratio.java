package dev.solverkit.benchmarks;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** One time divided by another, with its target. */
record Ratio(String name, double seconds, double perSeconds, double target, boolean isUpperBound) {
    static Ratio atMost(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, target, true);
    }

    static Ratio atLeast(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, target, false);
    }

    double value() {
        return seconds / perSeconds;
    }

    String line() {
        return String.format(
                Locale.ROOT,
                "%-58s %,8.2f  %s %-5s %-6s (%s / %s)",
                name,
                value(),
                isUpperBound ? "<=" : ">=",
                BigDecimal.valueOf(target).stripTrailingZeros().toPlainString(),
                (isUpperBound ? value() <= target : value() >= target) ? "met" : "MISSED",
                time(seconds),
                time(perSeconds));
    }

    private static String time(double seconds) {
        int unit = Math.max(0, Math.min(3, (int) Math.ceil(-Math.log10(seconds) / 3)));
        return String.format(
                Locale.ROOT,
                "%.3g %s",
                seconds * Math.pow(1000, unit),
                List.of("s", "ms", "us", "ns").get(unit));
    }
}
