package dev.solverkit.benchmarks;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One time divided by another, with its target. */
record Ratio(String name, double seconds, double perSeconds, Optional<Target> target) {
    record Target(double value, boolean isUpperBound) {
        String verdict(double ratio) {
            boolean met = isUpperBound ? ratio <= value : ratio >= value;
            return String.format(
                    "%s %-6s %s",
                    isUpperBound ? "<=" : ">=",
                    BigDecimal.valueOf(value).stripTrailingZeros().toPlainString(),
                    met ? "met" : "MISSED");
        }
    }

    static Ratio atMost(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, Optional.of(new Target(target, true)));
    }

    static Ratio atLeast(double target, String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, Optional.of(new Target(target, false)));
    }

    static Ratio withoutTarget(String name, double seconds, double perSeconds) {
        return new Ratio(name, seconds, perSeconds, Optional.empty());
    }

    String line() {
        double ratio = seconds / perSeconds;

        return String.format(
                Locale.ROOT,
                "%-58s %,10.2f  %-16s (%s / %s)",
                name,
                ratio,
                target.map(goal -> goal.verdict(ratio)).orElse(""),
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
