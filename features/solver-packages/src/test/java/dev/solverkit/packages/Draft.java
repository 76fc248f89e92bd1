package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.SolverKit;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.audit.Audit;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.audit.AuditStarted;
import dev.solverkit.packages.audit.AuditTable;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A package that a test writes. A file that is only named holds its own name. */
final class Draft {
    private final Path root;
    private final Map<String, String> texts = new TreeMap<>();

    Draft(Path root, String... names) {
        this.root = root;
        for (String name : names) {
            with(name, name);
        }
    }

    Draft with(String name, String text) {
        texts.put(name, text);
        return this;
    }

    /** Adds Kattis cases, each as "NAME INPUT ANSWER". */
    Draft cases(String... cases) {
        for (String line : cases) {
            String[] words = line.split(" ");
            with("data/" + words[0] + ".in", words[1] + "\n").with("data/" + words[0] + ".ans", words[2] + "\n");
        }
        return this;
    }

    Path folder() throws IOException {
        return writeInto(Files.createTempDirectory(root, "package"));
    }

    Path zip() throws IOException {
        Path zip = Files.createTempDirectory(root, "zip").resolve("package.zip");
        try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", true))) {
            writeInto(inside.getPath("/top"));
        }
        return zip;
    }

    Problem problem() throws IOException {
        return problemAt(folder());
    }

    AuditReport audit() throws IOException {
        return audit(folder());
    }

    static AuditReport audit(Path path) throws IOException {
        try (SolverKit kit = SolverKit.create()) {
            return Audit.with(kit).run(path);
        }
    }

    /** Returns "subject: message" for all that is not as expected. */
    static List<String> faults(AuditReport report) {
        return report.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.WARNING)
                .map(finding -> finding.subject() + ": " + finding.message())
                .toList();
    }

    /** Returns "subject: message" for each warning. */
    static List<String> warnings(AuditReport report) {
        return report.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.WARNING)
                .map(finding -> finding.subject() + ": " + finding.message())
                .toList();
    }

    /** Returns what a person is told about a report. */
    static String told(AuditReport report) {
        List<String> names =
                report.submissions().stream().map(AuditReport.Row::name).toList();
        boolean isScored =
                report.submissions().stream().anyMatch(row -> row.score().isPresent());
        AuditTable table = new AuditTable(new AuditStarted("", "", report.cases(), names, isScored, List.of(), true));
        List<Narrator.Line> lines = new ArrayList<>();
        report.submissions().stream()
                .filter(row -> row.verdict().isPresent())
                .forEach(row -> lines.addAll(table.tell(row)));
        lines.addAll(new AuditNarrator(new AuditNarrator.Advice() {
                    @Override
                    public String repeatCommand(Optional<String> pattern) {
                        return pattern.orElse("");
                    }

                    @Override
                    public Optional<String> saveAdvice() {
                        return Optional.empty();
                    }

                    @Override
                    public String rerunAdvice() {
                        return "";
                    }
                })
                .tell(report));
        return String.join("\n", lines.stream().map(Narrator.Line::text).toList());
    }

    /** Skips the test, and says so, on a machine that lacks a tool. */
    static void needs(String tool) {
        assumeTrue(Platform.current().find(tool).isPresent(), tool + " is not installed");
    }

    static AuditReport.Row row(AuditReport report, String file) {
        return report.submissions().stream()
                .filter(row -> row.name().endsWith("/" + file))
                .findFirst()
                .orElseThrow();
    }

    /** Returns "input > answer" for each case, or "JE", once the folder and the zip have given the same. */
    List<String> pairs() throws IOException {
        List<String> ofZip = pairs(zip());
        assertThat(pairs(folder())).isEqualTo(ofZip);
        return ofZip;
    }

    List<String> pairs(Path path) throws IOException {
        List<String> pairs = new ArrayList<>();
        try (Problem problem = problemAt(path)) {
            for (TestCase test : problem.tests().cases()) {
                try {
                    pairs.add(text(test.input()) + " > "
                            + (test.answer().isPresent() ? text(test.answer().get()) : "none"));
                } catch (IOException e) {
                    pairs.add("JE");
                }
            }
        }
        return pairs;
    }

    private String text(TestFile file) throws IOException {
        return file.load(root.resolve("spare")).text().strip();
    }

    private Path writeInto(Path top) throws IOException {
        for (String name : texts.keySet()) {
            Path file = top.resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, texts.get(name));
        }
        return top;
    }

    static Problem problemAt(Path path) throws IOException {
        return Formats.installed().read(path, Toolchain.on(Platform.current()));
    }
}
