package dev.solverkit.inputs.bounds;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    /** As in a_i != a_j, but not in a[i][j]. */
    private static final Pattern ALL_PAIRS = Pattern.compile(
            "[_\\[]([ij])\\b(?!\\]\\[)[^,;\\n]{1,40}?[a-zA-Z](?:_|\\[)(?!\\1)[ij]\\b(?!\\]\\[)(?<!and.{1,40})");

    private final Tokens tokens;
    private final FormulaParser formulas;
    private final List<Claim> claims = new ArrayList<>();

    private BoundsParser(String text, Map<String, Formula.Variable> fields) {
        tokens = new Tokens(text, fields.keySet());
        formulas = new FormulaParser(tokens, fields);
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
        return new BoundsParser(text, fields).clauses();
    }

    private List<Claim> clauses() {
        do {
            clause();
            if (!tokens.peek().isEmpty() && !tokens.skip(",", ";", ".")) {
                throw tokens.unexpected("a comma");
            }
            while (tokens.skip(",", ";")) {
                // Separators may be repeated, as in ", and".
            }
        } while (!tokens.peek().isEmpty());
        return claims;
    }

    private void clause() {
        if (tokens.peek().equals("(") && tokens.peek(2).equals(",")) {
            pairs();
            return;
        } else if (formulas.isString(tokens.peek())
                && tokens.peek(1).equals("!=")
                && formulas.isString(tokens.peek(2))) {
            claims.add(new Claim.DifferentStrings(
                    formulas.fieldNamed(tokens.peek()).field(),
                    formulas.fieldNamed(tokens.peek(2)).field()));
            tokens.advance(3);
            return;
        }
        List<List<Formula>> members = new ArrayList<>(List.of(member(List.of())));
        List<String> signs = new ArrayList<>();
        while (Tokens.SIGNS.contains(tokens.peek())) {
            signs.add(tokens.take());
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
        List<Formula> joined = new ArrayList<>(List.of(formulas.sum()));
        boolean mayJoin = !joined.get(0).fields().isEmpty()
                && earlier.stream()
                        .flatMap(List::stream)
                        .allMatch(formula -> formula.fields().isEmpty());
        while (mayJoin && tokens.peek().equals(",") && tokens.peek(1).matches("[a-zA-Z|].*")) {
            tokens.advance(1);
            joined.add(formulas.sum());
        }
        return joined;
    }

    private void promise(List<Formula> subjects) {
        tokens.skip("is", "are");
        IntFunction<Claim> promise;
        if (tokens.skip("distinct")) {
            promise = Claim.Distinct::new;
        } else if (tokens.skip("sorted")) {
            boolean isAscending = !tokens.skip("downwards");
            promise = field -> new Claim.Sorted(field, isAscending);
        } else if (tokens.skip("prime")) {
            promise = Claim.Prime::new;
        } else if (tokens.peek().matches("even|odd")) {
            int remainder = tokens.take().equals("odd") ? 1 : 0;
            promise = field -> new Claim.Remainder(field, 2, remainder);
        } else if (tokens.skip("divisible")
                && tokens.skip("by")
                && tokens.peek().matches("[1-9]\\d{0,2}")) {
            int divisor = Integer.parseInt(tokens.take());
            promise = field -> new Claim.Remainder(field, divisor, 0);
        } else {
            promise = promiseOnText();
        }
        subjects.forEach(subject -> claims.add(promise.apply(fieldOf(subject))));
    }

    /** Reads the end of a promise such as {@code s never starts with "0"}. */
    private IntFunction<Claim> promiseOnText() {
        boolean mustMatch = !tokens.skip("never");
        for (Claim.OnText.Place place : Claim.OnText.Place.values()) {
            if (tokens.skip(place.verb.replace(" with", ""))) {
                tokens.skip("with");
                String text = tokens.quotedText();
                return field -> new Claim.OnText(field, place, text, mustMatch);
            }
        }
        throw tokens.unexpected("<=, or a word such as distinct");
    }

    /** Reads a promise such as {@code (u, v) tree}. */
    private void pairs() {
        tokens.skip("(");
        int first = fieldOf(tokens.before(",", formulas.operand()));
        int second = fieldOf(tokens.before(")", formulas.operand()));
        if (!tokens.peek().matches("distinct|simple|connected|tree")) {
            throw tokens.unexpected("distinct, simple, connected or tree");
        }
        claims.add(new Claim.Pairs(
                first, second, Claim.Pairs.Kind.valueOf(tokens.take().toUpperCase(Locale.ROOT))));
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
}
