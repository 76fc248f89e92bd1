package dev.solverkit.statements.input;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.shape.StatedLayout;
import dev.solverkit.statements.markup.NumberWords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some sentences that describe one line of the input, or one run of lines. A passage offers the ways in which those lines could look. */
final class Passage {
    private static final int MAX_WIDTH = 12;
    private static final int MAX_UNNAMED = 9;

    private static final Pattern ROWS = Pattern.compile("(" + Names.TERM
            + ") (?:(?:following|next|more|subsequent|other|further|left|remaining) )?(?:lines|rows)\\b");
    private static final Pattern ITEMS =
            Pattern.compile("(" + Names.TERM + ")(?= (?:[a-z][a-z,-]+ ){0,5}?(?!lines|rows)[a-z]{2,}s\\b)");
    private static final Pattern LISTED = Pattern.compile(
            "\\b([A-Za-z]+)_(?:\\{i,)?(\\d)\\}?[, ]+(?:\\1_\\S+?[, ]+){0,3}\\.\\.\\.[, ]+\\1_(?:\\{(?:i,)?([^{}]*)\\}|(\\w+))");
    /** A row may start with a word that has no symbol, as in "a name and two integers x and y". */
    private static final Pattern UNNAMED_WORD =
            Pattern.compile("\\b(?:name|handle|login|word|string|letter|character|symbol|either)\\b");

    private static final Pattern NOUN =
            Pattern.compile("\\b(?:integers?|numbers?|strings?),? (?:[a-z], )*(?:[a-z] and )?$");

    /** The group is the "hp, dt" of "1 <= hp, dt <= 100". */
    private static final Pattern BOUNDED = Pattern.compile("(?:[<>]=?|!=) ?((?:\\w+, ?)*\\|?[\\w']+)\\|? ?(?=[<>,])");

    private static final Pattern TEXT = Pattern.compile("\\b(?:strings?|words?|characters?|symbols|letters|names?)\\b");

    /**
     * One way in which the lines could look.
     *
     * @param guessedCount a count that the passage does not name
     */
    record Option(List<StatedLayout.Item> items, Optional<String> guessedCount) {}

    private final List<String> sentences;
    private final List<String> known;
    private final String text;
    /** Whether the passage speaks of strings. */
    private final boolean isText;
    /** The words that stand between two signs of an inequality, and so are symbols. */
    private final Set<String> boundedWords;

    private final List<String> symbols = new ArrayList<>();
    private final List<String> counts = new ArrayList<>();
    /** The symbols of this passage and of the earlier ones, without their subscripts. */
    private final Set<String> takenLetters;

    /** Takes the symbols of the earlier lines. */
    Passage(List<String> sentences, List<String> known) {
        this.sentences = sentences;
        this.known = known;
        text = LISTED.matcher(NumberWords.asDigits(String.join(" ", sentences))).replaceAll(list -> {
            FormatRow.countOf(list.group(2), list.group(list.group(3) != null ? 3 : 4))
                    .ifPresent(counts::add);
            return "$1_i";
        });
        boundedWords = BOUNDED.matcher(text)
                .results()
                .flatMap(list -> Stream.of(list.group(1).split("[,| ]+")))
                .collect(toSet());
        isText = TEXT.matcher(text).find();
        ITEMS.matcher(text)
                .results()
                .map(count -> count.group(1))
                .filter(count -> !counts.contains(count))
                .forEach(counts::add);
        Names.SYMBOLS
                .matcher(text)
                .results()
                .filter(this::isSymbol)
                .map(MatchResult::group)
                .forEach(this::addIfNew);
        takenLetters = Stream.concat(known.stream(), symbols.stream())
                .map(Names::baseOf)
                .collect(toSet());
    }

    /** Returns the symbols of some items, in reading order. */
    static List<String> symbolsIn(Collection<? extends StatedLayout.Item> items) {
        return items.stream()
                .flatMap(item -> item instanceof StatedLayout.Line line
                        ? Stream.concat(
                                line.names().stream(), line.array().stream().map(StatedLayout.Array::name))
                        : symbolsIn(
                                item instanceof StatedLayout.Repeat repeat
                                        ? repeat.body()
                                        : ((StatedLayout.Kinds) item).lines().values())
                                .stream())
                .toList();
    }

