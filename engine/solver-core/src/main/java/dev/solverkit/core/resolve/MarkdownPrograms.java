package dev.solverkit.core.resolve;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.DocumentReader;
import dev.solverkit.core.layout.Documents;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceFiles;
import dev.solverkit.exec.program.Unusable;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the programs in the fenced blocks of a Markdown file. Each is named {@code FILE.md:LINE}, after its opening fence.
 *
 * @param skipped gets each block that is a whole program and is not taken, with the reason
 */
record MarkdownPrograms(Documents documents, Languages languages, Consumer<String> skipped) {
    private static final Pattern PLACE = Pattern.compile("(?s)(.+?)(?::(\\d{1,9}))?\\z");

    /** Tells whether what a user has typed is an existing Markdown file, with or without a line. */
    static boolean isNamedBy(String text) {
        Matcher place = PLACE.matcher(text);
        return place.matches() && Documents.isMarkdown(place.group(1)) && new File(place.group(1)).isFile();
    }

    /** Returns the block at the line that the text gives, or else each whole solution. Throws a {@link UsageException} if there is none. */
    List<Program> in(String text) {
        MatchResult place = PLACE.matcher(text).results().findFirst().orElseThrow();
        Path file = Path.of(place.group(1));
        List<DocumentReader.CodeBlock> blocks = documents.codeBlocks(file);
        if (place.group(2) != null) {
            int line = Integer.parseInt(place.group(2));
            DocumentReader.CodeBlock block = blocks.stream()
                    .filter(own -> own.firstLine() <= line && line <= own.lastLine())
                    .findFirst()
                    .orElseThrow(() -> new UsageException(file + " has no fenced block at line " + line));
            return List.of(programOf(file, block).orElseThrow(() -> unknownLanguage(file, block)));
        }
        List<DocumentReader.CodeBlock> solutions =
                blocks.stream().filter(DocumentReader.CodeBlock::isSolution).toList();
        if (solutions.isEmpty()) {
            throw new UsageException(file
                    + " has no fenced block that looks like a whole solution, which reads an input and prints. To pick a block, write "
                    + file + ":LINE");
        } else if (solutions.stream().noneMatch(block -> programOf(file, block).isPresent())) {
            throw unknownLanguage(file, solutions.get(0));
        }
        for (DocumentReader.CodeBlock block : blocks) {
            if (block.kind() == DocumentReader.CodeBlock.Kind.HELPER
                    || (block.isSolution() && block.language().isEmpty())) {
                skipped.accept(file + ":" + block.firstLine()
                        + (block.isSolution() ? " (no language)" : " (looks like a helper program)"));
            }
        }
        return solutions.stream()
                .filter(block -> !block.language().isEmpty())
                .map(block -> programOf(file, block)
                        .orElseGet(() -> new Unusable(
                                file + ":" + block.firstLine(),
                                String.valueOf(unknownLanguage(file, block).getMessage()))))
                .toList();
    }

    /** Returns the one program that a text stands for. */
    Program only(String text) {
        List<Program> found = in(text);
        if (found.size() > 1) {
            throw new UsageException(text + " has " + found.size() + " solutions. Name one of "
                    + Text.some(found.stream().map(Program::name).toList(), 5));
        }
        return found.get(0);
    }

    private Optional<Program> programOf(Path file, DocumentReader.CodeBlock block) {
        // A fence may name a standard too, as in c++17.
        return languages
                .called(block.language())
                .or(() -> languages.called(block.language().replaceFirst("\\d+$", "")))
                .filter(language -> !language.onlyValidates())
                .map(language -> new Program.Source(
                        file + ":" + block.firstLine(),
                        new SourceFiles.InDocument(
                                file,
                                block.firstLine(),
                                file.getFileName() + language.words("endings").get(0),
                                "\n".repeat(block.firstLine()) + block.code()),
                        language,
                        List.of(),
                        List.of()));
    }

    private static UsageException unknownLanguage(Path file, DocumentReader.CodeBlock block) {
        return new UsageException("the block at " + file + ":" + block.firstLine()
                + (block.language().isEmpty()
                        ? " names no language. Start it with a fence such as ```python"
                        : " is in " + block.language() + ", which is no known language"));
    }
}
