package dev.solverkit.statements.markup;

import java.util.Set;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns Markdown into HTML. A formula between dollar signs keeps its underscores, stars and backslashes. */
final class MarkdownText implements InlineContentParserFactory {
    private MarkdownText() {}

    static String htmlOf(String markdown) {
        Parser parser = Parser.builder()
                .customInlineContentParserFactory(new MarkdownText())
                .build();
        return HtmlRenderer.builder().softbreak("<br>").build().render(parser.parse(markdown));
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return MarkdownText::formula;
    }

    private static ParsedInline formula(InlineParserState state) {
        Scanner scanner = state.scanner();
        int dollars = scanner.matchMultiple('$');
        Position start = scanner.position();
        if (scanner.find('$') < 0) {
            return ParsedInline.none();
        }
        String formula = scanner.getSource(start, scanner.position()).getContent();
        return scanner.next("$".repeat(dollars))
                ? ParsedInline.of(new Text(org.jsoup.parser.Parser.unescapeEntities(formula, true)), scanner.position())
                : ParsedInline.none();
    }
}
