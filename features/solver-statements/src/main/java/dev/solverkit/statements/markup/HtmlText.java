package dev.solverkit.statements.markup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeTraversor;
import org.jsoup.select.NodeVisitor;

/** Extracts the text of a page, also of one that a browser has saved after its scripts had typeset the formulas. */
final class HtmlText implements NodeVisitor {
    /** What is no part of the English text, and the typeset copies of formulas whose source the page still has. */
    private static final String IGNORED =
            "head, style, nav, footer, button, select, noscript, script:not([type^=math/tex]), .lang-ja, .btn-copy, "
                    + ".div-btn-copy, .source-code-for-copy, .input-output-copier, .MathJax, .MathJax_Preview, .MathJax_Display, .MathJax_SVG, .MathJax_CHTML, .katex-html";

    /** Some collections mark a sample only by the language of its fence, as in {@code ```input1}. */
    private static final Pattern SAMPLE_FENCE = Pattern.compile("language-(input|output)\\d*");

    private static final Map<String, List<String>> AROUND = Map.of(
            "sup",
            List.of("^{", "}"),
            "sub",
            List.of("_{", "}"),
            "code",
            List.of("“", "”"),
            "tt",
            List.of("“", "”"),
            "kbd",
            List.of("“", "”"),
            "img",
            List.of(" [picture] ", ""));

    private final List<Block> blocks = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();

    private HtmlText() {}

    static List<Block> blocksOf(String html) {
        Element page = Jsoup.parse(html);
        page.select("mjx-container")
                .forEach(formula -> formula.replaceWith(new TextNode(
                        formula.select("math").stream().map(HtmlText::latexOf).collect(joining()))));
        page.select(IGNORED).remove();
        page.select("script").forEach(formula -> formula.replaceWith(new TextNode(formula.data())));
        page.select("math").forEach(formula -> formula.replaceWith(new TextNode(latexOf(formula))));
        CodeFormulas.unwrap(page);
        page.select(".tex-font-style-tt").tagName("tt");
        HtmlText text = new HtmlText();
        page.select("pre")
                .forEach(pre -> pre.attr("data-text", textOf(pre))
                        .attr("class", pre.select("code").attr("class"))
                        .empty());
        NodeTraversor.traverse(text, page);
        text.endLine();
        return text.blocks;
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode text) {
            line.append(text.text());
        } else if (node instanceof Element element) {
            mark(element, 0);
            if (element.nameIs("pre")) {
                Matcher fence = SAMPLE_FENCE.matcher(element.className());
                if (fence.matches()) {
                    blocks.add(Block.line("Sample " + fence.group(1)));
                }
                blocks.add(new Block(element.attr("data-text"), true));
            }
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element) {
            mark(element, 1);
        }
    }

    /** Takes 0 at the start of an element, and 1 at its end. */
    private void mark(Element element, int side) {
        if (AROUND.containsKey(element.normalName())) {
            line.append(requireNonNull(AROUND.get(element.normalName())).get(side));
        } else if (element.isBlock() || element.nameIs("br")) {
            endLine();
        }
    }

    private void endLine() {
        if (!line.toString().isBlank()) {
            blocks.add(Block.line(line.toString().strip()));
        }
        line.setLength(0);
    }

    /** Codeforces puts each line of a sample into an element of its own. */
    private static String textOf(Element pre) {
        pre.select("div").forEach(row -> row.appendText("\n"));
        pre.select("sub").forEach(index -> index.prependText("_{").appendText("}"));
        return pre.wholeText().replace('\u00a0', ' ');
    }

    /** Writes MathML as LaTeX. */
    private static String latexOf(Element math) {
        Element source = math.selectFirst("annotation[encoding=application/x-tex]");
        if (source != null) {
            return source.text();
        }
        List<String> parts = math.children().stream().map(HtmlText::latexOf).toList();
        String between = switch (math.normalName()) {
            case "msub", "munder" -> "_";
            case "msup" -> "^";
            case "mfrac" -> "/";
            default -> "";
        };
        return parts.isEmpty()
                ? math.text()
                : between.isEmpty()
                        ? String.join("", parts)
                        : (between.equals("/") ? "{" + parts.get(0) + "}" : parts.get(0)) + between + "{"
                                + parts.get(parts.size() - 1) + "}";
    }
}
