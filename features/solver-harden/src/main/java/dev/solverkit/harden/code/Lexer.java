package dev.solverkit.harden.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a source into tokens, and drops its comments. It accepts any text, and takes O(n) time for ordinary code. */
final class Lexer {
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";
    private static final String TRIPLE = "\"\"\"(?:[^\"\\\\]|\\\\.|\"(?!\"\"))*+\"\"\"";
    private static final String REST =
            "|(?<NUMBER>\\.?\\d(?:[eE][+-]\\d|'\\w|[\\w.])*+)|(?<WORD>[\\p{L}_$][\\p{L}\\w$]*+)|(?<SYMBOL>"
                    + ">>>=?|<<=?|>>=?|<=>|->|::|\\+\\+|--|&&|\\|\\||[-+*/%&|^<>=!]=|.)";

    private static final Pattern LIKE_C = Pattern.compile(
            "(?s)(?<SKIP>[\\s&&[^\\n]]++|\\\\\\n|//[^\\n]*+|/\\*.*?\\*/)|(?<DIRECTIVE>#\\h*define\\b|#(?:[^\\n\\\\/]|\\\\.|/(?![*/]))*+)"
                    + "|(?<STRING>R\"(?<tag>\\w*)\\(.*?\\)\\k<tag>\"|" + TRIPLE + "|" + QUOTED + ")" + REST);

    private static final Pattern PYTHON = Pattern.compile(
            "(?s)(?<SKIP>[\\s&&[^\\n]]++|\\\\\\n|#[^\\n]*+)|(?<DIRECTIVE>(?!))|(?<STRING>[rRbBfFuU]{0,2}(?:" + TRIPLE
                    + "|" + TRIPLE.replace('"', '\'') + "|" + QUOTED + "))"
                    + REST.replace(">>>=?", "\\*\\*=?|//=?|:="));

    private static final List<Token.Kind> MATCHED =
            List.of(Token.Kind.WORD, Token.Kind.SYMBOL, Token.Kind.NUMBER, Token.Kind.STRING, Token.Kind.DIRECTIVE);
    private static final Set<String> IN_TYPE = Set.of("::", ",", ".", "?", "*", "&", "[", "]", "+", "-");
    private static final int MAX_TYPE_TOKENS = 60;

    private Lexer() {}

    /** The text's lines must end with LF. */
    static List<Token> tokens(String text, Syntax syntax) {
        List<Token> tokens = new ArrayList<>();
        Matcher found = (syntax == Syntax.PYTHON ? PYTHON : LIKE_C).matcher(text);
        int line = 1;
        int depth = 0;
        boolean inMacro = false;
        while (found.find()) {
            String word = found.group();
            Optional<Token.Kind> kind =
                    MATCHED.stream().filter(any -> found.start(any.name()) >= 0).findFirst();
            boolean isBreak = word.equals("\n");
            inMacro = !isBreak && (inMacro || word.matches("#\\h*define") && syntax != Syntax.PYTHON);
            if (kind.isPresent() && (!isBreak || (syntax == Syntax.PYTHON && depth == 0))) {
                tokens.add(new Token(kind.get(), word, found.start(), found.end(), line, inMacro));
                depth += TokenizedSource.OPENING.contains(word) ? 1 : TokenizedSource.CLOSING.contains(word) ? -1 : 0;
            }
            line += (int) word.chars().filter(character -> character == '\n').count();
        }
        for (int at = 1; at < tokens.size() && syntax != Syntax.PYTHON; at++) {
            if (tokens.get(at).text().equals("<") && tokens.get(at - 1).kind() == Token.Kind.WORD) {
                markIfType(tokens.subList(at, Math.min(tokens.size(), at + MAX_TYPE_TOKENS)));
            }
        }
        return tokens;
    }

    /**
     * Marks angle brackets as those of a generic type, if they close with no token between them that only an expression
     * could have.
     */
    private static void markIfType(List<Token> rest) {
        int angles = 0;
        int parentheses = 0;
        for (int at = 0; at < rest.size() && parentheses >= 0; at++) {
            Token token = rest.get(at);
            if (token.text().matches("<|>+")) {
                angles += token.text().equals("<") ? 1 : -token.text().length();
            } else if (token.text().matches("[()]")) {
                parentheses += token.text().equals("(") ? 1 : -1;
            } else if (token.kind() == Token.Kind.SYMBOL && !IN_TYPE.contains(token.text())) {
                return;
            }
            if (angles <= 0) {
                boolean isType = angles == 0 && parentheses == 0;
                rest.subList(0, at + 1)
                        .replaceAll(any -> isType && any.text().matches("<|>+") ? any.as(Token.Kind.ANGLE) : any);
                return;
            }
        }
    }
}
