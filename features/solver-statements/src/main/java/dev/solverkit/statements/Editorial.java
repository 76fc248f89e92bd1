package dev.solverkit.statements;

import dev.solverkit.core.layout.DocumentReader;
import dev.solverkit.core.layout.DocumentReader.CodeBlock.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** Finds the fenced blocks of a Markdown file, and tells whole solutions from snippets and test harnesses by words in their code. */
final class Editorial extends AbstractVisitor {
    private static final Pattern READS = Pattern.compile(
            "\\b(?:input ?\\(|stdin|Stdin|cin\\b|scanf|getchar|fgets|fread|System\\.`?in\\b|read(?:ln|Line)\\(|fmt\\.Scan|open\\(0|read(?:FileSync)?\\(0)");
    private static final Pattern PRINTS = Pattern.compile(
            "\\b(?:print|Print|Fprint|stdout|cout\\b|puts|putchar|fwrite|System\\.out|console\\.log|write\\(1)");

    /** A harness feeds a solution its own inputs, or asserts the result of a call outside any function. */
    private static final Pattern HARNESS = Pattern.compile(
            "(?m)^assert \\w+\\(.*\\) *==|\\bstdin *= *(?:io\\.)?StringIO|\\bcin\\.rdbuf\\(\\w|System\\.setIn|^\\s*(?:import|from) (?:unittest|pytest|subprocess)");

    private static final Pattern OTHER_ROLE =
            Pattern.compile("(?i)\\b(?:generator|checker|validator|interactor)\\b[^.]*\\.?$");

    /** A text may name such a role in passing, as in "this passes the checker". So it has to be a mere label, or the code has to suit the role. */
    private static final Pattern LABEL = Pattern.compile(
            "(?i)\\W*(?:(?:here|this|below) is |here.s )?(?:(?:the|an?|our|my) )?(?:\\w+ )?\\w+(?: code| program)?\\W*");

    private static final Pattern CODE_OF_OTHER_ROLE =
            Pattern.compile("(?i)\\barg[sv]\\[|testlib|\\brand(?:om|int)?\\b");

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern SCRIPT = Pattern.compile("py\\w*|js|javascript|node|ruby|rb|perl|php|lua");
    private static final Pattern NO_CODE =
            Pattern.compile("text|txt|plain\\w*|console|sh|bash|shell|diff|pseudo\\w*|output\\d*|input\\d*");

    /** A script that only defines functions does nothing. Any other script has a statement at the left margin that calls something. */
    private static final Pattern TOP_LEVEL_CALL =
            Pattern.compile("(?m)^(?!def |class |function |import |from |[#@/\\s])(?:.*\\(|if |for |while |try|with )");

    private final List<DocumentReader.CodeBlock> blocks = new ArrayList<>();

    private Editorial() {}

    static List<DocumentReader.CodeBlock> codeBlocks(String markdown) {
        Editorial editorial = new Editorial();
        Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(markdown)
                .accept(editorial);
        return editorial.blocks;
    }

    @Override
    public void visit(FencedCodeBlock block) {
        List<SourceSpan> lines = block.getSourceSpans();
        String language = block.getInfo().toLowerCase(Locale.ROOT).replaceFirst("^[{. ]*([\\w+#]*).*", "$1");
        String code = block.getLiteral();
        boolean starts = (language.isEmpty() || SCRIPT.matcher(language).matches() ? TOP_LEVEL_CALL : MAIN)
                .matcher(code)
                .find();
        boolean isProgram = starts
                && !NO_CODE.matcher(language).matches()
                && READS.matcher(code).find()
                && PRINTS.matcher(code).find()
                && !HARNESS.matcher(code).find()
                && !callsMissingCode(code);
        String introduction = introductionOf(block);
        boolean hasOtherRole = OTHER_ROLE.matcher(introduction).find()
                && (LABEL.matcher(introduction).matches()
                        || CODE_OF_OTHER_ROLE.matcher(code).find());
        blocks.add(new DocumentReader.CodeBlock(
                lines.get(0).getLineIndex() + 1,
                lines.get(lines.size() - 1).getLineIndex() + 1,
                language,
                code,
                !isProgram ? Kind.OTHER : hasOtherRole ? Kind.HELPER : Kind.SOLUTION));
    }

    /** Returns the heading or the paragraph right before a block. */
    private static String introductionOf(FencedCodeBlock block) {
        Node before = block.getPrevious();
        return before instanceof org.commonmark.node.Heading || before instanceof Paragraph
                ? TextContentRenderer.builder().build().render(before).lines().reduce("", (earlier, last) -> last)
                : "";
    }

    /** A fragment may call a function solve that another block defines. */
    private static boolean callsMissingCode(String code) {
        return code.contains("solve(")
                && !Pattern.compile("(?:def|function|fn|func|fun|[>*&]|\\b(?!return)\\w+) +solve\\(|solve *=")
                        .matcher(code)
                        .find();
    }
}
