package dev.solverkit.harden.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Instruments a source so that it logs what it does to a file.
 *
 * <p>Each line of the log starts with the index of a block or a read. For a read, its two bounds and a value follow.
 * The resources {@code probes.*} hold the code that writes the log.
 */
public final class Probes {
    private Probes() {}

    /** Returns the source with a probe that logs each block when it is first entered. */
    public static String ofBlocks(TokenizedSource code, List<Block> blocks, Path log) {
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

    /**
     * Returns the source with a probe that logs each read whenever its value is a new minimum or maximum, and when a
     * bound first changes.
     */
    public static String ofReads(TokenizedSource code, List<BoundedRead> reads, Path log) {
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

    private static String name(TokenizedSource code, String function) {
        return (code.syntax() == Syntax.JAVA ? "SolverKitProbes." : "solverkit_") + function;
    }

    /**
     * Applies the edits, and adds the logging code. A precompiled header and {@code from __future__} must stay first.
     */
    private static String with(TokenizedSource code, List<Edit> edits, int count, Path log) {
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
