package dev.solverkit.inputs.bounds;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads bounds as statements write them: {@code 1 <= k <= n <= 2e5, |a| <= 10^9, a distinct}.
 *
 * <p>A comma between two names joins them, as in {@code 1 <= n, m <= 100}. Any other comma starts a new clause, and so does the comma
 * of {@code 1 <= k <= n, m <= 100}, whose first chain is complete.
 */
public final class BoundsParser {
    private static final int MAX_TOKENS = 2000;
    /** The x_1 of a statement has the name x1. */
    private static final Pattern SUBSCRIPT = Pattern.compile("\\b([a-zA-Z]+)_([a-zA-Z\\d]+)");

    /** Printable ASCII with no space, double quote or backslash. */
    private static final Pattern QUOTED = Pattern.compile("(?<!\\d)([\"'])([!#-\\[\\]-~]+?)\\1");

    /** As in a_i != a_j, but not in a[i][j]. */
    private static final Pattern ALL_PAIRS = Pattern.compile(
            "[_\\[]([ij])\\b(?!\\]\\[)[^,;\\n]{1,40}?[a-zA-Z](?:_|\\[)(?!\\1)[ij]\\b(?!\\]\\[)(?<!and.{1,40})");

    private static final Set<String> SIGNS = Set.of("<=", "<", ">=", ">", "=", "!=");

    private final List<String> tokens;
    /** The texts that stood in quotes. Among the tokens, each is replaced by "quoted" and its index in this list. */
    private final List<String> texts;

    private final Map<String, Formula.Variable> fields;
    private final List<Claim> claims = new ArrayList<>();
    private int position;

    private BoundsParser(List<String> tokens, List<String> texts, Map<String, Formula.Variable> fields) {
        this.texts = texts;
        this.tokens = tokens;
        this.fields = fields;
    }

    /**
     * Returns the claims of a text. A chain gives a comparison for each pair of its members.
     *
     * @param fields the field that each name stands for. Case matters only where two names differ in nothing else
     * @throws BoundsException if the text cannot be read
     */
    public static List<Claim> parse(String text, Map<String, Formula.Variable> fields) {
        if (ALL_PAIRS.matcher(text).find()) {
            throw new BoundsException(
                    "a bound cannot compare each element i with each element j. For one array, write 'a sorted' or 'a distinct'");
        }
        BoundsParser parser = of(text, fields);
        do {
            parser.clause();
            if (!parser.next().isEmpty() && !parser.skip(",", ";", ".")) {
                throw parser.unexpected("a comma");
            }
            while (parser.skip(",", ";")) {
                // Separators may be repeated, as in ", and".
            }
        } while (!parser.next().isEmpty());
        return parser.claims;
    }

    /** Reads one formula, such as {@code n - 1}. Throws a {@link BoundsException} if the text is anything else. */
    public static Formula formula(String text, Map<String, Formula.Variable> fields) {
        BoundsParser parser = of(text, fields);
        Formula formula = parser.sum();
        if (!parser.next().isEmpty()) {
            throw parser.unexpected("the end");
        }
        return formula;
    }

    private static BoundsParser of(String text, Map<String, Formula.Variable> fields) {
        List<String> texts = new ArrayList<>();
        String coded = QUOTED.matcher(text).replaceAll(quoted -> {
            texts.add(quoted.group(2));
            return " quoted " + (texts.size() - 1) + " ";
        });
        String joined = SUBSCRIPT
                .matcher(coded)
                .replaceAll(name -> fields.containsKey(name.group(1) + name.group(2)) ? "$1$2" : "$0");
        List<String> tokens = Notation.tokens(joined).stream()
                .flatMap(token -> asNames(token, fields.keySet()))
                .toList();
        if (tokens.size() > MAX_TOKENS) {
            throw new BoundsException("they have more than " + MAX_TOKENS + " symbols");
        }
        return new BoundsParser(tokens, texts, fields);
    }

    /** Splits a product with no sign, such as NM, into its names, and drops the index of a name such as Ai. Other words get lower case. */
    private static Stream<String> asNames(String token, Set<String> names) {
        Optional<String> whole = nameOf(token, names);
        if (whole.isEmpty() && token.length() == 2) {
            List<Optional<String>> letters = Stream.of(
                            token.replaceFirst("(?<=^[a-zA-Z])[ij]$", "").split(""))
                    .map(letter -> nameOf(letter, names))
                    .toList();
            if (letters.stream().allMatch(Optional::isPresent)) {
                return letters.stream().flatMap(Optional::stream);
            }
        }
        return Stream.of(whole.orElse(token.toLowerCase(Locale.ROOT)));
    }

    private static Optional<String> nameOf(String word, Set<String> names) {
        return names.contains(word)
                ? Optional.of(word)
                : names.stream().filter(word::equalsIgnoreCase).findFirst();
    }