    /** Returns the options, the likeliest first. */
    List<Option> options() {
        List<String> rows = ROWS.matcher(text)
                .results()
                .map(count -> count.group(1))
                .distinct()
                .toList();
        List<StatedLayout.Item> bodies = bodies();
        List<Option> options = new ArrayList<>();
        rows.forEach(count -> bodies.forEach(body -> options.add(repeated(count, body, false))));
        // The rows of a square matrix may come with no count of their own.
        rows.stream()
                .filter(any -> text.contains("matrix"))
                .forEach(count -> options.add(repeated(count, array(0, count), false)));
        if (rows.contains("2") && symbols.isEmpty()) {
            options.add(onePerLine(unnamed(2, false)));
        }
        if (rows.stream().allMatch(Names.IS_NUMBER)) {
            lines(false).forEach(line -> options.add(new Option(List.of(line), Optional.empty())));
            for (int count = Math.min(symbols.size(), MAX_WIDTH); count > 1; count--) {
                options.add(onePerLine(symbols.subList(0, count)));
            }
            counts.stream()
                    .filter(count -> symbols.size() > 1
                            && symbols.stream().allMatch(Names::isElement)
                            && text.contains(" lines "))
                    .forEach(count -> options.add(oneArrayPerLine(count)));
            counts.stream()
                    .filter(Names.IS_NUMBER.negate())
                    .forEach(count -> bodies.forEach(body -> options.add(repeated(count, body, false))));
            counts.stream()
                    .filter(count -> count.matches("[2-9]|\\d\\d") && symbols.isEmpty())
                    .forEach(count -> options.add(repeated(count, StatedLayout.Line.of(unnamed(1, true)), false)));
            for (String count :
                    known.stream().filter(symbol -> !Names.isElement(symbol)).toList()) {
                options.add(new Option(List.of(array(0, count)), Optional.of(count)));
                bodies.forEach(body -> options.add(repeated(count, body, true)));
            }
        }
        // Samples may all have the same number of values by chance, so a count that the passage does not name is tried
        // before such a width.
        options.sort(Comparator.comparing(this::hasUnstatedWidth));
        return options;
    }

    private boolean hasUnstatedWidth(Option option) {
        int width = symbols.isEmpty() ? symbolsIn(option.items()).size() : 0;
        return width > 2 && !counts.contains(String.valueOf(width));
    }

    private Option oneArrayPerLine(String count) {
        return new Option(
                symbols.stream()
                        .<StatedLayout.Item>map(symbol ->
                                new StatedLayout.Line(List.of(), Optional.of(new StatedLayout.Array(symbol, count))))
                        .toList(),
                Optional.empty());
    }

    private static Option onePerLine(List<String> symbols) {
        return new Option(
                symbols.stream()
                        .<StatedLayout.Item>map(symbol -> StatedLayout.Line.of(List.of(symbol)))
                        .toList(),
                Optional.empty());
    }

    private static Option repeated(String count, StatedLayout.Item body, boolean isGuessed) {
        return new Option(
                List.of(new StatedLayout.Repeat(count, List.of(body))),
                Optional.of(count).filter(any -> isGuessed));
    }

    private List<StatedLayout.Item> bodies() {
        return Stream.<StatedLayout.Item>concat(QueryKinds.in(sentences).stream(), lines(true).stream())
                .toList();
    }

