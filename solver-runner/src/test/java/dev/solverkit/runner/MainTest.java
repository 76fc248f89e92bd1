package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs commands in this JVM, on streams in memory. */
class MainTest {
    @TempDir
    Path folder;

    private record Result(int exit, String out, String err) {}

    @BeforeEach
    void writeACase() throws IOException {
        write("tests/1.in", "1");
        write("tests/1.out", "1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test --program cat --tests @/tests --float-tolerance 1e6 | below 1, such as 1e-6
            test --program cat --tests @/tests --tests @/tests       | --tests may be given only once
            test --program cat --tests @/tests --files in.txt        | --files must be like
            test --program cat --tests @/tests --case 2              | matches no case
            test --program cat --tests @/tests --checker cat --ignore-case | choose one of
            test --program no-such-program --tests @/tests           | cannot start no-such-program
            test --program @/tests/1.in --tests @/tests              | no language has its ending
            test absent.cpp                                          | cannot read absent.cpp
            test --program cat                                       | Pass --tests PATH
            test @/tests                                             | holds none
            """)
    void aBadCallGetsOneLine(String command, String message) {
        Result result = run(command);

        assertThat(result.err()).startsWith("solver: ").contains(message).hasLineCount(1);
        assertThat(result).returns(2, Result::exit).returns("", Result::out);
    }

    @Test
    void everyProgramIsJudgedAndTheyShareAGrid() {
        Result result = run("test --program false --program cat --tests @/tests --verbose");

        assertThat(result.exit()).isOne();
        assertThat(result.out())
                .containsSubsequence("false: 1 case", "cat: 1 case", "AC 1 (")
                .containsPattern("\n1 +RTE .* AC ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--tests @/absent", "--tests @/tests --time-limit soon", "--tests @/tests --jobs 0"})
    void aRunThatCannotStartLeavesNoPassingReport(String options) {
        assertThat(run("test --program cat --junit-xml @/r.xml --tests @/tests").exit())
                .isZero();
        assertThat(folder.resolve("r.xml")).content().contains("errors=\"0\"");

        assertThat(run("test --program cat --junit-xml @/r.xml " + options).exit())
                .isEqualTo(2);
        assertThat(folder.resolve("r.xml")).content().contains("errors=\"1\"");
    }

    @Test
    void theLogAndTheResultGoToTheGivenStreams() throws IOException {
        Result result = run("test --program cat --tests @/tests --json --log-file -");

        assertThat(new ObjectMapper().readTree(result.out()).at("/cases/0").fieldNames())
                .toIterable()
                .containsExactly(
                        "subject", "name", "verdict", "millis", "wallMillis", "memoryBytes", "message", "excerpts");
        assertThat(result.err()).containsSubsequence("run.started", "case.judged", "run.finished");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private Result run(String command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] args = Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder.toString()))
                .toArray(String[]::new);
        return new Result(
                Main.run(InputStream.nullInputStream(), out, err, args), out.toString(UTF_8), err.toString(UTF_8));
    }
}
