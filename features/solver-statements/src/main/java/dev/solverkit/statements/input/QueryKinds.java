package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the formats of the kinds of query, such as {@code 1 l r} and {@code "add x"}. Each starts a line or stands in quotes. */
final class QueryKinds {
    private static final String VALUES = "((?: [A-Za-z]{1,3}(?:_\\w+)?\\b)*)";
    private static final Pattern FORMAT = Pattern.compile("^\"?(\\d|(?<=\")[^\\s\"]{1,10}|[-+?!])\"?" + VALUES
            + "\"?(?: ?[-:.—(,]| *$)|\"(\\d|[-+?!]|\\w+(?= ))" + VALUES + "\"");

    /** As in "If t_i = 1, then it is followed by two integers v_i and x_i". */
    private static final Pattern IN_PROSE =
            Pattern.compile("\\b[Ii]f (\\w+)(?: ?= ?| equals | is )(\\d)\\b(?=.*\\b(?:follow|contain))(.*)");

    private static final Pattern ELEMENT = Pattern.compile("\\b[a-z]+_[ij]\\b");

    private QueryKinds() {}

    /** Returns none unless the lines show at least two kinds, one of which has a value. */
    static Optional<StatedLayout.Kinds> in(List<String> lines) {
        SortedMap<String, StatedLayout.Line> kinds = new TreeMap<>();
        lines.stream().flatMap(line -> FORMAT.matcher(line).results()).forEach(format -> {
            int tag = format.group(1) != null ? 1 : 3;
            StatedLayout.Line line =
                    StatedLayout.Line.of(Stream.of(format.group(tag + 1).split(" "))
                            .filter(symbol -> !symbol.isEmpty())
                            .toList());
            kinds.merge(
                    format.group(tag), line, (earlier, later) -> earlier.names().isEmpty() ? later : earlier);
        });
        List<MatchResult> inProse = kinds.isEmpty()
                ? lines.stream()
                        .flatMap(line -> IN_PROSE.matcher(line).results())
                        .toList()
                : List.of();
        inProse.forEach(kind -> kinds.put(
                kind.group(2),
                StatedLayout.Line.of(ELEMENT.matcher(kind.group(3))
                        .results()
                        .map(MatchResult::group)
                        .filter(symbol -> !symbol.equals(kind.group(1)))
                        .distinct()
                        .toList())));
        return Optional.of(new StatedLayout.Kinds(
                        inProse.isEmpty() ? "type" : inProse.get(0).group(1), kinds))
                .filter(any -> kinds.size() > 1
                        && kinds.values().stream()
                                .anyMatch(line -> !line.names().isEmpty()));
    }
}
