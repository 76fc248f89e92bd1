package dev.solverkit.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Terminal;
import dev.solverkit.exec.process.Platform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosisTest {
    private static final String OVERFLOWS = """
            int scanf(const char*, ...), printf(const char*, ...), n;
            int main() { scanf("%d", &n); printf("%d", n * n); }
            """;

    private interface Command {
        void run(SolverKit kit) throws IOException;
    }

    @TempDir
    Path folder;

    @BeforeEach
    void writeATest() throws IOException {
        assumeTrue(Platform.current().find("gcc").isPresent(), "gcc is not installed");
        write("tests/large.in", "100000\n");
        write("tests/large.out", "10000000000\n");
    }

    @Test
    void aFailedTestGetsTheSanitizersLineAndADebuggersCommand() throws IOException {
        Job job = Job.of(write("sol.c", OVERFLOWS)).keepFailures(false);

        assertThat(explained(kit -> kit.test(job)))
                .startsWith("sol.c:2: signed integer overflow: 100000 * 100000\ndebug large: ")
                .contains("gdb");
    }

    @Test
    void soDoesACounterexample() throws IOException {
        Job job =
                Job.of(write("sol.c", OVERFLOWS)).reference("echo 10000000000").inputValidator("grep -qx 100000");

        assertThat(explained(
                        kit -> kit.stress(job.generator("sh -c 'echo 100000'").count(1))))
                .contains("signed integer overflow", "debug counterexample: ");
    }

    @Test
    void aProgramWithNoDebuggerGetsNothing() throws IOException {
        Job job = Job.empty().program("echo 1").tests(folder.resolve("tests")).keepFailures(false);

        assertThat(explained(kit -> kit.test(job))).isEmpty();
    }

    private String explained(Command command) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream());
        try (SolverKit kit = SolverKit.create()) {
            new Diagnosis(kit.events(), kit::toolchain, terminal).around(() -> {
                command.run(kit);
                return ExitCode.SOLVER_FAILED;
            });
        }
        terminal.out().flush();
        return out.toString(UTF_8);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
