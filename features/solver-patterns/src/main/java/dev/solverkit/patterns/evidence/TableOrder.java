package dev.solverkit.patterns.evidence;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the inputs of a table in order of size. */
final class TableOrder {
    private TableOrder() {}

    /** After so many of the very smallest, size is relative to each value's range, so that the larger third goes beyond the rest in every one of them. */
    static List<Data.Row> of(List<Data.Row> rows, int tiny) {
        List<LongSummaryStatistics> ranges = IntStream.range(
                        0, rows.isEmpty() ? 0 : rows.get(0).point().length)
                .mapToObj(index ->
                        rows.stream().mapToLong(row -> row.point()[index]).summaryStatistics())
                .toList();
        List<Data.Row> sorted = sorted(rows, ranges, false);
        return Stream.concat(
                        sorted.stream().limit(tiny), sorted(sorted.subList(tiny, sorted.size()), ranges, true).stream())
                .toList();
    }

    private static List<Data.Row> sorted(List<Data.Row> rows, List<LongSummaryStatistics> ranges, boolean isRelative) {
        record Sized(Data.Row row, double size) {}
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
