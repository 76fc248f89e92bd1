package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest extends InProcess {
    @BeforeEach
    void writeACase() throws Exception {
        write("tests/1.in", "1");
        write("tests/1.out", "1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test --program cat --tests tests --float-tolerance 1e6       | below 1, such as 1e-6
            test --program cat --tests tests --tests tests               | --tests may be given only once
            test --program cat --tests tests --files in.txt              | --files must be like
            test --program cat --tests tests --case 2                    | matches no case
            test --program cat --tests tests --checker cat --ignore-case | Choose one of
            test --program no-such-program --tests tests                 | cannot start no-such-program
            test --program tests/1.in --tests tests                      | no language has its ending
            test absent.cpp                                              | cannot read absent.cpp
            test --program cat                                           | Pass --tests PATH
            test tests                                                   | holds none
            test --tests tests                                           | need something to judge
            test powers --grundy                                         | Pass --reference
            test powers --checker stones                                 | implement Checker
            test powers --memory-limit much                              | a size such as
            test powers --lib tests/1.in                                 | --lib must be a folder
            stress powers --program cat --program false                  | exactly one solution
            run powers 1 --brute-force --grundy                          | choose one of
            """)
    void aBadCallGetsOneLine(String command, String message) throws Exception {
        solver(command).assertRefused(message);
    }

    @Test
    void everyProgramIsJudgedAndTheyShareAGrid() throws Exception {
        Result result = solver("test --program false --program cat --tests tests --verbose");

        assertThat(result.exit()).isOne();
        assertThat(result.out())
                .containsSubsequence("false: 1 case", "cat: 1 case", "AC 1 (")
                .containsPattern("\n1 +RTE .* AC ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--tests ./absent", "--tests tests --time-limit soon", "--tests tests --jobs 0"})
    void aRunThatCannotStartLeavesNoPassingReport(String options) throws Exception {
        assertThat(solver("test --program cat --junit-xml r.xml --tests tests").exit())
                .isZero();
        assertThat(folder.resolve("r.xml")).content().contains("errors=\"0\"");

        assertThat(solver("test --program cat --junit-xml r.xml " + options).exit())
                .isEqualTo(2);
        assertThat(folder.resolve("r.xml")).content().contains("errors=\"1\"");
    }

    @Test
    void theLogAndTheResultGoToTheGivenStreams() throws Exception {
        Result result = solver("test --program cat --tests tests --json --log-file -");

        assertThat(result.json().at("/cases/0").fieldNames())
                .toIterable()
                .containsExactly(
                        "subject", "name", "verdict", "millis", "wallMillis", "memoryBytes", "message", "excerpts");
        assertThat(result.err()).containsSubsequence("run.started", "case.judged", "run.finished");
    }

    @Test
    void aFaultOutsideTheSolverGivesNoVerdict() throws Exception {
        assertThat(errorWhenWriting(() -> {
                    throw new IllegalStateException("oops");
                }))
                .startsWith("solver: SolverKit itself failed: java.lang.IllegalStateException: oops\n  at ")
                .hasLineCount(6);
        assertThat(errorWhenWriting(() -> {
                    throw new OutOfMemoryError();
                }))
                .startsWith("solver: SolverKit ran out of memory")
                .hasLineCount(1);
        assertThat(errorWhenWriting(() -> {
                    throw new UncheckedIOException(new AccessDeniedException("notes"));
                }))
                .isEqualTo("solver: cannot go on: notes: permission denied\n");
    }

    /** Returns what a command says when its first write has this fault. */
    private String errorWhenWriting(Runnable fault) throws Exception {
        OutputStream out = new ByteArrayOutputStream() {
            private boolean failed;

            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (!failed) {
                    failed = true;
                    fault.run();
                }
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        assertThat(solver("test --program cat --tests tests", InputStream.nullInputStream(), out, err))
                .isEqualTo(3);
        return err.toString(UTF_8);
    }
}
