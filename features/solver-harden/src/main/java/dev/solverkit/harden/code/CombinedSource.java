package dev.solverkit.harden.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Combines many mutants of a C++ source into one program, so that the headers and their templates are compiled only
 * once.
 *
 * <p>Each copy is in its own namespace, and the program's one argument selects a copy. A namespace can change what a
 * name means, so a result here only suggests what the mutant does when it is built alone.
 */
public final class CombinedSource {
    private static final String COPY = "solverkit_copy_";
    private static final Pattern BLAMED = Pattern.compile(COPY + "(\\d+):\\d+");

    private final TokenizedSource code;
    private final int body;
    private final int main;

    private CombinedSource(TokenizedSource code, int body, int main) {
        this.code = code;
        this.body = body;
        this.main = main;
    }

    /** Returns none unless the source is C++ with a {@code main} after its last {@code #include}. */
    public static Optional<CombinedSource> of(TokenizedSource code) {
        int body = 0;
        int conditions = 0;
        boolean hasIncluded = false;
        int main = -1;
        for (int at = 0; at < code.size(); at++) {
            String word = code.word(at);
            if (code.is(at, Token.Kind.DIRECTIVE)) {
                conditions += word.matches("(?s)#\\h*if.*") ? 1 : word.matches("(?s)#\\h*endif.*") ? -1 : 0;
                hasIncluded |= word.matches("(?s)#\\h*include.*");
                if (hasIncluded && conditions == 0) {
                    body = at + 1;
                    hasIncluded = false;
                }
            } else if (word.equals("main")
                    && code.parent(at) < 0
                    && code.word(at + 1).equals("(")
                    && code.word(code.partner(at + 1) + 1).equals("{")) {
                main = at;
            }
        }
        return code.syntax() == Syntax.CPP && main >= body
                ? Optional.of(new CombinedSource(
                        code, body == 0 ? 0 : code.token(body - 1).end(), main))
                : Optional.empty();
    }

    /**
     * Tells whether a change can be combined. The copies share everything up to the last {@code #include}, so it must
     * come after that.
     */
    public boolean takes(Change change) {
        return change.start() >= body;
    }

    /** Returns the combined text. Copy 0 is unchanged, and copy i has change i - 1. */
    public String with(List<Change> changes) {
        StringBuilder text = new StringBuilder(code.text().substring(0, body));
        // Only the real main may end without a return.
        Edit end =
                Edit.insert(code.token(code.partner(code.partner(main + 1) + 1)).start(), ";return 0;");
        String undefine = IntStream.range(1, code.size())
                .filter(at -> code.is(at - 1, Token.Kind.DIRECTIVE)
                        && code.token(at - 1).inMacro()
                        && code.token(at).start() >= body)
                .mapToObj(at -> "#undef " + code.word(at) + "\n")
                .collect(joining());
        StringBuilder calls = new StringBuilder();
        for (int copy = 0; copy <= changes.size(); copy++) {
            List<Edit> edits = copy == 0
                    ? List.of(end)
                    : Stream.concat(Stream.of(end), changes.get(copy - 1).edits().stream())
                            .toList();
            text.append("\nnamespace " + COPY + copy + " {\n#line 1 \"" + COPY + copy + "\"\n")
                    .append(Edit.apply(code.text(), edits).substring(body))
                    .append("}\n" + undefine);
            calls.append("case " + copy + ": return " + COPY + copy + "::main("
                    + (code.has(main, code.partner(main + 1), Set.of(",")) ? "1, words" : "") + ");\n");
        }
        return text + "#line 1 \"dispatch\"\nsigned main(signed, char** words) {\nsigned copy = 0;\n"
                + "for (char* digit = words[1]; *digit; digit++) copy = 10 * copy + *digit - '0';\nswitch (copy) {\n"
                + calls + "}\n}\n";
    }

    /** Returns the numbers of the copies that a compiler's errors mention. */
    public static Set<Integer> copiesNamedIn(String errors) {
        return BLAMED.matcher(errors)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(toSet());
    }
}
