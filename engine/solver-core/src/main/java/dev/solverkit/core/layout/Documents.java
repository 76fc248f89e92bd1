package dev.solverkit.core.layout;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds and opens the statements of problems, and the Markdown files that hold solutions. */
public final class Documents {
    public static final long MAX_BYTES = 10 * Limits.MEGABYTE;

    private static final int MAX_NEIGHBOURS = 10_000;

    /** The names by which a statement is found, the preferred ones first. */
    private static final List<String> NAMES = Stream.of("md", "html", "htm", "tex", "txt")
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
        return NAMES.contains(String.valueOf(file.getFileName()));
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

    /**
     * Fills in a problem from the statement that it names, or else from the statement of a program. A package has its own rules.
     *
     * @param needsCases whether to throw a {@link UsageException} if there is a statement, but still no case
     */
    public Problem complete(Problem problem, Program program, boolean needsCases) {
        if (problem.rules().isOfPackage()) {
            return problem;
        }
        Optional<Statement> statement = problem.helpers()
                .statement()
                .or(() -> of(program, needsCases && problem.tests().cases().isEmpty()));
        Problem whole = statement.map(found -> problem.orElse(found.problem())).orElse(problem);
        if (needsCases && whole.tests().cases().isEmpty()) {
            statement.ifPresent(found -> {
                throw found.rules().protocol().equals(Protocol.BATCH)
                        ? new UsageException(found.name() + " has no samples", Remedy.GIVE_TESTS)
                        : Protocol.samplesAreNoTests(found.name());
            });
            // A PDF is named only now, since it is no obstacle while there are tests.
            program.place().stream()
                    .flatMap(place -> Stream.of("statement.pdf", "problem.pdf").map(place::resolveSibling))
                    .filter(Files::isRegularFile)
                    .forEach(this::named);
        }
        return whole;
    }

    /** Returns the statement that a Markdown file holds beside its solution, or else the statement in a program's folder. A file that cannot be read is an error only if its samples are needed. */
    private Optional<Statement> of(Program program, boolean needsCases) {
        Optional<Path> own = program.place().filter(any -> program.isInDocument());
        Stream<Path> beside = program.place().stream()
                .flatMap(place -> NAMES.stream().map(Files.isDirectory(place) ? place::resolve : place::resolveSibling))
                .filter(file -> Files.isRegularFile(file) && installedReader().isPresent());
        return own.flatMap(this::read)
                .filter(found -> !found.samples().cases().isEmpty())
                .or(() -> beside.flatMap(file -> (needsCases ? read(file) : readIfPossible(file)).stream())
                        .findFirst());
    }

    /** Throws a {@link UsageException} if an editorial has its own statement, and shares a folder of tests with the editorial of another problem. */
    public void requireOneProblemBeside(Path tests, Program program) {
        Optional<Path> editorial = program.place().filter(any -> program.isInDocument());
        Optional<List<String>> own = editorial.flatMap(this::sampleInputsOf);
        if (own.isPresent()) {
            Folders.listIfFew(tests.toAbsolutePath().resolveSibling(""), MAX_NEIGHBOURS).orElse(List.of()).stream()
                    .filter(file -> isMarkdown(file.toString()) && Files.isRegularFile(file))
                    .filter(file -> sampleInputsOf(file)
                            .filter(other -> Collections.disjoint(other, own.get()))
                            .isPresent())
                    .findFirst()
                    .ifPresent(other -> {
                        throw new UsageException(
                                editorial.get() + " and " + other.getFileName() + " state different problems, and "
                                        + tests + " may belong to either. Give each problem a folder of its own");
                    });
        }
    }

    private Optional<List<String>> sampleInputsOf(Path file) {
        return readIfPossible(file).map(Statement::sampleInputs).filter(inputs -> !inputs.isEmpty());
    }

    /** Returns the fenced blocks of a Markdown file. */
    public List<DocumentReader.CodeBlock> codeBlocks(Path file) {
        return reader(file).codeBlocks(textOf(file.toString(), () -> Files.newInputStream(file)));
    }

    private Optional<Statement> readIfPossible(Path file) {
        try {
            return read(file);
        } catch (UsageException e) {
            return Optional.empty();
        }
    }

    private Optional<Statement> read(Path file) {
        return reader(file)
                .statement(file.toString(), textOf(file.toString(), () -> Files.newInputStream(file)))
                .map(found -> new Statement(found.name(), samplesOf(found, file), found.rules(), found.inputs()));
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
