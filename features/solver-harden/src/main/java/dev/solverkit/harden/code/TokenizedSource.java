package dev.solverkit.harden.code;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A source as a list of tokens, with its brackets paired. The methods take the indexes of tokens, and a range excludes
 * its end.
 */
public final class TokenizedSource {
    static final Set<String> OPENING = Set.of("(", "[", "{");
    static final Set<String> CLOSING = Set.of(")", "]", "}");

    /** The tokens that end a statement. */
    static final Set<String> BREAKS = Set.of(";", "{", "}", "\n");

    private static final Set<String> KEYWORDS = Set.of(
            "if", "elif", "else", "for", "while", "do", "switch", "return", "new", "not", "and", "or", "in", "lambda");

    private final String text;
    private final Syntax syntax;
    private final List<Token> tokens;
    private final int[] partners;
    private final int[] parents;

    public TokenizedSource(String source, Syntax syntax) {
        text = source.replaceFirst("^\\uFEFF", "").replaceAll("\r\n?", "\n") + "\n";
        this.syntax = syntax;
        tokens = Lexer.tokens(text, syntax);
        partners = IntStream.range(0, tokens.size()).toArray();
        parents = new int[tokens.size()];
        int open = -1;
        for (int at = 0; at < tokens.size(); at++) {
            if (CLOSING.contains(word(at)) && open >= 0) {
                partners[at] = open;
                partners[open] = at;
                open = parents[open];
            }
            parents[at] = open;
            open = OPENING.contains(word(at)) ? at : open;
        }
    }

    public String text() {
        return text;
    }

    public Syntax syntax() {
        return syntax;
    }

    /** Returns the identifiers and keywords. */
    public Set<String> words() {
        return tokens.stream()
                .filter(token -> token.kind() == Token.Kind.WORD)
                .map(Token::text)
                .collect(toSet());
    }

    /** Tells whether the source has an {@code #include} with quotes. */
    public boolean hasOwnHeaders() {
        return tokens.stream()
                .anyMatch(token ->
                        token.kind() == Token.Kind.DIRECTIVE && token.text().matches("#\\h*include\\h*\".*"));
    }

    int size() {
        return tokens.size();
    }

    Token token(int at) {
        return tokens.get(at);
    }

    /** Returns the text of a token, or an empty text for an index out of range. */
    String word(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
    }

    boolean is(int at, Token.Kind kind) {
        return at >= 0 && at < tokens.size() && tokens.get(at).kind() == kind;
    }

    /** Returns the other bracket of a pair. Any other token is its own partner. */
    int partner(int at) {
        return partners[at];
    }

    /** Returns the innermost opening bracket around a token, or -1. */
    int parent(int at) {
        return parents[at];
    }

    String text(int from, int to) {
        return from == to
                ? ""
                : text.substring(token(from).start(), token(to - 1).end());
    }

    boolean has(int from, int to, Set<String> words) {
        return IntStream.range(from, to).anyMatch(at -> words.contains(word(at)));
    }

    /** Returns the end of an operand such as {@code -a[i].size()}, or {@code from} if none starts there. */
    int operandEnd(int from) {
        int at = word(from).equals("-") ? from + 1 : from;
        if (!(is(at, Token.Kind.WORD) || is(at, Token.Kind.NUMBER) || word(at).equals("("))
                || KEYWORDS.contains(word(at))) {
            return from;
        }
        at = partner(at) + 1;
        while (word(at).matches("[(\\[]") || (word(at).matches("\\.|->|::") && is(at + 1, Token.Kind.WORD))) {
            at = OPENING.contains(word(at)) ? partner(at) + 1 : at + 2;
        }
        return at;
    }

    /** Returns the end of an argument, a condition or the right side of an assignment. */
    int expressionEnd(int from) {
        int at = from;
        while (at < size()
                && !CLOSING.contains(word(at))
                && !word(at).matches(syntax == Syntax.PYTHON ? "[;,:\n]" : "[;,]")
                && !is(at, Token.Kind.DIRECTIVE)
                && token(at).inMacro() == token(from).inMacro()) {
            at = partner(at) + 1;
        }
        return at;
    }

    boolean startsStatement(int at) {
        return !token(at).inMacro()
                && (parent(at) < 0
                        || (syntax != Syntax.PYTHON && word(parent(at)).equals("{")))
                && (at == 0 || word(at - 1).matches(syntax == Syntax.PYTHON ? "[;:\n]" : "[;{})]|else"));
    }
}
