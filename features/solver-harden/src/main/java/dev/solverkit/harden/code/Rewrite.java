package dev.solverkit.harden.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One rule of {@code mistakes.txt}, whose first lines describe the format. */
record Rewrite(Set<String> syntaxes, List<String> pattern, String replacement) {
    private static final Pattern LINE = Pattern.compile("(\\S+) +(.*?) +=> ?(.*)");
    private static final Pattern HOLE = Pattern.compile("\\$\\w+");

    static Rewrite parse(String line) {
        Matcher parts = LINE.matcher(line.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("no rewrite: " + line);
        }
        return new Rewrite(
                Set.of(parts.group(1).split(",")), List.of(parts.group(2).split(" +")), parts.group(3));
    }

    boolean isFor(Syntax syntax) {
        return syntaxes.contains(syntax.ending().substring(1))
                || syntaxes.contains("all")
                || (syntaxes.contains("braces") && syntax != Syntax.PYTHON);
    }

    /** Returns the change that this rule makes, if its pattern matches the tokens at an index. */
    Optional<Change> at(TokenizedSource code, int from) {
        Map<String, String> holes = new HashMap<>();
        int at = from;
        int to = -1;
        for (String part : pattern) {
            if (part.equals("@")) {
                to = at;
            } else if (part.equals("^")) {
                if (!code.startsStatement(at)) {
                    return Optional.empty();
                }
            } else {
                int end = endOf(part, code, at);
                if (end == at
                        || (HOLE.matcher(part).matches()
                                && !holes.merge(part, code.text(at, end), (first, again) -> first)
                                        .equals(code.text(at, end)))) {
                    return Optional.empty();
                }
                at = end;
            }
        }
        String text = HOLE.matcher(replacement)
                .replaceAll(hole -> Matcher.quoteReplacement(holes.getOrDefault(hole.group(), "")));
        return Optional.of(Change.of(code, from, to < 0 ? at : to, text));
    }

    /** Returns the end of what one part of the pattern matches, or {@code at} if it does not match. */
    private static int endOf(String part, TokenizedSource code, int at) {
        if (at >= code.size()) {
            return at;
        } else if (part.startsWith("$x")) {
            return code.operandEnd(at);
        } else if (part.startsWith("$e")) {
            return code.expressionEnd(at);
        } else if (part.startsWith("$name")) {
            return code.is(at, Token.Kind.WORD) ? at + 1 : at;
        }
        List<String> choices = part.equals("END")
                ? List.of(";", "\n")
                : part.equals("||") ? List.of(part) : List.of(part.split("\\|"));
        return choices.contains(code.word(at)) && !code.is(at, Token.Kind.ANGLE) ? at + 1 : at;
    }
}
