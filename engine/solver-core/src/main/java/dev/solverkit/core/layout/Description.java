package dev.solverkit.core.layout;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One package, as a {@link SimpleFormat} describes it. Each file is named by its path in the package, and a program is one source file. */
@Supported
public final class Description {
    private final FileTree tree;
    private final String root;
    private final String data;
    private final Toolchain toolchain;
    private final Scratch scratch;
    private final Map<String, String> answersByInput = new LinkedHashMap<>();
    private Limits limits = Limits.UNSET;
    private Checking checking = Checking.Comparing.BY_RULE;
    private Comparison comparison = Comparison.DEFAULT;
    private Optional<Program> generator = Optional.empty();
    private Optional<Program> reference = Optional.empty();
    private Optional<Program> validator = Optional.empty();

    Description(FileTree tree, String root, String data, Toolchain toolchain, Scratch scratch) {
        this.scratch = scratch;
        this.tree = tree;
        this.root = root;
        this.data = data;
        this.toolchain = toolchain;
    }

    /** Returns the paths of all the package's files. */
    public List<String> files() {
        return tree.namesIn(root).stream()
                .map(name -> name.substring(root.length()))
                .toList();
    }

    /** Returns a file as UTF-8 text, with LF at the ends of its lines and no byte order mark. */
    public String text(String file) {
        return Text.decode(tree.settings(existing(file))).replaceAll("\r\n?", "\n");
    }

    /**
     * Adds a case. A format that adds one case has to add all, since the files are then no longer paired by their
     * names.
     */
    public void addCase(String input, String answer) {
        if (Path.of(answer).isAbsolute() || Path.of(answer).normalize().startsWith("..")) {
            throw new UsageException("the answer " + answer + " leads out of the package");
        }
        answersByInput.put(existing(input), root + answer);
    }

    public void timeLimit(Duration limit) {
        limits = Limits.ofTime(limit).orElse(limits);
    }

    public void memoryLimitMegabytes(int limit) {
        limits = Limits.ofMegabytes(limit).orElse(limits);
    }

    /** Allows this absolute or relative error in numbers. */
    public void tolerance(double error) {
        comparison = comparison.within(Comparison.checkedTolerance(error));
    }

    /** Names a checker with testlib's convention. */
    public void checker(String file) throws IOException {
        checking = new Checking.Own(Checking.Convention.TESTLIB.of(program(file)), false);
    }

    /** Names the program that prints an input for a seed. */
    public void generator(String file) throws IOException {
        generator = Optional.of(program(file));
    }

    /** Names a right solution. */
    public void reference(String file) throws IOException {
        reference = Optional.of(program(file));
    }

    /** Names the program that reads an input, and exits with 0 or 42 if it is legal. */
    public void inputValidator(String file) throws IOException {
        validator = Optional.of(program(file));
    }

    boolean listsItsCases() {
        return !answersByInput.isEmpty();
    }

    /**
     * Returns a problem that owns the tree and the scratch folder. Only the cases at or below the path {@code part} are
     * included.
     */
    Problem problem(String part) {
        Predicate<List<String>> isWanted = files -> files.stream()
                .anyMatch(file -> part.matches("|.*/") ? file.startsWith(root + part) : file.equals(root + part));
        List<TestCase> found = !listsItsCases()
                ? PlainLayout.cases(tree, file -> file.startsWith(root + data), isWanted)
                : answersByInput.entrySet().stream()
                        .filter(pair -> isWanted.test(List.of(pair.getKey(), pair.getValue())))
                        .map(pair ->
                                tree.testCase(pair.getKey(), pair.getKey(), pair.getValue(), false, CaseRule.DEFAULT))
                        .toList();
        CaseRule rule = new CaseRule(comparison, List.of(), List.of());
        List<TestCase> cases = found.stream()
                .map(test -> new TestCase(
                        test.name().substring((test.name().startsWith(root + data) ? root + data : root).length()),
                        test.input(),
                        test.answer(),
                        test.answerPlace(),
                        rule))
                .toList();
        Suite suite = tree.suite(cases);
        return new Problem(
                new Suite(cases, suite.onDisk(), () -> {
                    try (scratch) {
                        suite.files().close();
                    }
                }),
                Rules.of(limits, checking, Optional.empty()),
                new Helpers(generator, reference, validator, Optional.empty()));
    }

    private Program program(String file) throws IOException {
        String name = existing(file);
        Language language = toolchain
                .languages()
                .of(Path.of(file))
                .orElseThrow(() -> new UsageException("no language is set up for the package's " + file));
        Optional<Path> onDisk = tree.path(name);
        return Program.Source.at(
                file, onDisk.isPresent() ? onDisk.get() : unpacked(language).resolve(file), language);
    }

    /** Returns a new folder with the zip's files that a program in a language may use. */
    private Path unpacked(Language language) throws IOException {
        Path folder = scratch.newBuildFolder();
        SourceTree.copy(
                files().stream()
                        .filter(file -> !tree.leaves(root + file)
                                && (language.isSource(Path.of(file))
                                        || language.isSibling(Path.of(file))
                                        || file.matches(".*\\.(h|hh|hpp)")))
                        .collect(Collectors.toMap(file -> file, file -> tree.source(root + file))),
                folder);
        return folder;
    }

    private String existing(String file) {
        if (!tree.has(root + file) || tree.leaves(root + file)) {
            throw new UsageException("the package lacks " + file + ", or that leads out of it");
        }
        return root + file;
    }
}
