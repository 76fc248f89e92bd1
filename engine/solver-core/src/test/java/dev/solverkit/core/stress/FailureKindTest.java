package dev.solverkit.core.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureKindTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            std::out_of_range | terminate called after throwing an instance of 'std::out_of_range'~  what(): 7
            std::length_error | libc++abi: terminating due to uncaught exception of type std::length_error: vector
            Late              | Traceback:~  File "a.py", line 1~KeyError: 7~Traceback:~  File "a.py", line 2~    f()~Late
            TypeError         | a.js:1~TypeError: 7 is not a function~    at main (a.js:1:1)
            ``                | n = 7~  trying 3~KeyError
            """)
    void theExceptionIsTheLastThatTheRuntimeNames(String exception, String errors) {
        Execution run = new Execution(
                Execution.Outcome.failure(Verdict.RTE, "crashed", 1),
                Usage.NONE,
                Content.EMPTY,
                Execution.Diagnostics.of(errors.replace('~', '\n')));

        assertThat(FailureKind.of(Verdict.RTE, run))
                .isEqualTo(new FailureKind(
                        Verdict.RTE, 1, Optional.ofNullable(exception).filter(name -> !name.isEmpty())));
    }
}
