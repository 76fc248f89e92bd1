package dev.solverkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.ProvisionException;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorHandlerTest extends CommandFixture {
    static Stream<Arguments> exceptions() {
        return Stream.of(
                Arguments.of(
                        new UsageException("no tests", Remedy.NAME_TESTS),
                        2,
                        "solver: no tests. Name one with --tests\n"),
                Arguments.of(new ProvisionException("", new UsageException("bad path")), 2, "solver: bad path\n"),
                Arguments.of(new SolverCrashed("a threw", "at A.solve", null), 1, "solver: a threw\n  at A.solve\n"),
                Arguments.of(new NoVerdictException("gen failed", "\u001b"), 3, "solver: gen failed\n  \\u001B\n"),
                Arguments.of(
                        new UncheckedIOException(new AccessDeniedException("f")),
                        3,
                        "solver: my.jar cannot go on: f: "),
                Arguments.of(
                        new IllegalStateException("bug"),
                        3,
                        "solver: my.jar failed: java.lang.IllegalStateException: bug\n  at "));
    }

    @ParameterizedTest
    @MethodSource("exceptions")
    void anExceptionGetsTheExitCodeOfWhoeverIsAtFault(RuntimeException thrown, int exitCode, String message) {
        ExitCode code = new ErrorHandler(terminal)
                .run(
                        () -> {
                            throw thrown;
                        },
                        "my.jar");

        assertThat(code.number()).isEqualTo(exitCode);
        assertThat(err()).startsWith(message);
    }

    @Test
    void anOutputThatCannotBeWrittenStopsTheWorkAndIsReportedOnce() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Terminal broken = new Terminal(InputStream.nullInputStream(), closed, terminal.err());
        ErrorHandler errors = new ErrorHandler(broken);
        Action action = () -> {
            broken.print("lost");
            return broken.in().readAllBytes().length == 0 ? ExitCode.NO_VERDICT : ExitCode.OK;
        };

        assertThat(errors.run(() -> errors.run(action, "inner"), "outer")).isEqualTo(ExitCode.BAD_CALL);
        assertThat(err()).startsWith("solver: cannot write the output: ").hasLineCount(1);
    }

    @Test
    void everyRemedyHasItsOwnAdvice() {
        assertThat(Stream.of(Remedy.values())
                        .map(remedy -> new FlagAdvisor().on(remedy).orElseThrow()))
                .doesNotHaveDuplicates()
                .allMatch(advice -> advice.contains("--"));
    }
}
