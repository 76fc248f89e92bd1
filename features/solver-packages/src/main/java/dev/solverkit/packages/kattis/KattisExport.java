package dev.solverkit.packages.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.AuditedFormat;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Selects and rewrites the files of a Kattis package that a judge needs. The package has passed its audit, so its tests have been generated. */
final class KattisExport {
    /** What is exported beside the statement, the test data and the programs that judge. */
    private static final Pattern DOCUMENTS =
            Pattern.compile("domjudge-problem\\.ini|problem\\.(pdf|html|txt)|(attachments|solution)/.+");

    private static final Pattern PROGRAMS = Pattern.compile(
            "(include|submissions|input(_format)?_validators|static_validator|(in|out)put_visualizer)/.+");

    /** What LaTeX and editors leave beside a statement. */
    private static final Pattern LEFTOVER = Pattern.compile(
            "(problem_statement|statement|solution)/.*\\.(aux|log|out|fls|fdb_latexmk|synctex\\.gz|nav|snm|toc|bak|orig)");

    /** The files in which constants are filled in, since not every judge does that. */
    private static final Pattern WITH_CONSTANTS = Pattern.compile(
            "(include|submissions|graders|\\w+_validators?)/.*|data/(.*/)?(test_group|testdata)\\.yaml");

    /** The text files that are no programs. Their line ends mean nothing, and the format demands LF. */
    private static final Pattern TEXT = Pattern.compile(".*\\.(yaml|ini|tex|md|h|hpp|desc|hint)|.*/(build|run)");

    private final PackageFiles files;
    private final PackageContents contents;
    private final KattisSettings settings;

    KattisExport(PackageFiles files, PackageContents contents) {
        this.files = files;
        this.contents = contents;
        settings = new KattisSettings(files);
    }

    AuditedFormat.Export with(Duration timeLimit) {
        SortedMap<String, ByteSource> exported = new TreeMap<>();
        KattisLayout layout =
                new KattisLayout(files, settings, contents.judging().programs());
        KattisDocuments documents = new KattisDocuments(files, settings);
        for (String file : files.below("")) {
            if (file.startsWith("data/") ? isShippedData(file) && layout.isUsed(file) : isShipped(file)) {
                ByteSource source = WITH_CONSTANTS.matcher(file).matches()
                        ? settings.withConstants(files.source(file))
                        : documents.withName(file);
                boolean isText = TEXT.matcher(file).matches()
                        || (!file.startsWith("data/") && files.languageOf(file).isPresent());
                exported.put(placeOf(file), isText ? withCleanLines(source) : source);
            }
        }
        // An interactive problem may have no answers, and a case that stress has saved may have its answer in a file
        // .out.
        for (TestCase test : contents.problem().tests().cases()) {
            String stem = "data/" + test.name();
            if (exported.putIfAbsent(
                            stem + ".ans", test.answer().map(TestFile::source).orElse(ByteSource.of("")))
                    == null) {
                exported.remove(stem + ".out");
            }
        }
        String seconds =
                BigDecimal.valueOf(timeLimit.toMillis(), 3).stripTrailingZeros().toPlainString();
        exported.put(
                KattisSettings.DESCRIPTOR,
                ByteSource.of(ExportedSettings.of(files.text(KattisSettings.DESCRIPTOR), settings, seconds)));
        exported.computeIfPresent(
                DomjudgeIni.FILE,
                (file, own) -> withCleanLines(ByteSource.of(DomjudgeIni.withTimeLimit(files.text(file), seconds))));
        exported.put(".timelimit", ByteSource.of(seconds + "\n"));
        return new AuditedFormat.Export(exported, domjudgeWarnings(exported.keySet()));
    }

    private boolean isShipped(String file) {
        boolean isDocument = file.startsWith(settings.actualStatementFolder())
                || DOCUMENTS.matcher(file).matches();
        boolean isJudge =
                contents.judging().programs().stream().anyMatch(judge -> (file + "/").startsWith(judge.name() + "/"));
        return isDocument
                ? KattisPrograms.LEGAL_PATH.test(file)
                        && !LEFTOVER.matcher(file).matches()
                : KattisPrograms.isLegalSource(file)
                        && (isJudge || PROGRAMS.matcher(file).matches());
    }

    /** An early draft of the newer format has two folders under their legacy names, which judges no longer look for. */
    private String placeOf(String file) {
        return settings.isLegacy()
                ? file
                : file.replaceFirst("^problem_statement/", "statement/")
                        .replaceFirst("^output_validators/", "output_validator/");
    }

    /** Only the final format has cases that test the validators. */
    private boolean isShippedData(String file) {
        return file.matches("data/([^/]+|(sample|secret)/.*)")
                || (settings.isFinal() && file.matches("data/(invalid_input|(in)?valid_output)/.*"));
    }

    /** Names what DOMjudge's importer leaves out without a word, though Kattis takes it. */
    private List<Finding> domjudgeWarnings(Set<String> exported) {
        List<TestCase> cases = contents.problem().tests().cases();
        Map<String, Boolean> lost = new LinkedHashMap<>();
        lost.put(
                "shows a statement only from problem.pdf, which the package lacks",
                exported.stream().noneMatch(file -> file.matches("(problem_statement/)?problem\\.(pdf|html|txt)")));
        lost.put(
                "does not read output_validator_args, so set them as the problem's compare arguments there",
                cases.stream()
                        .anyMatch(test -> !settings.ofCase(test.name(), "output_validator_args")
                                .isEmpty()));
        lost.put(
                "does not pass a case's args to a submission",
                cases.stream().anyMatch(test -> !test.rule().arguments().isEmpty()));
        lost.put(
                "does not add include/ to a submission",
                exported.stream().anyMatch(file -> file.startsWith("include/")));
        lost.put(
                "cannot read a list of several types",
                settings.problem.path("type").size() > 1);
        return lost.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(part -> Finding.warning("DOMjudge", "it " + part.getKey()))
                .toList();
    }

    /** Removes a byte order mark and ends each line with LF, unless the file is binary. It works on Latin-1, so that all other bytes stay as they are. */
    private static ByteSource withCleanLines(ByteSource file) {
        return () -> {
            try (InputStream in = file.open()) {
                String bytes = new String(in.readAllBytes(), ISO_8859_1);
                String text = bytes.replaceFirst("^\u00EF\u00BB\u00BF", "").replace("\r\n", "\n");
                boolean isBinary = bytes.contains("\0");
                return new ByteArrayInputStream(
                        (isBinary ? bytes : text.isEmpty() || text.endsWith("\n") ? text : text + "\n")
                                .getBytes(ISO_8859_1));
            }
        };
    }
}
