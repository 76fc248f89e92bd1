package dev.solverkit.statements.markup;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.bounds.Rewrites;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Repairs what copying from a browser does to formulas. It may break a line at each index and exponent, write each formula twice, or
 * lower indexes and exponents to the line, so that 10^5 becomes 105.
 */
final class PastedText {
    private static final Rewrites LINE_BREAKS = new Rewrites()
            .add("(?<=\\S) \n(\\S[^\n]*)\n\u200b[ \t]*\n ?", "_{$1}")
            .add("(?<=\\d) \n([-−]?\\d+)\n ?", "^{$1}")
            .add("(?<=[^\n])\n(?=[),.;]+\\s| [^ \n]*[(—a-z])", "");

    private static final Pattern DOUBLED_BOUND =
            Pattern.compile("(?<![^\\s(])([^\\s(][^\\s≤]{0,30}≤\\S{1,60}?)\\1(?![^\\s),.;])");
    private static final Pattern DOUBLED = Pattern.compile("(?<![^\\s(])([^\\s(]\\S{0,80}?)\\1(?![^\\s),.;:-])");

    /** Nobody bounds a value by 105 or 1018, and 100 and 1000 are what they seem. */
    private static final Pattern LOWERED_POWER = Pattern.compile("(?<![\\d.])10([2-9]|1[0-8])(?!\\d|\\.\\d)");

    private static final Rewrites LOWERED_INDEXES = new Rewrites()
            .add("\\b([a-zA-Z])([01]),(?: ?\\1\\d,)* ?(?:…|\\.\\.\\.), ?\\1(\\w)\\b", "$1_$2, ..., $1_$3")
            .add("\\b([a-zA-Z])i\\+1\\b", "$1_{i+1}")
            .add("\\b([a-zA-Z])(ij|[ij]|\\d)\\b", "$1_$2");

    /** As in x1, y1. */
    private static final Pattern NUMBERED_NAMES = Pattern.compile("\\b[a-zA-Z][01](?:, ?| and )[a-zA-Z][012]\\b");

    private final boolean isDoubled;
    private final boolean isLowered;
    /** Some authors type an index on the line, as in 1 ≤ ai, although their exponents are raised. */
    private final boolean hasInlineIndexes;
    /** Whether anything but the numbers themselves shows that the text was pasted, such as an index on the line or the 2⋅105 of 2 * 10^5. */
    private final boolean isSurelyPasted;

    private final Set<Integer> exponents = new TreeSet<>();

    /** Takes the lines that describe the input. */
    PastedText(List<String> lines) {
        String text = withPlainLetters(String.join("\n", lines));
        isDoubled = DOUBLED_BOUND.matcher(text).find();
        isLowered = text.contains("≤")
                && !Pattern.compile("[_^⁰¹²³⁴-⁹]|\\de\\d").matcher(text).find();
        boolean hasIndexOnTheLine = Pattern.compile("≤\\h?\\|?[a-zA-Z][ij]\\b|\\b[a-zA-Z]i\\|?\\h?≤")
                .matcher(text)
                .find();
        hasInlineIndexes = isLowered
                || (!text.contains("_")
                        && (hasIndexOnTheLine || NUMBERED_NAMES.matcher(text).find()));
        isSurelyPasted = isDoubled
                || hasIndexOnTheLine
                || Pattern.compile("[⋅·×]\\h?10\\d").matcher(text).find();
    }

    static List<Block> blocksOf(String text) {
        List<Block> lines = text.lines().map(Block::line).toList();
        // A line of a sample may look like the end of a sentence, so only the text before the samples is repaired.
        int prose = 0;
        for (boolean isPastOutput = false; prose < lines.size(); prose++) {
            Heading heading = Heading.of(lines.get(prose)).orElse(Heading.STORY);
            if (heading == Heading.EXAMPLES
                    || heading == Heading.SAMPLE_INPUT
                    || (heading == Heading.INPUT && isPastOutput)) {
                break;
            }
            isPastOutput |=
                    heading == Heading.OUTPUT && !lines.get(prose).text().equals("output");
        }
        String joined = LINE_BREAKS.applyTo(
                lines.stream().limit(prose).map(line -> line.text() + "\n").collect(joining()));
        return Stream.concat(joined.lines().map(Block::line), lines.stream().skip(prose))
                .toList();
    }

    String repaired(String line) {
        String single = isDoubled ? DOUBLED.matcher(withPlainLetters(line)).replaceAll("$1") : line;
        String indexed = hasInlineIndexes ? LOWERED_INDEXES.applyTo(withPlainLetters(single)) : single;
        return !isLowered
                ? indexed
                : LOWERED_POWER.matcher(indexed).replaceAll(power -> {
                    exponents.add(Integer.valueOf(power.group(1)));
                    return "10^$1";
                });
    }

    /** Returns the exponent of each number that was taken for a power of ten so far, unless that is certain. */
    Set<Integer> guessedExponents() {
        return isSurelyPasted ? Set.of() : exponents;
    }

    /** Replaces the italic letters of mathematics, such as 𝑛. */
    private static String withPlainLetters(String text) {
        return text.codePoints()
                .mapToObj(letter -> Character.isLetter(letter) && Character.getType(letter) != Character.MODIFIER_LETTER
                        ? Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFKC)
                        : Character.toString(letter))
                .collect(joining());
    }
}
