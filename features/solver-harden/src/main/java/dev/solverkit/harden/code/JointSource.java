package dev.solverkit.harden.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Puts many changed copies of a C++ source into one, each in a namespace, so that its headers and their templates are compiled once. The
 * program's one argument picks a copy. A namespace can change what a name means, so such a program can only hint at what a copy does alone.
 */
public final class JointSource {
    private static final String COPY = "solverkit_copy_";
    private static final Pattern BLAMED = Pattern.compile(COPY + "(\\d+):\\d+");

    private final Lexed code;
    private final int body;
    private final int main;

    private JointSource(Lexed code, int body, int main) {
        this.code = code;
        this.body = body;
        this.main = main;
    }

    /** Returns none unless it is C++ with a {@code main} after its last {@code #include}. */
    public static Optional<JointSource> of(Lexed code) {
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
                ? Optional.of(new JointSource(
                        code, body == 0 ? 0 : code.token(body - 1).end(), main))
                : Optional.empty();
    }

    /** The copies share what comes before the last {@code #include}, so no change may lie there. */
    public boolean takes(Change change) {
        return change.start() >= body;
    }

    /** Copy 0 is the source as it is, and those with the changes follow. */
    public String with(List<Change> changes) {
        StringBuilder text = new StringBuilder(code.text().substring(0, body));
        // Only the true main may end without a return.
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
                    : List.of(end, changes.get(copy - 1).edit());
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

    /** Returns the copies that a compiler's errors name. */
    public static Set<Integer> blamedBy(String errors) {
        return BLAMED.matcher(errors)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(toSet());
    }
}