    private List<StatedLayout.Line> lines(boolean isRow) {
        List<StatedLayout.Line> lines = new ArrayList<>();
        // In "m lines, each with two of the n cities", the passage has more symbols than an array would need.
        boolean hasColumns = isRow && symbols.stream().filter(Names::isElement).count() > 1;
        List<StatedLayout.Line> arrays = counts.stream()
                .filter(count -> !count.matches("[1-3]"))
                .filter(count -> !Names.IS_NUMBER.test(count) || symbols.isEmpty() || Names.isElement(symbols.get(0)))
                .flatMap(count ->
                        IntStream.rangeClosed(0, Math.min(3, symbols.size())).mapToObj(before -> array(before, count)))
                .toList();
        for (int width = Math.min(symbols.size(), MAX_WIDTH); width > 0; width--) {
            List<String> names = symbols.subList(0, width);
            if (isRow || names.stream().noneMatch(Names::isElement)) {
                lines.add(StatedLayout.Line.of(names));
            }
        }
        if (isRow
                && !symbols.isEmpty()
                && symbols.size() < MAX_WIDTH
                && UNNAMED_WORD.matcher(text).find()) {
            lines.add(StatedLayout.Line.of(
                    Stream.concat(unnamed(1, true).stream(), symbols.stream()).toList()));
        }
        lines.addAll(hasColumns || counts.contains(String.valueOf(symbols.size())) ? lines.size() : 0, arrays);
        for (int width = 1; width <= (symbols.isEmpty() ? MAX_UNNAMED : 1); width++) {
            lines.add(StatedLayout.Line.of(unnamed(width, isRow)));
        }
        return lines;
    }

    private StatedLayout.Line array(int before, String count) {
        String name = symbols.stream()
                .skip(before)
                .filter(Names::isElement)
                .findFirst()
                .or(() -> Stream.concat(symbols.stream().skip(before), unnamed(1, true).stream())
                        .findFirst())
                .orElse("value");
        return new StatedLayout.Line(
                symbols.subList(0, before), Optional.of(new StatedLayout.Array(Names.baseOf(name) + "_i", count)));
    }

    /** Returns symbols for values that the statement does not name. */
    private List<String> unnamed(int count, boolean isRepeated) {
        return Stream.of((isText ? "stwzpqrgh" : count == 1 ? "abcdefghv" : "xyzuvwpqr").split(""))
                .filter(letter -> !takenLetters.contains(letter))
                .limit(count)
                .map(letter -> isRepeated ? letter + "_i" : letter)
                .toList();
    }

    /** Tells a symbol from a word, from the article a, and from the i of "the i-th line". */
    private boolean isSymbol(MatchResult word) {
        String before = text.substring(Math.max(0, word.start() - 30), word.start());
        String after = text.substring(word.end(), Math.min(text.length(), word.end() + 12));
        if (word.group().contains("_")) {
            return true;
        } else if (word.group().replace("'", "").length() > 1) {
            boolean isBounded = boundedWords.contains(word.group());
            boolean isListed = word.group().matches("[a-z]{2}")
                    && before.matches("(?s).*\\b[a-z]{1,2}, ")
                    && after.matches("(?:,| \\(|\\.$).*");
            return isBounded || isListed;
        } else if (after.matches("-?th\\b.*|\\.[eg]\\..*|\\+\\+.*")
                || before.matches("(?s).*(?:['%]|\\b[ie]\\.)")
                || (before.endsWith("\"") && after.startsWith("\""))) {
            return false;
        }
        return word.group().matches("[ijI]")
                ? NOUN.matcher(before).find() && after.matches("(?: and [a-zJ]|, [a-zJ]| ?\\().*")
                : !word.group().matches("[aA]") || !after.matches(" (?!and |is |or )(?:[a-zA-Z\\d]{2}|\").*");
    }

    /** Beside an array x, x_u is a value of its own, unless u is a value of the input. */
    private boolean isSeparateFromArray(String symbol) {
        String subscript = Names.subscriptOf(symbol);
        return subscript.matches("[a-hp-z]") && !known.contains(subscript) && !symbols.contains(subscript);
    }

    private void addIfNew(String written) {
        String base = Names.baseOf(written);
        String symbol = Names.isElement(written) ? base + "_i" : written;
        boolean isOfKnownArray = Stream.concat(known.stream(), symbols.stream()).anyMatch((base + "_i")::equals)
                && !isSeparateFromArray(written);
        if (known.contains(symbol) || symbols.contains(symbol) || isOfKnownArray) {
            return;
        }
        int bare = symbols.indexOf(base);
        if (bare >= 0 && Names.isElement(symbol) && !text.matches("(?s).*\\b(?:string|word) " + base + "\\b.*")) {
            symbols.set(bare, symbol);
        } else {
            symbols.add(symbol);
        }
    }
}
