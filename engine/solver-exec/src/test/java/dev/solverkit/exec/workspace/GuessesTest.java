package dev.solverkit.exec.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.ProgramFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guesses that a workspace makes from names and messages. */
class GuessesTest extends ProgramFixture {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the input of a solution that prefers a file | input.txt | false
            a numbered output                           | out2.txt  | false
            a test beside the source                    | cow.in    | false
            a table that the program reads              | primes.txt | true
            a name that only starts like an input       | index.txt | true
            """)
    void aFileThatLooksLikeATestIsNotCopied(String file, String name, boolean isCopied) throws IOException {
        Path path = write(name, "1");
        ProgramFiles program = new ProgramFiles(Optional.of(folder), true, List.of(), Optional.empty(), List.of());

        assertThat(new FilesToCopy(program, Set.of(), false).entries().contains(path))
                .isEqualTo(isCopied);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Python is denied a file    | print(1)                 | PermissionError: Permission denied | may have denied this
            Node.js is denied a socket | connect()                | Error: connect EACCES              | may have denied this
            a module was not copied    | import far               | No module named 'far'              | lacks some nearby files
            C fails to write, silently | fopen("/var/a/log", "w") | ``                                 | mentions a path outside
            C only reads such a path   | fopen("/var/a/log", "r") | ``                                 |
            an ordinary crash          | print(1 / 0)             | ZeroDivisionError                  |
            """)
    void aHintNamesTheLikelyCause(String failure, String source, String errors, String hint) throws IOException {
        assumeTrue(platform.confines(), "this system has no Landlock");

        Optional<String> advice = new ConfinementHints(
                        new NamedPaths(List.of(write("source", source))), true, toolchain())
                .advice(errors);

        if (hint == null) {
            assertThat(advice).isEmpty();
        } else {
            assertThat(advice.orElseThrow()).contains(hint);
        }
    }
}
