package dev.solverkit.patterns.selection;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the inputs of a table in order of size. */
final class TableOrder {
    private TableOrder() {}

    /**
     * Puts the {@code tiny} absolutely smallest inputs first. The rest are ordered by size relative to each variable's
     * range, so that the held-back third goes beyond the training inputs in every variable.
     */
    static List<Dataset.Row> of(List<Dataset.Row> rows, int tiny) {
        List<LongSummaryStatistics> ranges = IntStream.range(
                        0, rows.isEmpty() ? 0 : rows.get(0).point().length)
                .mapToObj(index ->
                        rows.stream().mapToLong(row -> row.point()[index]).summaryStatistics())
                .toList();
        List<Dataset.Row> sorted = sorted(rows, ranges, false);
        return Stream.concat(
                        sorted.stream().limit(tiny), sorted(sorted.subList(tiny, sorted.size()), ranges, true).stream())
                .toList();
    }

    private static List<Dataset.Row> sorted(
            List<Dataset.Row> rows, List<LongSummaryStatistics> ranges, boolean isRelative) {
        record Sized(Dataset.Row row, double size) {}
        return rows.stream()
                .map(row -> {
                    DoubleSummaryStatistics sizes = IntStream.range(0, ranges.size())
                            .mapToDouble(index -> size(row.point()[index], ranges.get(index), isRelative))
                            .summaryStatistics();
                    return new Sized(row, sizes.getMax() + sizes.getSum() / 1024);
                })
                .sorted(Comparator.comparingDouble(Sized::size))
                .map(Sized::row)
                .toList();
    }

    private static double size(long value, LongSummaryStatistics range, boolean isRelative) {
        return distance(range.getMin(), value)
                / (isRelative ? Math.max(1, distance(range.getMin(), range.getMax())) : 1);
    }

    private static double distance(long from, long to) {
        return to - from < 0 ? (double) to - from : (double) (to - from);
    }
}
