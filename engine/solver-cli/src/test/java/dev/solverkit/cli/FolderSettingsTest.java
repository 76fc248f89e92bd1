package dev.solverkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.SolverKit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

class FolderSettingsTest {
    @TempDir
    Path folder;

    @Command(name = "stress")
    static final class Options {
        @Parameters(arity = "0..*")
        List<String> sources;

        @Mixin
        JudgingOptions judging;

        @Mixin
        InputOptions inputs;

        @Mixin
        GeneratorOptions making;
    }

    @BeforeEach
    void writeFiles() throws IOException {
        for (String name :
                List.of("p/sol.py", "p/brute.py", "p/my check.py", "p/tests/1.in", "q/sol.py", "q/tests/1.in")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }
    }

    /** Writes the file of the folder p, and parses the arguments as the runner does. A semicolon ends a line. */
    private Options parse(String settings, String arguments) throws IOException {
        Files.writeString(folder.resolve("p/solver.properties"), settings.replace(";", "\r\n"));
        String[] words = Stream.of(arguments.split(" "))
                .map(word -> word.contains("/") ? folder + "/" + word : word)
                .toArray(String[]::new);
        CommandLine command = new CommandLine(new Options()).setCaseInsensitiveEnumValuesAllowed(true);
        FolderSettings.forCommand(command.parseArgs(words)).ifPresent(command::setDefaultValueProvider);
        command.parseArgs(words);
        return command.getCommand();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            checker = true; time-limit = 3s   | p/sol.py                    | checker, time-limit from p/solver.properties
            checker = true; time-limit = 3s   | p/sol.py --time-limit 5s    | checker from p/solver.properties
            checker = true; time-limit = 3s   | p/sol.py --ignore-case      | time-limit from p/solver.properties
            compare = lines; time-limit = 3s  | p/sol.py --checker true     | time-limit from p/solver.properties
            compare = lines                   | p/sol.py --ignore-case      | compare from p/solver.properties
            generator = seq                   | p/sol.py --bounds n<9       | ''
            reference = brute.py              | p/brute.py                  | ''
            checker = true                    | q/sol.py                    | ''
            checker = true                    | q/sol.py --tests p/tests    | checker from p/solver.properties
            nonsense                          | p/sol.py --tests q/tests    | p/solver.properties is ignored, since the problem is in another folder
            nonsense                          | q/sol.py p/sol.py           | p/solver.properties is ignored, since the programs are in several folders
            """)
    void theCommandLineGoesFirstAndTheHeaderSaysWhatWasTaken(String settings, String arguments, String header)
            throws IOException {
        assertThat(parse(settings, arguments)
                        .judging
                        .folderSettings()
                        .orElse("")
                        .replace(folder + "/", ""))
                .isEqualTo(header);
    }

    @Test
    void valuesAreTakenAsPeopleTypeThemAndFilesAreRelativeToTheFolder() throws IOException {
        Options options = parse(
                "\uFEFF# roles;; checker=my check.py  # any order;reference: pypy3 brute.py ;bounds = n \\le 9",
                "p/sol.py");

        assertThat(options.judging.checker).isEqualTo(folder + "/p/my check.py");
        assertThat(options.judging.reference).isEqualTo("pypy3 " + folder + "/p/brute.py");
        assertThat(options.inputs.bounds).isEqualTo("n \\le 9");
        assertThat(FolderSettings.isInteractive(folder.resolve("p/sol.py"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            refrence = brute.py          | but is "refrence"
            allow-write = /              | but is "allow-write"
            html = page.html             | but is "html"
            flags = -wrapper             | but is "flags"
            checker =                    | checker has no value
            checker = chek.py            | chek.py does not exist
            bounds = a; bounds = b       | bounds may be given only once
            checker = a; compare = lines | choose one of checker and compare
            """)
    void onlyRolesLimitsAndComparisonsAreTaken(String settings, String message) {
        assertThatThrownBy(() -> parse(settings, "p/sol.py"))
                .hasMessageContaining("solver.properties: ")
                .hasMessageContaining(message);
    }

    @Test
    void aFileThatHasARoleIsNoSolution() throws IOException {
        try (SolverKit kit = SolverKit.create()) {
            LocalSource local = new LocalSource(folder.resolve("p"), kit::toolchain, new GlobalOptions());
            List<String> helpers = parse("checker = my check.py; generator = python3 brute.py", "p/sol.py")
                    .judging
                    .helpers();

            assertThat(local.find("test", helpers)).contains(folder + "/p/sol.py");
            assertThatThrownBy(() -> local.find("stress", List.of()))
                    .hasMessageContaining("as in 'solver stress " + folder + "/p/sol.py'");
            Files.delete(folder.resolve("p/sol.py"));
            assertThatThrownBy(() -> local.find("test", helpers)).hasMessageContaining("no source without a role");
        }
    }
}
