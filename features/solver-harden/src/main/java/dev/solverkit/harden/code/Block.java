package dev.solverkit.harden.code;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The body of a function, a loop or a branch, into which a probe can be inserted as the first statement.
 *
 * @param start the offset of the first statement
 * @param end the offset after the last statement
 * @param opening the text to insert before the probe
 * @param separator the text to insert after the probe
 * @param closing the text to insert at the end of the block
 */
public record Block(int firstLine, int lastLine, int start, int end, String opening, String separator, String closing) {
    private static final Set<String> TYPES =
            Set.of("class", "struct", "union", "enum", "interface", "record", "namespace", "implements");
    private static final Set<String> COMPOUND = Set.of("{", "if", "else", "for", "while", "do", "switch", "try");
    private static final String PYTHON_HEADS = "if|elif|else|for|while|def|try|except|finally|with";

    /** Returns the blocks of a source, in the order of their starts. */
    public static List<Block> in(TokenizedSource code) {
        return IntStream.range(0, code.size())
                .filter(at -> !code.token(at).inMacro())
                .mapToObj(at -> code.syntax() == Syntax.PYTHON
                        ? indented(code, at)
                        : code.word(at).equals("{") ? braced(code, at) : bare(code, at))
                .flatMap(Optional::stream)
                .toList();
    }

    public boolean contains(int offset) {
        return start <= offset && offset < end;
    }

    private static Block of(TokenizedSource code, int from, int to, String opening, String separator, String closing) {
        return new Block(
                code.token(from).line(),
                code.token(to - 1).line(),
                code.token(from).start(),
                code.token(to - 1).end(),
                opening,
                separator,
                closing);
    }

    /**
     * Recognises a body in braces. The probe gets braces of its own, which make it an initialiser if this is really the
     * body of an anonymous class.
     */
    private static Optional<Block> braced(TokenizedSource code, int at) {
        int head = at - 1;
        while ((code.is(head, Token.Kind.WORD) && !TYPES.contains(code.word(head)))
                || code.is(head, Token.Kind.ANGLE)
                || code.word(head).matches("[,.&]|->|::")) {
            head--;
        }
        boolean isBody = code.word(at - 1).matches("else|do|->")
                || (code.word(head).equals(")")
                        && !code.word(code.partner(head) - 1).equals("switch")
                        && !code.word(code.partner(head) - 2).equals("record"));
        boolean callsConstructor =
                code.word(at + 1).matches("this|super") && code.word(at + 2).equals("(");
        return isBody
                        && !callsConstructor
                        && code.has(at, code.partner(at), Set.of(";"))
                        && !code.is(at + 1, Token.Kind.DIRECTIVE)
                ? Optional.of(of(code, at + 1, code.partner(at), "{", ";}", ""))
                : Optional.empty();
    }

    /** Recognises one simple statement after an {@code if} or an {@code else}. */
    private static Optional<Block> bare(TokenizedSource code, int at) {
        if (!code.word(at - 1).equals("else")
                && !(code.word(at - 1).equals(")")
                        && code.word(code.partner(at - 1) - 1).equals("if"))) {
            return Optional.empty();
        }
        int end = at;
        while (end < code.size()
                && !COMPOUND.contains(code.word(end))
                && !code.word(end).matches("[;}]")
                && !code.is(end, Token.Kind.DIRECTIVE)) {
            end = Math.max(end, code.partner(end)) + 1;
        }
        return code.word(end).equals(";") ? Optional.of(of(code, at, end + 1, "{", ";", "}")) : Optional.empty();
    }

    private static Optional<Block> indented(TokenizedSource code, int at) {
        if (!code.word(at).matches(PYTHON_HEADS)
                || !(at == 0 || code.word(at - 1).equals("\n"))) {
            return Optional.empty();
        }
        int colon = at;
        while (colon < code.size() && !code.word(colon).matches("[:\n]")) {
            colon = Math.max(colon, code.partner(colon)) + 1;
        }
        int first = colon + 1;
        while (code.word(first).equals("\n")) {
            first++;
        }
        if (!code.word(colon).equals(":") || first >= code.size()) {
            return Optional.empty();
        }
        int end = first + 1;
        for (int next = end; next < code.size(); next++) {
            if (!code.word(next).equals("\n")) {
                if (code.word(next - 1).equals("\n")
                        && indent(code, next).length() <= indent(code, at).length()) {
                    break;
                }
                end = next + 1;
            }
        }
        return Optional.of(of(code, first, end, "", first == colon + 1 ? "; " : "\n" + indent(code, first), ""));
    }

    private static String indent(TokenizedSource code, int at) {
        int start = code.token(at).start();
        return code.text().substring(code.text().lastIndexOf('\n', start) + 1, start);
    }
}
