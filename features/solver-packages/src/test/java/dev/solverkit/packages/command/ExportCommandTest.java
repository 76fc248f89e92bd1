package dev.solverkit.packages.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.FeatureTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest extends FeatureTest {
    ExportCommandTest() {
        super(new VerifyFeature());
    }

    @BeforeEach
    void writeWorkingRepository() throws IOException {
        write("contest.yaml", "");
        write("shared.sh", "#!/bin/sh\ngrep -qx '[0-{{most}}]' && exit 42\n");
        write(
                "p/problem.yaml",
                "\uFEFFproblem_format_version: 2025-09\r\nname: Echo\r\nuuid: 0b5f4a52-7f0c-4d6b-9a35-3c1d8e2f6a10\r\ntype: [scoring]\r\nverified: me\r\nconstants: {most: 9, eps: 1e-6}");
        write("p/statement/problem.en.tex", "Echo.\r\n");
        write("p/statement/problem.en.aux", "");
        write("p/notes.txt", "the trick");
        write("p/answer_validators/any.sh", "exit 42");
        write("p/submissions/accepted/a.sh", "cat");
        write("p/submissions/accepted/a.sh~", "old");
        write("p/data/sample/1.in", "1\n");
        write("p/generators/say.sh", "echo $1");
        write(
                "p/generators/generators.yaml",
                "data: {secret: {test_group.yaml: {max_score: 10, args: [1]}, data: {two: say.sh 2}}}");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("p/input_validators")).resolve("digit.sh"),
                Path.of("../../shared.sh"));
    }

    @Test
    void theExportStandsAloneAndVerifies() throws Exception {
        List<String> before = filesIn("p");

        assertThat(solver("export p --output ./out/echo").assertExit(0).out())
                .contains("echo: 2 cases, time limit 1 s", "DOMjudge: it does not pass a case's args");

        assertThat(filesIn("p")).isEqualTo(before);
        assertThat(filesIn("out/echo"))
                .containsExactly(
                        ".timelimit",
                        "data/sample/1.ans",
                        "data/sample/1.in",
                        "data/secret/test_group.yaml",
                        "data/secret/two.ans",
                        "data/secret/two.in",
                        "input_validators/digit.sh",
                        "problem.yaml",
                        "statement/problem.en.tex",
                        "submissions/accepted/a.sh");
        assertThat(read("out/echo/problem.yaml"))
                .contains("time_limit: 1\n", "eps: 1e-6", "type: scoring")
                .doesNotContain("verified", "\r", "\uFEFF");
        assertThat(read("out/echo/data/secret/test_group.yaml")).isEqualTo("max_score: 10\nargs: [\"1\"]\n");
        assertThat(read("out/echo/statement/problem.en.tex")).isEqualTo("Echo.\n");
        assertThat(folder.resolve("out/echo/input_validators/digit.sh"))
                .matches(file -> !Files.isSymbolicLink(file))
                .isExecutable()
                .content()
                .contains("[0-9]");
        assertThat(solver("verify out/echo").assertExit(0).out()).doesNotContain("warning", "derived", "missing");
    }

    @Test
    void aZipHasTheSameBytesEachTimeAndItsFilesAtTheTop() throws Exception {
        solver("export p --output one.zip").assertExit(0);
        Files.setLastModifiedTime(folder.resolve("p/data/sample/1.in"), FileTime.fromMillis(0));
        assertThat(solver("export p --output Two.zip").assertExit(0).out()).contains("only a to z");
        solver("export one.zip --output three.zip").assertExit(0);

        assertThat(folder.resolve("one.zip"))
                .hasSameBinaryContentAs(folder.resolve("Two.zip"))
                .hasSameBinaryContentAs(folder.resolve("three.zip"));
        try (ZipFile zip = new ZipFile(folder.resolve("one.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).contains("problem.yaml", "data/secret/two.in");
        }
    }

    @Test
    void aLegacyPackageHasItsTimeLimitInAFileAndOneName() throws Exception {
        write(
                "q/problem.yaml",
                "name: {fr: 'Oui: non & co'}\nuuid: A\nvalidation: custom interactive\nlimits: {time_limit: 2.5}");
        write("q/problem_statement/problem.fr.tex", "\\problemname{\\problemyamlname}");
        write("q/input_validators/any.sh", "grep -q 1 && exit 42");
        write("q/output_validators/talk.sh", "echo 1; read n; exit 42");
        write("q/submissions/accepted/a.sh", "read n; echo $n");
        write("q/data/secret/1.in", "1\n");

        solver("export q --output ./oui").assertExit(0);

        assertThat(read("oui/problem.yaml")).isEqualTo("validation: custom interactive\nname: 'Oui: non & co'\n");
        assertThat(read("oui/problem_statement/problem.fr.tex")).isEqualTo("\\problemname{Oui: non \\& co}\n");
        assertThat(read("oui/.timelimit")).isEqualTo("2.5\n");
        assertThat(filesIn("oui")).contains("data/secret/1.ans", "output_validators/talk.sh");
    }

    @ParameterizedTest
    @CsvSource({
        "submissions/accepted/zero.sh, echo 0, 1",
        "statement/problem.de.md, Echo., 1",
        "submissions/accepted/a.unknown, x, 3",
        "problem.yaml, '[', 2"
    })
    void nothingIsWrittenUnlessThePackageIsReady(String file, String text, int exit) throws Exception {
        write("p/" + file, text);

        assertThat(solver("export p --output ./out/echo.zip").exit()).isEqualTo(exit);

        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void noFileIsReplacedAndThePackageIsNotChanged() throws Exception {
        write("cms/task.yaml", "");
        write("cms/gen/GEN", "1");

        solver("export p --output shared.sh").assertRefused("exists");
        solver("export p --output ./p/more/echo.zip").assertRefused("inside the package");
        solver("export p --output ./shared.sh/echo.zip").assertRefused("cannot write");
        solver("export p --output echo.tar.gz").assertRefused("a zip or a folder");
        solver("export cms --output echo.zip").assertRefused("only a Kattis or DOMjudge package");
    }

    private List<String> filesIn(String name) throws IOException {
        Path top = folder.resolve(name);
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> top.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    @Test
    void anEarlyDraftGetsTodaysFoldersAndOneTimeLimit() throws Exception {
        write(
                "p/problem.yaml",
                read("p/problem.yaml").replace("2025-09", "2023-07-draft") + "\nlimits: {time_limit: 2}");
        Files.move(folder.resolve("p/statement"), folder.resolve("p/problem_statement"));
        write("p/output_validators/same/same.sh", "cmp -s - $2 && exit 42; exit 43");
        write("p/domjudge-problem.ini", "timelimit='1'\r\ncolor = red");
        write("p/attachments/run", "\0\r\n\0");

        solver("export p --output ./echo").assertExit(0);

        assertThat(filesIn("echo")).contains("statement/problem.en.tex", "output_validator/same/same.sh");
        assertThat(read("echo/domjudge-problem.ini")).isEqualTo("timelimit = 2\ncolor = red\n");
        assertThat(read("echo/attachments/run")).isEqualTo("\0\r\n\0");
        solver("verify echo").assertExit(0);
    }

    @Test
    void aLinkThatLeadsNowhereStopsTheExport() throws Exception {
        Files.createSymbolicLink(folder.resolve("p/statement/figure.png"), Path.of("absent"));

        assertThat(solver("export p --output echo.zip").assertExit(1).out())
                .contains("statement/figure.png: it is a link");
    }
}
