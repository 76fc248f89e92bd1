package dev.solverkit.core.layout;

import dev.solverkit.core.UsageException;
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
     */
    record CodeBlock(int firstLine, int lastLine, String language, String code, Kind kind) {
        /** What a block's words suggest that it is. */
        public enum Kind {
            SOLUTION,
            /** A whole program with another role, such as a checker. */
            HELPER,
            /** A snippet, a test harness, or no code at all. */
            OTHER
        }

        public boolean isSolution() {
            return kind == Kind.SOLUTION;
        }
    }

    /**
     * Reads a text in the markup that its file's name implies. Returns none if the text has neither samples nor a section on the input.
     *
     * @throws UsageException if the text states several problems
     */
    Optional<Statement> statement(String name, String text);

    /** Reads the statement of the solution that starts at a line of an editorial. Of several problems, that is the last one before the line. */
    Optional<Statement> statementOfBlock(String name, String markdown, int line);

    List<CodeBlock> codeBlocks(String markdown);
}
