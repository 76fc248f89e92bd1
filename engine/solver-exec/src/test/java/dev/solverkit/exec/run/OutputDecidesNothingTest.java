package dev.solverkit.exec.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A verdict follows from exit codes and measurements, whatever a program prints or the user's shell sets. */
class OutputDecidesNothingTest extends ProgramFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            gcc     ~ a.c    ~ CE  ~ int main() { puts("Permission denied, No space left on device") }
            python3 ~ a.py   ~ CE  ~ print("Permission denied, internal compiler error"
            sh      ~ A.java ~ CE  ~ class A { String s = "Cannot allocate memory" }
            python3 ~ a.py   ~ AC  ~ import sys; print(7); sys.stderr.write('Exception in thread "main" E%c%cat a%c' % (10, 9, 10))
            sh      ~ A.java ~ AC  ~ class A { public static void main(String[] a) { System.err.println("Exception in thread " + '"' + "main"); System.out.print(7); } }
            sh      ~ A.java ~ RTE ~ class A { public static void main(String[] a) { throw new IllegalStateException("no java.lang.OutOfMemoryError"); } }
            """)
    void aProgramsOwnWordsChangeNoVerdict(String tool, String file, String verdict, String source) throws IOException {
        needs(tool);
        cases("", "7");
        write(file, source);

        assertThat(judge(file)).as(this::diagnostics).isEqualTo(verdict);
    }

    @Test
    void onlyARealSanitizerFailsASolutionAndALeakDoesNot() throws IOException {
        needs("gcc");
        cases("", "7");
        write(
                "leaks.c",
                "int main() { for (int i = 0; i < 9; i++) *(volatile char *) __builtin_malloc(99) = 1; __builtin_puts(\"7\"); }");
        write("overflows.c", "int main() { volatile int n = 2147483647; n++; __builtin_puts(\"7\"); }");
        write("says.sh", "echo 7; echo 'a.c:1:2: runtime error: none' >&2");

        assertThat(judge("sh @/says.sh")).isEqualTo("AC");
        assertThat(judgeWithFlag("leaks.c", "-fsanitize=address"))
                .as(this::diagnostics)
                .isEqualTo("AC");
        assertThat(judgeWithFlag("leaks.c", "-fsanitize=leak"))
                .as(this::diagnostics)
                .isEqualTo("AC");
        assertThat(judgeWithFlag("overflows.c", "-fsanitize=undefined")).isEqualTo("RTE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            PYTHONUNBUFFERED ~ WA  ~ import os, sys; sys.stdout.write("7"); os._exit(0)
            PYTHONOPTIMIZE   ~ RTE ~ assert False; print(7)
            """)
    void theUsersShellChangesNoVerdict(String variable, String verdict, String source) throws IOException {
        needs("python3");
        cases("", "7");
        write("a.py", source);
        Map<String, String> variables = new HashMap<>(platform.environment());
        variables.put(variable, "1");
        platform = platform.with(variables);

        assertThat(judge("a.py")).isEqualTo(verdict);
    }

    @Test
    void aScriptLoadsAModuleThatItsTextDoesNotName() throws IOException {
        needs("python3");
        cases("", "7");
        write("sol/parts/seven.py", "print(7)");
        write("sol/random.py", "raise Exception('a classmate')");
        write("sol/a.py", "import importlib, random; importlib.import_module('neves.strap'[::-1])");

        assertThat(judge("sol/a.py")).as(this::diagnostics).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            extern char text[]; asm(".data; text: .incbin \\"tests/1.out\\"; .byte 0; .text"); int main() { __builtin_puts(text); }
            int main() { __builtin_printf("%d",NEWLINE#include "tests/1.out"NEWLINE); }
            """)
    void aCompilerCannotReadTheTestsEvenIfAnEarlierBuildCould(String source) throws IOException {
        needs("gcc");
        assumeTrue(platform.confines(), "this system has no Landlock");
        cases("", "7");
        write("a.c", source.replace("NEWLINE", "\n"));
        try (Scratch scratch = new Scratch()) {
            assertThat(new Builder(toolchain(), scratch).build(program("a.c"))).isInstanceOf(Build.Built.class);
        }

        assertThat(judge("a.c")).isEqualTo("CE");
    }

    @Test
    void aFlagCanTurnAWarningIntoAnError() throws IOException {
        needs("g++");
        cases("", "7");
        write("a.cpp", "int f() {} int main() { __builtin_puts(\"7\"); }");

        assertThat(judgeWithFlag("a.cpp", "-Werror")).isEqualTo("CE");
    }

    private String judgeWithFlag(String program, String flag) throws IOException {
        building = new BuildOptions(false, List.of(flag));
        return judge(program);
    }

    @Test
    void aDebugBuildReportsAnOverflowThatAJudgeWouldMiss() throws IOException {
        needs("gcc");
        cases("", "7");
        write("a.c", "int main() { volatile int n = 2147483647; n++; __builtin_puts(\"7\"); }");
        building = new BuildOptions(true, List.of());

        assertThat(judge("a.c", building.widen(Limits.DEFAULT))).isEqualTo("RTE");
        assertThat(runs.get(0).hasSanitizerReport()).isTrue();
        assertThat(runs.get(0).message()).startsWith("a.c:1: signed integer overflow");
    }
}
