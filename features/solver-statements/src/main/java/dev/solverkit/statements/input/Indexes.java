package dev.solverkit.statements.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites the indexes of a statement, which may start at any number, as the positions of the notation of bounds, which start at 1. */
final class Indexes {
    /** As in a_1, a_n and a_{i+1}. The groups are the array, and the index with or without braces. */
    private static final Pattern ELEMENT =
            Pattern.compile("\\b([A-Za-z]+)_(?:\\{([a-zA-Z\\d]+(?: ?[-+] ?\\d)?)\\}|(\\d+|[A-Za-z]\\b))");

    private static final Pattern BARE_INDEX = Pattern.compile("(?<![\\w\\[{,\"])[ij](?![\\w\"\\]]|-th)");
    /** As in "1 <= a_i, b_j <= 9", where two indexes pair nothing. */
    private static final Pattern PLAIN_RANGE =
            Pattern.compile("(?:[^_]*<=?)?(?: ?\\|?\\w+\\|? ?,)+ ?\\|?\\w+\\|? ?(?:[<>!][^_]*)?");
    /** As in "a_0, a_1, ..., a_n". The groups are the array and its first index. */
    private static final Pattern LISTING =
            Pattern.compile("\\b([A-Za-z]+)_(\\d)(?:[, ]+| ?<=? ?)(?:\\1_\\d(?:[, ]+| ?<=? ?))*\\.\\.\\.");

    /** As in "a_n, a_{n-1}, ..., a_0". The group is the array. */
    private static final Pattern FALLING_LISTING =
            Pattern.compile("\\b([A-Za-z]+)_\\S+?[, ]+\\.\\.\\.[, ]+(?:\\1_\\d[, ]+)*\\1_[01]\\b");

    private static final Pattern OTHER_START = Pattern.compile(
            "(?i)_0\\b|\\b[02] ?<= ?[ij]\\b|\\b(?:[ij]|indexed|numbered|starting) (?:from|at|with|=) ?(?:[02]|zero)\\b|\\b(?:0|zero)-(?:indexed|based)|\\b\\w ?[-+] ?1 (?:lines|integers|numbers|space)");

    private final Map<String, Integer> listedStarts = new HashMap<>();
    private final Set<String> listedBackwards;
    /** The first index of an array that is not listed. It is unknown if anything in the statement counts from another number than 1. */
    private final Optional<Integer> usualStart;

    /** Takes the statement in plain text. */
    Indexes(String text) {
        // In the rows "x_1 y_1, x_2 y_2, ...", y_2 is no start.
        LISTING.matcher(text)
                .results()
                .filter(list -> !text.contains(list.group(1) + "_" + (Integer.parseInt(list.group(2)) - 1))
                        || list.group(2).equals("1"))
                .forEach(list -> listedStarts.putIfAbsent(list.group(1), Integer.valueOf(list.group(2))));
        listedBackwards = FALLING_LISTING
                .matcher(text)
                .results()
                .map(list -> list.group(1))
                .collect(toSet());
        usualStart = Optional.of(1).filter(any -> !OTHER_START.matcher(text).find());
    }

    /**
     * Returns a clause with each single element written as {@code a_i[position]}. Returns empty if the clause is about all pairs, as
     * {@code a_i < b_j} is, or if it depends on a first index that is not known.
     */
    Optional<String> rewritten(String clause, Names names) {
        List<MatchResult> elements = ELEMENT.matcher(clause)
                .results()
                .filter(element -> names.isArray(element.group(1)))
                .toList();
        List<String> letters = elements.stream()
                .filter(element -> isRunning(element, names))
                .map(element -> indexOf(element).substring(0, 1))
                .distinct()
                .toList();
        List<Optional<Integer>> starts = elements.stream()
                .map(element -> startOf(element.group(1)))
                .distinct()
                .toList();
        boolean hasBareIndex = BARE_INDEX.matcher(clause).results().anyMatch(index -> !names.knows(index.group()));
        boolean needsStart = hasBareIndex
                || elements.stream().anyMatch(element -> !isRunning(element, names) && !names.knows(element.group()));
        if (elements.isEmpty() || (!needsStart && PLAIN_RANGE.matcher(clause).matches())) {
            return Optional.of(clause);
        } else if (letters.size() > 1
                || starts.stream().flatMap(Optional::stream).count() > 1
                || (needsStart && starts.contains(Optional.empty()))
                || ((needsStart || clause.contains("_{"))
                        && elements.stream().anyMatch(element -> listedBackwards.contains(element.group(1))))) {
            return Optional.empty();
        }
        int start = starts.get(0).orElse(1);
        String counted =
                hasBareIndex ? BARE_INDEX.matcher(clause).replaceAll(shifted(Names.POSITION, start - 1)) : clause;
        return Optional.of(ELEMENT.matcher(counted).replaceAll(element -> asPosition(element, start, names)));
    }

    private String asPosition(MatchResult element, int start, Names names) {
        String index = indexOf(element);
        if (!names.isArray(element.group(1)) || names.knows(element.group())) {
            return "$0";
        }
        return "$1_i[" + (isRunning(element, names) ? Names.POSITION + index.substring(1) : shifted(index, 1 - start))
                + "]";
    }

    /** Tells whether an element's index runs over the array, as that of a_i and a_{j+1} does. */
    private static boolean isRunning(MatchResult element, Names names) {
        String letter = indexOf(element).replaceFirst("\\W.*", "");
        return letter.matches("[ij]") || (letter.equals("k") && !names.knows(letter));
    }

    private Optional<Integer> startOf(String array) {
        return Optional.ofNullable(listedStarts.get(array)).or(() -> usualStart);
    }

    private static String indexOf(MatchResult element) {
        return requireNonNullElse(element.group(2), element.group(3));
    }

    private static String shifted(String index, int offset) {
        return offset == 0 ? index : "(" + index + (offset > 0 ? " + " : " - ") + Math.abs(offset) + ")";
    }
}
