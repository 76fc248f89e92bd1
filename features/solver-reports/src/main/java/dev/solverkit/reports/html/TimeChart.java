package dev.solverkit.reports.html;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.process.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * Each program's times on one axis with the limit and its margins. A place on the axis is in thousandths of its length.
 *
 * @param bars from the fastest program to the slowest
 */
record TimeChart(List<Rule> rules, List<String> ticks, List<Bar> bars) {
    private static final int LENGTH = 1000;
    private static final int TICKS = 4;

    /** A vertical line across all bars. Its kind is a CSS class. */
    record Rule(String kind, long at, String words) {}

    /** One program's bar, which ends at its slowest case and has a mark for each case. If that case was stopped, its real time is longer. */
    record Bar(String name, long end, List<Long> marks, String time, boolean wasStopped) {}

    /** Returns none if no program has run. */
    static Optional<TimeChart> of(List<Overview.Row> rows, Overview.TimeLimit limit) {
        List<Overview.Row> timed = rows.stream()
                .filter(row -> !row.usage().equals(Usage.NONE))
                .sorted(Comparator.comparing(row -> row.usage().time()))
                .toList();
        if (timed.isEmpty()) {
            return Optional.empty();
        }
        long step = roundUp(Math.max(limit.tooSlowMillis(), limit.millis()) * 1.05 / TICKS);
        LongUnaryOperator place = millis -> Math.min(LENGTH, millis * LENGTH / (step * TICKS));
        List<Rule> rules = new ArrayList<>(List.of(
                new Rule("limit", place.applyAsLong(limit.millis()), "the limit, " + Text.time(limit.millis()))));
        if (limit.fastEnoughMillis() != limit.millis()) {
            rules.add(
                    0,
                    new Rule(
                            "fast",
                            place.applyAsLong(limit.fastEnoughMillis()),
                            "accepted programs should stay below " + Text.time(limit.fastEnoughMillis())));
        }
        if (limit.tooSlowMillis() != limit.millis()) {
            rules.add(new Rule(
                    "slow",
                    place.applyAsLong(limit.tooSlowMillis()),
                    "slow ones should pass " + Text.time(limit.tooSlowMillis())));
        }
        List<String> ticks = LongStream.rangeClosed(0, TICKS)
                .mapToObj(tick -> tick == 0 ? "0" : Text.time(tick * step))
                .toList();
        return Optional.of(new TimeChart(
                rules, ticks, timed.stream().map(row -> bar(row, place, limit)).toList()));
    }

    private static Bar bar(Overview.Row row, LongUnaryOperator place, Overview.TimeLimit limit) {
        long slowest = row.usage().time().toMillis();
        boolean isLate = row.results().stream().anyMatch(result -> result.verdict() == Verdict.TLE);
        // A run that is only a little late may go on until the end of the margin.
        boolean wasStopped =
                row.results().stream().anyMatch(result -> result.verdict() == Verdict.TLE && result.millis() == slowest)
                        && (slowest >= limit.tooSlowMillis() || slowest < limit.millis());
        return new Bar(
                Text.visible(row.name()),
                place.applyAsLong(slowest),
                row.results().stream()
                        .map(result -> place.applyAsLong(result.millis()))
                        .distinct()
                        .toList(),
                (wasStopped ? "over " : "") + Text.time(slowest) + (isLate ? ", TLE" : ""),
                wasStopped);
    }

    /** Returns the next round number, such as 150, 200 or 250. */
    private static long roundUp(double millis) {
        double unit = Math.max(1, Math.pow(10, Math.floor(Math.log10(millis))) / 2);
        return Math.round(Math.ceil(millis / unit) * unit);
    }
}
