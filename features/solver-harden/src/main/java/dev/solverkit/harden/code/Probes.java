package dev.solverkit.harden.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a source anew so that it notes in a file what it does. Each line there starts with the index of a block or a read. That of a read goes on
 * with its two bounds and a value. The files {@code probes.*} have the code that writes them.
 */
public final class Probes {
    private Probes() {}

    /** Each block is noted when it is first entered. */
    public static String ofBlocks(Lexed code, List<Block> blocks, Path log) {
        List<Edit> edits = new ArrayList<>();
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            String call = code.syntax() == Syntax.PYTHON ? "solverkit_seen[" + index + "] or " : "";
            edits.add(Edit.insert(
                    block.start(),
                    block.opening() + call + name(code, "enter") + "(" + index + ")" + block.separator()));
            edits.add(Edit.insert(block.end(), block.closing()));
        }
        return with(code, edits, blocks.size(), log);
    }

    /** A read is noted when its value is the least or the greatest so far, and when a bound first changes. */
    public static String ofReads(Lexed code, List<BoundedRead> reads, Path log) {
        List<Edit> edits = new ArrayList<>();
        for (int index = 0; index < reads.size(); index++) {
            BoundedRead read = reads.get(index);
            edits.addAll(wrap(read.value(), name(code, "read") + "(" + index));
            edits.addAll(wrap(
                    read.min(),
                    name(code, "bound") + "(" + index + ", 0, " + read.min().step()));
            edits.addAll(wrap(
                    read.max(),
                    name(code, "bound") + "(" + index + ", 1, " + read.max().step()));
        }
        return with(code, edits, reads.size(), log);
    }

    private static List<Edit> wrap(BoundedRead.Span span, String call) {
        return List.of(Edit.insert(span.start(), call + ", "), Edit.insert(span.end(), ")"));
    }

    private static String name(Lexed code, String function) {
        return (code.syntax() == Syntax.JAVA ? "SolverKitProbes." : "solverkit_") + function;
    }

    /** A precompiled header and an import from the future have to stay first. */
    private static String with(Lexed code, List<Edit> edits, int count, Path log) {
        String support = Resource.text("probes"
                        + (code.syntax().hasPreprocessor()
                                ? ".h"
                                : code.syntax().ending()) + ".txt")
                .replace("{count}", String.valueOf(count + 1))
                .replace("{log}", log.toString().replaceAll("[\\\\\"]", "\\\\$0"));
        int place = switch (code.syntax()) {
            case JAVA -> code.text().length();
            case PYTHON ->
                code.text().contains("from __future__")
                        ? code.text().indexOf('\n', code.text().lastIndexOf("from __future__"))
                        : 0;
            case C, CPP ->
                code.word(0).matches("#\\h*include.*") ? code.token(0).end() : 0;
        };
        edits.add(0, Edit.insert(place, "\n" + support));
        return Edit.apply(code.text(), edits);
    }
}
