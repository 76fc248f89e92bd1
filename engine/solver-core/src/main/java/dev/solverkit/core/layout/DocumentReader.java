package dev.solverkit.core.layout;

import dev.solverkit.core.problem.Statement;
import java.util.List;
import java.util.Optional;

/** Reads statements and editorials. {@code ServiceLoader} finds the reader, which {@code solver-statements} has. */
public interface DocumentReader {
    /**
     * A fenced block of a Markdown file.
     *
     * @param firstLine the line of the opening fence, counted from 1
     * @param language the first word after that fence, in lower case. It is empty if there is none
     * @param isSolution whether the code looks like a whole solution, and not like a snippet or a test harness
     */
    record CodeBlock(int firstLine, int lastLine, String language, String code, boolean isSolution) {}

    /** Reads a text in the markup that its file's name implies. Returns none if the text has neither samples nor a section on the input. */
    Optional<Statement> statement(String name, String text);

    List<CodeBlock> codeBlocks(String markdown);
}
