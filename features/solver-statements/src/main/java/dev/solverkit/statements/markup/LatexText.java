package dev.solverkit.statements.markup;

import dev.solverkit.inputs.bounds.Rewrites;
import java.util.ArrayList;
import java.util.List;

/** Extracts the text of a statement in the LaTeX of Kattis's problemtools or of Polygon's olymp.sty. */
final class LatexText {
    /** Separates the preformatted blocks from the text around them. */
    private static final String BLOCK = "\u0001";

    private static final String ARGUMENT = "\\s*\\{((?:[^{}]++|\\{[^{}]*+\\})*+)\\}";

    private static final Rewrites BLOCKS = new Rewrites()
            .add("(?<!\\\\)%.*\n?", "")
            .add("(?s)\\\\iffalse.*?(?:\\\\fi\\b|\\z)|\\\\begin\\{comment\\}.*?(?:\\\\end\\{comment\\}|\\z)", "")
            .add("(?s)\\\\begin\\{(verbatim|lstlisting)\\}(.*?)(?:\\\\end\\{\\1\\}|\\z)", BLOCK + "$2" + BLOCK)
            .add(
                    "\\\\exmp" + ARGUMENT + ARGUMENT,
                    "\n\nSample Input" + BLOCK + "$1" + BLOCK + "Sample Output" + BLOCK + "$2" + BLOCK);

    private static final Rewrites TEXT = new Rewrites()
            .add("\\\\begin\\{problem\\}" + ARGUMENT.repeat(5), "\n\ntime limit $4\n\nmemory limit $5\n\n")
            .add("\\\\(?:sub)*section\\*?" + ARGUMENT, "\n\n$1\n\n")
            .add("\\\\(Input|Output)File\\b|\\\\(Examples?|Notes?|Interaction|Scoring|Constraints)\\b", "\n\n$1$2\n\n")
            .add("\\\\begin\\{(Input|Output|Interaction)\\}", "\n\n$1\n\n")
            .add("\\\\end\\{(?:Input|Output)\\}", "\n\nNote\n\n")
            .add(
                    "\\\\(?:includegraphics(?:\\[.*?\\])?|illustration" + ARGUMENT.repeat(2) + ")" + ARGUMENT,
                    " [picture] ")
            .add("\\\\(?:begin|end)\\{\\w+\\*?\\}|\\\\item\\b|\\\\\\\\", "\n\n")
            .add("\\\\(?:texttt|t)" + ARGUMENT, "\"$1\"")
            .add("\\\\verb(.)(.*?)\\1", "\"$2\"")
            .add("\\\\(?:emph|textbf|textit|underline)" + ARGUMENT, "$1")
            .add("``|''|<<|>>", "\"")
            .add("`(\\S+?)'", "\"$1\"")
            .add("\\\\([#&%_])", "$1")
            .add("---", "—")
            .add("(?<!\n)\n(?![ \t]*+\n)", " ");

    private LatexText() {}

    static List<Block> blocksOf(String latex) {
        List<Block> blocks = new ArrayList<>();
        String[] pieces = BLOCKS.applyTo(latex.replace(BLOCK, "")).split(BLOCK, -1);
        for (int index = 0; index < pieces.length; index++) {
            if (index % 2 == 1) {
                blocks.add(new Block(pieces[index], true));
            } else {
                TEXT.applyTo(pieces[index])
                        .lines()
                        .filter(line -> !line.isBlank())
                        .forEach(line -> blocks.add(Block.line(line.strip())));
            }
        }
        return blocks;
    }
}
