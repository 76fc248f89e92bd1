package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Maps the symbols of a statement, such as {@code a_i} and {@code x_1}, to the names of a shape's fields, such as a and x1.
 *
 * <p>One symbol may stand for several fields: {@code x_i} for x1 and x2, or x for a value in each kind of query. Each of those fields
 * belongs to a variant, and a formula is translated once for each variant.
 */
final class Names {
    /** A name, perhaps with a subscript. */
    static final String SYMBOL = "[A-Za-z]+'?(?:_(?:\\{[^{}]*\\}|\\d+|[A-Za-z]+))?";

    /** A short formula, such as {@code 2 * 10^5} or {@code n - 1}. */
    static final String TERM =
            "(?<![\\w'])-?(?:\\d+(?:\\.\\d+|e\\d+)?[A-Za-z]?|[A-Za-z](?:_\\w+)?)(?![\\w'])(?: ?[-+*/^] ?\\(?(?:\\d+|[A-Za-z])(?![\\w'])(?: ?[-+] ?1\\))?)*";

    static final Pattern SYMBOLS = Pattern.compile("(?<![A-Za-z_\\\\]|\\de|@\\.|\\(\")(?!e\\d)" + SYMBOL);

    /** Stands for the i of the notation until a formula is translated, since a statement's own i may be a value of the input. */
    static final String POSITION = "§";

    static final Predicate<String> IS_NUMBER = Pattern.compile("\\d+").asMatchPredicate();

    private static final Pattern SYMBOL_OUTSIDE_QUOTES = Pattern.compile("\"[^\"]*\"|" + SYMBOLS.pattern());

    /** The words of the notation of bounds. */
    static final Set<String> KEYWORDS = Set.of(
            "min",
            "max",
            "sum",
            "abs",
            "len",
            "distinct",
            "sorted",
            "downwards",
            "even",
            "odd",
            "prime",
            "divisible",
            "by",
            "simple",
            "connected",
            "tree",
            "never",
            "starts",
            "ends",
            "with",
            "contains",
            "equals");

    /** The words that no field may have as its name, since a Python generator or English uses them. */
    private static final Pattern RESERVED = Pattern.compile(
            "(?i)a[nst]|and|are|be|do|i[fnst]|no|o[fnr]|so|to|we|int|str|word|rows|pairs|lines|edges|range");

