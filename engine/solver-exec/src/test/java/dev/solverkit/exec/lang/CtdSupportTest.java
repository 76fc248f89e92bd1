package dev.solverkit.exec.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CtdSupportTest extends ProgramFixture {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a legal input        | INT(1, 9) NEWLINE | 5  | 42
            an illegal input     | INT(1, 9) NEWLINE | 10 | 43
            an undefined name    | INT(1, n) NEWLINE | 5  | 1
            """)
    void aScriptExitsAsAPackagesValidatorDoes(String what, String script, String input, int exitCode)
            throws IOException {
        write("v.ctd", script);
        try (Scratch scratch = new Scratch();
                Runner runner = helper(program("v.ctd"), Limits.HELPER, scratch)) {
            assertThat(runner.confirm(runner.attempt(content(input + "\n"), run -> true))
                            .exitCode())
                    .isEqualTo(exitCode);
        }
    }

    @Test
    void aSyntaxErrorIsACompileError() throws IOException {
        write("v.ctd", "INT(1,");
        cases("1", "");

        assertThat(judge("v.ctd")).isEqualTo("CE");
    }
}
