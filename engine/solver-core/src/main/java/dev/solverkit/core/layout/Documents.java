package dev.solverkit.core.layout;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.SourceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens the statements of problems, and the Markdown files that hold solutions. */
public final class Documents {
    public static final long MAX_BYTES = 10 * Limits.MEGABYTE;

    /** The names by which a statement is found, the preferred ones first. */
    static final List<String> STATEMENT_NAMES = Stream.of("md", "html", "htm", "tex", "txt")
            .flatMap(ending -> Stream.of("statement.", "problem.", "statement.en.", "problem.en.")
                    .map(stem -> stem + ending))
            .toList();

    private final Extensions extensions;
    private final List<DocumentReader> readers = new ArrayList<>();

    Documents(Extensions extensions) {
        this.extensions = extensions;
    }

    public static boolean isMarkdown(String name) {
        return name.matches("(?is).+\\.(?:md|markdown)");
    }

    public static boolean isStatementName(Path file) {
        return STATEMENT_NAMES.contains(String.valueOf(file.getFileName()));
    }

    /** Reads the statement that a user has named, or throws a {@link UsageException}. */
    public Statement named(Path file) {
        return read(file)
                .orElseThrow(() -> new UsageException(file
                        + " has no samples, and no section with the heading Input. A statement has to be in English"));
    }

    /** Reads a statement that lies in a package. Returns none if it says nothing of the input, or no reader is installed. */
    public Optional<Statement> read(String name, ByteSource file) {
        return installedReader().flatMap(reader -> reader.statement(name, textOf(name, file)));
    }

    /** Returns the fenced blocks of a Markdown file. */
    public List<DocumentReader.CodeBlock> codeBlocks(Path file) {
        return reader(file).codeBlocks(textOf(file));
    }

    boolean hasReader() {
        return installedReader().isPresent();
    }

    Optional<Statement> readIfPossible(Path file) {
        try {
            return read(file);
        } catch (UsageException e) {
            return Optional.empty();
        }
    }

    Optional<Statement> read(Path file) {
        return reader(file).statement(file.toString(), textOf(file)).map(found -> withSampleFiles(found, file));
    }

    /** Returns the statement that an editorial gives for one of its solutions. */
    Optional<Statement> statementOf(SourceFiles.InDocument solution) {
        Path file = solution.document();
        return reader(file)
                .statementOfBlock(file.toString(), textOf(file), solution.line())
                .map(found -> withSampleFiles(found, file));
    }

    private static Statement withSampleFiles(Statement found, Path file) {
        return new Statement(found.name(), samplesOf(found, file), found.rules(), found.inputs());
    }

    private static String textOf(Path file) {
        return textOf(file.toString(), () -> Files.newInputStream(file));
    }

    /** A package keeps the samples of its LaTeX in files: Kattis in {@code data/sample}, and Polygon as {@code example.01}. */
    private static Suite samplesOf(Statement statement, Path file) {
        Path folder = Folders.real(file).resolveSibling("");
        Path kattis = folder.resolveSibling("data/sample");
        if (!statement.samples().cases().isEmpty()
                || !statement.rules().protocol().equals(Protocol.BATCH)) {
            return new Suite(statement.samples().cases(), () -> Set.of(Folders.real(file)), () -> {});
        } else if (Files.isDirectory(kattis)) {
            return Formats.looseFiles(FileTree.open(kattis, 1));
        }
        FileTree tree = FileTree.open(folder, 1);
        return tree.suite(PlainLayout.cases(tree, name -> name.matches("example\\.\\d+(\\.a)?"), files -> true));
    }

    private static String textOf(String name, ByteSource file) {
        String text = Text.decode(file.readWhole(name, MAX_BYTES));
        if (text.startsWith("%PDF")) {
            throw new UsageException(name
                    + " is a PDF, which cannot be read. Save the problem's page, or paste its text into statement.txt");
        } else if (text.contains("\0")) {
            throw new UsageException(name + " is no text in UTF-8. Save it as UTF-8");
        }
        return text;
    }

    private DocumentReader reader(Path file) {
        return installedReader()
                .orElseThrow(() -> new UsageException("to read " + file + ", put solver-statements on the class path"));
    }

    /** The reader is loaded only once there is a document, so that other runs pay nothing for it. */
    private synchronized Optional<DocumentReader> installedReader() {
        if (readers.isEmpty()) {
            extensions.offer(DocumentReader.class, provider -> readers.add(provider.get()));
        }
        return readers.stream().findFirst();
    }
}
