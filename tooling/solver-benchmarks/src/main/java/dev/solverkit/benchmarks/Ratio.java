package dev.solverkit.benchmarks;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** One time divided by another, with its target. */
record Ratio(String name, double seconds, double perSeconds, double target, boolean isCeiling) {
    static Ratio atMost(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, target, true);
    }

    static Ratio atLeast(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, target, false);
    }

    static Ratio withoutTarget(String name, double seconds, double perSeconds) {
        return atLeast(0, name, seconds, perSeconds);
    }

    String line() {
        double ratio = seconds / perSeconds;
        boolean met = isCeiling ? ratio <= target : ratio >= target;
        String verdict = String.format(
                "%s %-6s %s",
                isCeiling ? "<=" : ">=",
                BigDecimal.valueOf(target).stripTrailingZeros().toPlainString(),
                met ? "met" : "MISSED");
        return String.format(
                Locale.ROOT,
                "%-58s %,10.2f  %-16s (%s / %s)",
                name,
                ratio,
                target == 0 ? "" : verdict,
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
