package dev.solverkit.statements.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites the indexes of a statement, which may start at any number, as the positions of the notation of bounds, which start at 1. */
final class Indexes {
    /** As in a_1, a_n and a_{i+1}. The groups are the array and the index. */
    private static final Pattern ELEMENT =
            Pattern.compile("\\b([A-Za-z]+)_(?:\\{([a-zA-Z\\d]+(?: ?[-+] ?\\d)?)\\}|(\\d+|[A-Za-z]\\b))");

    private static final Pattern BARE_INDEX =
            Pattern.compile("(?<![\\w\\[{,\"])[ij](?![\\w\"-]|\\])|(?<![\\w\\[{,\"])[ij](?=-\\d)");
    private static final Pattern SIGN = Pattern.compile("[<>!]=?|=");

    private final String text;
    private final Names names;

    /** Takes the text in which the arrays are listed, as in {@code a_0, a_1, ..., a_n}. */
    Indexes(String text, Names names) {
        this.text = text;
        this.names = names;
    }

    /** Returns a clause with each single element written as {@code a_i[position]}. Returns empty if it compares all pairs, as in {@code a_i < b_j}. */
    Optional<String> rewritten(String clause) {
        List<MatchResult> elements = ELEMENT.matcher(clause)
                .results()
                .filter(element -> names.isArray(element.group(1)))
                .toList();
        List<Set<String>> lettersOfSides = SIGN.splitAsStream(clause)
                .map(this::runningIndexesIn)
                .filter(letters -> !letters.isEmpty())
                .toList();
        if (lettersOfSides.size() > 1 && runningIndexesIn(clause).size() > 1) {
            return Optional.empty();
        }
        List<Integer> firsts = elements.stream()
                .map(element -> firstIndexOf(element.group(1)))
                .distinct()
                .toList();
        String counted = firsts.size() != 1
                ? clause
                : BARE_INDEX
                        .matcher(clause)
                        .replaceAll(index ->
                                names.knows(index.group()) ? "$0" : shifted(Names.POSITION, firsts.get(0) - 1));
        return Optional.of(ELEMENT.matcher(counted).replaceAll(this::asPosition));
    }

    private String asPosition(MatchResult element) {
        String index = indexOf(element);
        if (!names.isArray(element.group(1)) || names.knows(element.group())) {
            return "$0";
        }
        return "$1_i["
                + (index.matches("[ij]\\W.*")
                        ? Names.POSITION + index.substring(1)
                        : shifted(index, 1 - firstIndexOf(element.group(1))))
                + "]";
    }

    private Set<String> runningIndexesIn(String formula) {
        return ELEMENT.matcher(formula)
                .results()
                .filter(element -> names.isArray(element.group(1)))
                .map(element -> indexOf(element).substring(0, 1))
                .filter(letter -> letter.matches("[ij]"))
                .collect(toSet());
    }

    private int firstIndexOf(String array) {
        return Stream.of(0, 2)
                .filter(first -> Pattern.compile("\\b" + array + "_" + first + "\\b")
                        .matcher(text)
                        .find())
                .filter(first -> first == 0
                        || !Pattern.compile("\\b" + array + "_1\\b")
                                        .matcher(text)
                                        .find()
                                && Pattern.compile("\\b" + array + "_2[, ]+(?:" + array + "_3|\\.\\.)")
                                        .matcher(text)
                                        .find())
                .findFirst()
                .orElse(1);
    }

    private static String indexOf(MatchResult element) {
        return requireNonNullElse(element.group(2), element.group(3));
    }

    private static String shifted(String index, int offset) {
        return offset == 0 ? index : "(" + index + (offset > 0 ? " + " : " - ") + Math.abs(offset) + ")";
    }
}
