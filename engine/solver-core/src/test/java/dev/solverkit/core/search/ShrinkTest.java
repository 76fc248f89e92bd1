package dev.solverkit.core.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.stress.Counterexample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkTest extends JudgingFixture {
    /** Each crashes in one way on 7, and in another if there is no second number. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            python3 ~ sol.py   ~ ZeroDivisionError ~ a = input().split(); a[1]; print(1 // ("7" not in a))
            gcc     ~ sol.c    ~ ``                ~ int scanf(const char *, ...), raise(int); int main() { int n = 0, x, has = 0; for (; scanf("%d", &x) == 1; n++) has |= x == 7; return n < 2 ? raise(11) : has ? raise(8) : 0; }
            sh      ~ Sol.java ~ java.lang.ArithmeticException ~ class Sol { public static void main(String[] x) { String s = new java.util.Scanner(System.in).nextLine(); s.charAt(2); System.out.println(1 / (s.contains("7") ? 0 : 1)); } }
            """)
    void theCrashThatWasFoundIsKept(String tool, String file, String exception, String source) throws IOException {
        needs(tool);
        write(file, source);
        write("legal.py", "a = input().split(); assert a and set(a) <= {'0', '7'}");

        Counterexample found = shrink(file, write("big.in", "0 0 7\n"));

        assertThat(found.input()).isEqualTo("0 7\n");
        assertThat(found.failure().exception().orElse("")).isEqualTo(exception);
    }

    @Test
    void bytesThatAreNotUtf8AreKept() throws IOException {
        write("sol.py", "import sys; assert 233 not in sys.stdin.buffer.read()");
        write("legal.py", "pass");
        Path input = Files.writeString(folder.resolve("big.in"), "un caf\u00e9 noir\n", ISO_8859_1);

        assertThat(new SavedCases(folder, "stress", Formats.installed())
                        .add(shrink("sol.py", input).input(), Optional.empty()))
                .hasBinaryContent(new byte[] {(byte) 233, 10});
    }

    private Counterexample shrink(String solution, Path input) throws IOException {
        needs("python3");
        Helpers helpers =
                new Helpers(Optional.empty(), Optional.empty(), Optional.of(program("legal.py")), Optional.empty());
        return new Shrink(events::add, toolchain(), Formats.installed())
                .run(Subject.of(program(solution)), input, new Problem(Suite.EMPTY, limits(30_000, 0), helpers))
                .counterexample();
    }
}