    private void clause() {
        if (next().equals("(") && tokenAt(position + 2).equals(",")) {
            pairs();
            return;
        } else if (isString(next()) && tokenAt(position + 1).equals("!=") && isString(tokenAt(position + 2))) {
            claims.add(new Claim.DifferentStrings(
                    fieldNamed(next()).field(),
                    fieldNamed(tokenAt(position + 2)).field()));
            position += 3;
            return;
        }
        List<List<Formula>> members = new ArrayList<>(List.of(member(List.of())));
        List<String> signs = new ArrayList<>();
        while (SIGNS.contains(next())) {
            signs.add(tokens.get(position++));
            members.add(member(members));
        }
        if (signs.isEmpty()) {
            promise(members.get(0));
        }
        for (int first = 0; first < members.size(); first++) {
            for (int last = first + 1; last < members.size(); last++) {
                compare(members.get(first), signs.subList(first, last), members.get(last));
            }
        }
    }

    /** Reads the formulas that share one place in a chain. */
    private List<Formula> member(List<List<Formula>> earlier) {
        List<Formula> formulas = new ArrayList<>(List.of(sum()));
        boolean mayJoin = !formulas.get(0).fields().isEmpty()
                && earlier.stream()
                        .flatMap(List::stream)
                        .allMatch(formula -> formula.fields().isEmpty());
        while (mayJoin && next().equals(",") && tokenAt(position + 1).matches("[a-zA-Z|].*")) {
            position++;
            formulas.add(sum());
        }
        return formulas;
    }

    private void promise(List<Formula> subjects) {
        skip("is", "are");
        IntFunction<Claim> promise;
        if (skip("distinct")) {
            promise = Claim.Distinct::new;
        } else if (skip("sorted")) {
            boolean isAscending = !skip("downwards");
            promise = field -> new Claim.Sorted(field, isAscending);
        } else if (skip("prime")) {
            promise = Claim.Prime::new;
        } else if (next().matches("even|odd")) {
            int remainder = tokens.get(position++).equals("odd") ? 1 : 0;
            promise = field -> new Claim.Remainder(field, 2, remainder);
        } else if (skip("divisible") && skip("by") && next().matches("[1-9]\\d{0,2}")) {
            int divisor = Integer.parseInt(tokens.get(position++));
            promise = field -> new Claim.Remainder(field, divisor, 0);
        } else {
            promise = promiseOnText();
        }
        subjects.forEach(subject -> claims.add(promise.apply(fieldOf(subject))));
    }

    /** Reads the end of a promise such as {@code s never starts with "0"}. */
    private IntFunction<Claim> promiseOnText() {
        boolean mustMatch = !skip("never");
        for (Claim.OnText.Place place : Claim.OnText.Place.values()) {
            if (skip(place.verb.replace(" with", ""))) {
                skip("with");
                String text = quotedText();
                return field -> new Claim.OnText(field, place, text, mustMatch);
            }
        }
        throw unexpected("<=, or a word such as distinct");
    }

    private String quotedText() {
        int index = skip("quoted") && next().matches("\\d{1,4}") ? Integer.parseInt(next()) : texts.size();
        if (index >= texts.size()) {
            throw unexpected("a text in quotes, with no space");
        }
        position++;
        return texts.get(index);
    }

    /** Reads a promise such as {@code (u, v) tree}. */
    private void pairs() {
        skip("(");
        int first = fieldOf(before(",", operand()));
        int second = fieldOf(before(")", operand()));
        if (!next().matches("distinct|simple|connected|tree")) {
            throw unexpected("distinct, simple, connected or tree");
        }
        claims.add(new Claim.Pairs(
                first, second, Claim.Pairs.Kind.valueOf(tokens.get(position++).toUpperCase(Locale.ROOT))));
    }

    private static int fieldOf(Formula subject) {
        if (subject instanceof Formula.Variable variable) {
            return variable.field();
        }
        throw new BoundsException("a promise such as distinct, sorted or even needs a plain name before it");
    }

    /** Adds what follows from the signs between two members of a chain. */
    private void compare(List<Formula> lefts, List<String> signs, List<Formula> rights) {
        boolean rises = signs.stream().allMatch(sign -> sign.matches("<=?|="));
        boolean falls = signs.stream().allMatch(sign -> sign.matches(">=?|="));
        Claim.Relation relation =
                signs.contains("<") || signs.contains(">") ? Claim.Relation.BELOW : Claim.Relation.AT_MOST;
        for (Formula left : lefts) {
            for (Formula right : rights) {
                if (signs.size() > 1
                        && Stream.of(left, right)
                                .noneMatch(
                                        side -> side instanceof Formula.Variable || side instanceof Formula.Element)) {
                    // This follows from the neighbours in the chain, and bounds no field.
                    continue;
                }
                if (rises) {
                    claims.add(new Claim.Comparison(left, relation, right));
                }
                if (falls) {
                    claims.add(new Claim.Comparison(right, relation, left));
                }
                if (signs.equals(List.of("!="))) {
                    claims.add(new Claim.Comparison(left, Claim.Relation.NOT_EQUAL, right));
                }
            }
        }
    }

    private Formula sum() {
        Formula sum = product();
        while (next().matches("[-+]")) {
            sum = operation(
                    tokens.get(position++).equals("+") ? Formula.Operator.PLUS : Formula.Operator.MINUS,
                    sum,
                    product());
        }
        return sum;
    }

