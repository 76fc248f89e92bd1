package dev.solverkit.harden.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Keeps {@code scanf} and {@code printf} right when a mistake narrows a type in C or C++. With the old format, a read would write past its
 * variable, and the mutant would fail for that and not for an overflow.
 */
final class FormatAdjustments {
    private static final Pattern WIDE_TYPE =
            Pattern.compile("long\\s+long(\\s+int)?|ll|LL|u?int64_t|[iu]64|lint|ull|double");
    private static final Pattern NARROW_TYPE = Pattern.compile("int|unsigned|float");

    /** A conversion in a format. Its first group is a star or a width, and its second the length, such as "ll". */
    private static final Pattern CONVERSION = Pattern.compile("%%|%([-+ #\\d.*]*)(ll|l|I64|)(\\[[^]]*]|[a-zA-Z]+?)");

    private final TokenizedSource code;
    private final Set<String> names = new HashSet<>();
    private final List<Edit> edits = new ArrayList<>();

    private FormatAdjustments(TokenizedSource code) {
        this.code = code;
    }

    /** Returns the edits that go with replacing a range of tokens. There are none unless that narrows a declaration or a type's alias. */
    static List<Edit> of(TokenizedSource code, int from, int to, String text) {
        boolean isUsing = code.word(from).equals("=");
        String type = isUsing ? code.text(from + 1, Math.max(from + 1, to - 1)) : code.text(from, to);
        if (!code.syntax().hasPreprocessor()
                || !WIDE_TYPE.matcher(type).matches()
                || !NARROW_TYPE.matcher(text).find()) {
            return List.of();
        }
        FormatAdjustments adjustments = new FormatAdjustments(code);
        boolean isTypedef =
                code.word(from - 1).equals("typedef") || code.word(from - 2).equals("typedef");
        boolean isMacro = code.token(from).inMacro() && code.is(from - 2, Token.Kind.DIRECTIVE);
        if (isUsing || isTypedef || isMacro) {
            String alias = code.word(isTypedef ? to : from - 1);
            IntStream.range(to, code.size())
                    .filter(at -> code.word(at).equals(alias))
                    .forEach(at -> adjustments.addDeclared(at + 1));
            return adjustments.within(to, code.size());
        }
        adjustments.addDeclared(to);
        return adjustments.within(to, scopeEnd(code, from));
    }

    /** A parameter or a loop's variable lasts for the block that follows. A member or a global may be used anywhere later. */
    private static int scopeEnd(TokenizedSource code, int declaration) {
        int opening = code.parent(declaration);
        if (opening >= 0 && code.word(opening).equals("(")) {
            int block = code.partner(opening) + 1;
            return code.word(block).equals("{") ? code.partner(block) : block;
        }
        return opening < 0 || code.word(opening - 2).matches("struct|class") ? code.size() : code.partner(opening);
    }

    /** Adds the names in a list such as {@code a, b[9], c = 0}. */
    private void addDeclared(int afterType) {
        // The type may be that of a container's elements, as in vector<ll>.
        int first = afterType;
        while (code.word(first).matches(">+|[&*]")) {
            first++;
        }
        for (int at = first; code.is(at, Token.Kind.WORD) && (at == first || !code.is(at + 1, Token.Kind.WORD)); ) {
            names.add(code.word(at));
            at = code.expressionEnd(at);
            at = code.word(at).equals(",") ? at + 1 : code.size();
        }
    }

    private List<Edit> within(int from, int to) {
        for (int at = from; at < to; at++) {
            if (code.word(at).matches("[fs]?(scanf|printf)(_s)?")
                    && code.word(at + 1).equals("(")) {
                adjustCall(
                        code.word(at).contains("scanf"),
                        code.word(at).matches("(scanf|printf).*") ? at + 2 : code.expressionEnd(at + 2) + 1);
            }
        }
        return edits;
    }

    /** A read gets the narrow conversion. A printed value is widened again, since it may be part of a wider expression. */
    private void adjustCall(boolean isRead, int format) {
        if (!code.is(format, Token.Kind.STRING)) {
            return;
        }
        int offset = code.token(format).start();
        int end = format + 1;
        for (MatchResult conversion :
                CONVERSION.matcher(code.word(format)).results().toList()) {
            if (conversion.group(1) == null
                    || (isRead && conversion.group(1).startsWith("*"))
                    || !code.word(end).equals(",")) {
                continue;
            }
            int start = end + 1;
            end = code.expressionEnd(start);
            if (conversion.group(2).isEmpty()) {
                continue;
            }
            if (isRead && names.contains(target(start, end))) {
                edits.add(new Edit(offset + conversion.start(2), offset + conversion.end(2), ""));
            } else if (!isRead && conversion.group(3).matches("[diu]") && code.has(start, end, names)) {
                edits.add(Edit.insert(code.token(start).start(), "(long long)("));
                edits.add(Edit.insert(code.token(end - 1).end(), ")"));
            }
        }
    }

    /** Returns the variable that is read, as in {@code &a[i]}, {@code a + i} or {@code &points[i].x}. */
    private String target(int from, int to) {
        String name = "";
        for (int at = from; at < to; at = code.word(at).equals("[") ? code.partner(at) + 1 : at + 1) {
            name = code.is(at, Token.Kind.WORD)
                            && (name.isEmpty() || code.word(at - 1).matches("\\.|->"))
                    ? code.word(at)
                    : name;
        }
        return name;
    }
}