    private static final Pattern INDEX = Pattern.compile("[ijk]{1,2}|\\{[ijk],[ijk]\\}");
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^A-Za-z\\d]|(?<=\\d)[A-Za-z]");

    private static final String ALWAYS = "";

    /** For each symbol, its field in each variant. An element of an array or of a row has the symbol {@code a_i}. */
    private final Map<String, Map<String, String>> fields = new HashMap<>();

    private final Set<String> taken = new HashSet<>();
    private final StatedLayout layout;

    /** Takes a layout whose names and counts are the statement's symbols. */
    Names(StatedLayout written) {
        layout = new StatedLayout(rename(written.items()));
    }

    StatedLayout layout() {
        return layout;
    }

    static String baseOf(String symbol) {
        return symbol.contains("_") ? symbol.substring(0, symbol.indexOf('_')) : symbol;
    }

    static String subscriptOf(String symbol) {
        return symbol.contains("_") ? symbol.substring(symbol.indexOf('_') + 1) : "";
    }

    static boolean isElement(String symbol) {
        return INDEX.matcher(subscriptOf(symbol)).matches();
    }

    /** Returns the fields that a symbol stands for. */
    List<String> fieldsOf(String symbol) {
        return List.copyOf(variantsOf(symbol).values());
    }

    /** Tells whether a word is a symbol of the input, or a product such as NM. */
    boolean knows(String word) {
        return !variantsOf(word).isEmpty() || isProduct(word);
    }

    /** Tells whether a name without its subscript stands for an array, or for a column of rows. */
    boolean isArray(String base) {
        return fields.containsKey(base + "_i");
    }

    /** Returns a formula with the fields' names, once for each variant. The list is empty if a symbol is unknown. */
    List<String> translate(String written) {
        String formula = SYMBOL_OUTSIDE_QUOTES
                .matcher(written)
                .replaceAll(symbol -> variantsOf(symbol.group()).isEmpty() && isProduct(symbol.group())
                        ? "(" + String.join("*", symbol.group().split("")) + ")"
                        : "$0");
        List<String> symbols = SYMBOL_OUTSIDE_QUOTES
                .matcher(formula)
                .results()
                .map(MatchResult::group)
                .filter(word -> !word.startsWith("\""))
                .filter(word -> !KEYWORDS.contains(word) || knows(word))
                .distinct()
                .toList();
        // a_i beside a_j compares two different elements, which no bound can say.
        boolean mixesIndexes = symbols.stream()
                                .filter(Names::isElement)
                                .map(Names::subscriptOf)
                                .distinct()
                                .count()
                        > 1
                && symbols.stream().map(Names::baseOf).distinct().count() < symbols.size();
        if (mixesIndexes || !symbols.stream().allMatch(this::knows)) {
            return List.of();
        }
        List<Set<String>> choices = symbols.stream()
                .map(symbol -> variantsOf(symbol).keySet())
                .filter(own -> !own.contains(ALWAYS))
                .toList();
        Stream<String> variants = choices.isEmpty()
                ? Stream.of(ALWAYS)
                : choices.stream().flatMap(Set::stream).distinct();
        // In "1 <= x, y <= n", x and y may be in different kinds of query. Each is then replaced by its first field.
        return variants.map(variant -> SYMBOL_OUTSIDE_QUOTES.matcher(formula).replaceAll(symbol -> {
                    Map<String, String> own = variantsOf(symbol.group());
                    return own.isEmpty()
                            ? "$0"
                            : own.getOrDefault(variant, own.values().iterator().next());
                }))
                .map(translated -> translated.replace(POSITION, "i"))
                .distinct()
                .toList();
    }

    private boolean isProduct(String word) {
        return word.length() == 2
                && !RESERVED.matcher(word).matches()
                && Stream.of(word.split("")).allMatch(fields::containsKey);
    }

    private Map<String, String> variantsOf(String symbol) {
        String base = baseOf(symbol);
        Stream<String> keys = isElement(symbol)
                ? Stream.of(symbol, base + "_i", base + "_#", base)
                : symbol.equals(base) ? Stream.of(base, base + "_i") : Stream.of(symbol);
        return keys.map(fields::get).filter(Objects::nonNull).findFirst().orElse(Map.of());
    }

    private List<StatedLayout.Item> rename(List<StatedLayout.Item> items) {
        return items.stream().map(this::rename).toList();
    }

    private StatedLayout.Item rename(StatedLayout.Item item) {
        if (item instanceof StatedLayout.Line line) {
            return rename(line, ALWAYS);
        } else if (item instanceof StatedLayout.Repeat repeat) {
            return new StatedLayout.Repeat(count(repeat.count()), rename(repeat.body()));
        }
        StatedLayout.Kinds kinds = (StatedLayout.Kinds) item;
        String tag = declare(kinds.name(), ALWAYS);
        SortedMap<String, StatedLayout.Line> lines = new TreeMap<>();
        kinds.lines().forEach((kind, line) -> lines.put(kind, rename(line, "kind " + kind)));
        return new StatedLayout.Kinds(tag, lines);
    }

    private StatedLayout.Line rename(StatedLayout.Line line, String variant) {
        return new StatedLayout.Line(
                line.names().stream().map(symbol -> declare(symbol, variant)).toList(),
                line.array().map(array -> {
                    String count = count(array.count());
                    return new StatedLayout.Array(declare(array.name(), variant), count);
                }));
    }

    /** A count that cannot be translated becomes empty, and so fits no sample. */
    private String count(String written) {
        return (fields.containsKey(written) ? fieldsOf(written) : translate(written))
                .stream().findFirst().orElse("");
    }

    private String declare(String symbol, String variant) {
        String base = baseOf(symbol);
        String wanted = NOT_IN_A_NAME
                .matcher((isElement(symbol) ? base : symbol).replace("'", "p"))
                .replaceAll("");
        String name = wanted;
        for (int number = 2;
                KEYWORDS.contains(name) || RESERVED.matcher(name).matches() || !taken.add(name);
                number++) {
            name = wanted + number;
        }
        fields.computeIfAbsent(isElement(symbol) ? base + "_i" : symbol, first -> new LinkedHashMap<>())
                .putIfAbsent(variant, name);
        if (IS_NUMBER.test(subscriptOf(symbol))) {
            fields.computeIfAbsent(base + "_#", first -> new LinkedHashMap<>()).putIfAbsent(subscriptOf(symbol), name);
        }
        return name;
    }
}