    /** A product may have no sign, as in {@code 2n} and {@code n(n - 1)}. */
    private Formula product() {
        Formula product = power();
        while (next().matches("[*/%(]") || fields.containsKey(next())) {
            Formula.Operator operator = switch (next()) {
                case "/" -> Formula.Operator.DIVIDE;
                case "%" -> Formula.Operator.REMAINDER;
                default -> Formula.Operator.TIMES;
            };
            skip("*", "/", "%");
            product = operation(operator, product, power());
        }
        return product;
    }

    private Formula power() {
        if (skip("-")) {
            return Formula.negated(power());
        }
        Formula base = operand();
        return skip("^") ? operation(Formula.Operator.POWER, base, power()) : base;
    }

    private Formula operand() {
        String token = next();
        if (token.matches("\\d.*")) {
            return new Formula.Constant(new BigDecimal(tokens.get(position++)));
        } else if (fields.containsKey(token)) {
            return variable(token);
        } else if (skip("(")) {
            return before(")", sum());
        } else if (skip("|")) {
            return absolute(before("|", sum()));
        } else if (skip("abs", "len")) {
            return absolute(operand());
        } else if (skip("i")) {
            return new Formula.Position();
        } else if (skip("sum")) {
            Formula summed = product();
            if (summed.hasTotal() || summed.fields().isEmpty()) {
                throw new BoundsException("a sum has to run over the values of one array, or over the tests");
            }
            return new Formula.Total(summed);
        } else if (token.matches("min|max") && tokenAt(position + 1).equals("(")) {
            position += 2;
            Formula extreme = sum();
            while (skip(",")) {
                extreme = operation(token.equals("min") ? Formula.Operator.MIN : Formula.Operator.MAX, extreme, sum());
            }
            return before(")", extreme);
        }

        throw token.matches("[a-z].*")
                ? new BoundsException("the input has nothing named " + token)
                : unexpected("a number or a name");
    }

    /** A bare string beside a sign could mean its length or, for a string of digits, its value. */
    private Formula variable(String name) {
        Formula.Variable variable = fieldNamed(name);
        boolean followsSign = position > 0 && SIGNS.contains(tokenAt(position - 1));
        position++;
        if (next().equals(".") && tokenAt(position + 1).equals("count")) {
            position += 2;
            return occurrences(variable);
        }
        Formula value = skip("_")
                ? new Formula.Element(variable, operand())
                : skip("[") ? new Formula.Element(variable, before("]", sum())) : variable;
        if (variable.isLength() && (followsSign || SIGNS.contains(next()))) {
            throw new BoundsException(name + " is a string, so write |" + name + "| for its length");
        }
        return value;
    }

    /** Reads the brackets of {@code s.count("#")}. */
    private Formula occurrences(Formula.Variable string) {
        skip("(");
        String letter = quotedText();
        if (letter.length() != 1) {
            throw new BoundsException("count takes a single letter");
        }
        return before(")", new Formula.Occurrences(string, letter.charAt(0)));
    }

    private Formula.Variable fieldNamed(String name) {
        return requireNonNull(fields.get(name));
    }

    private boolean isString(String name) {
        return fields.containsKey(name) && fieldNamed(name).isLength();
    }

    /** The bars around a string stand for its length, which its variable already is. */
    private static Formula absolute(Formula inner) {
        Formula whole = inner instanceof Formula.Element element ? element.array() : inner;
        return whole instanceof Formula.Variable variable && variable.isLength() ? inner : new Formula.Absolute(inner);
    }

    /** Works out an operation on two constants at once. */
    private static Formula operation(Formula.Operator operator, Formula left, Formula right) {
        if (operator == Formula.Operator.POWER
                && right instanceof Formula.Constant exponent
                && exponent.value().stripTrailingZeros().scale() > 0) {
            throw new BoundsException("an exponent has to be a whole number");
        }
        Formula operation = new Formula.Operation(operator, left, right);
        try {
            return operation.fields().isEmpty() && !operation.hasPosition()
                    ? new Formula.Constant(operation.value(none -> BigDecimal.ZERO))
                    : operation;
        } catch (ArithmeticException e) {
            throw new BoundsException("a constant has no value: " + e.getMessage());
        }
    }

    private Formula before(String closing, Formula inner) {
        if (!skip(closing)) {
            throw unexpected(closing);
        }
        return inner;
    }

    private boolean skip(String... choices) {
        boolean isNext = List.of(choices).contains(next());
        position += isNext ? 1 : 0;
        return isNext;
    }

    /** Returns an empty string at the end. */
    private String next() {
        return tokenAt(position);
    }

    private String tokenAt(int index) {
        return index < tokens.size() ? tokens.get(index) : "";
    }

    private BoundsException unexpected(String expected) {
        String before = String.join(" ", tokens.subList(Math.max(0, position - 4), position));
        return new BoundsException("expected " + expected + (before.isEmpty() ? "" : " after \"" + before + "\"")
                + ", but found " + (next().isEmpty() ? "the end" : "\"" + next() + "\""));
    }
}
