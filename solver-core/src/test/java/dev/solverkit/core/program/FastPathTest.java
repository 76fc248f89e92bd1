package dev.solverkit.core.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.Workshop;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program is judged on enough cases for its fast path to be taken, and goes wrong only on the last. */
class FastPathTest extends Workshop {
    private static final int CASES = 40;

    @BeforeEach
    void writeCases() throws IOException {
        cases(IntStream.range(0, 2 * CASES)
                .mapToObj(index -> "" + (CASES - index / 2 - 1))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            calls++;                                                             | AC
            if (n < 30) { System.out.println(n); System.exit(0); }               | AC
            if (n == 0) { System.out.println(n); System.exit(3); }               | RTE
            if (n == 0) new Thread(() -> { throw new Error(); }).start();        | RTE
            if (n == 0) new java.io.FileOutputStream(java.io.FileDescriptor.out).write(55); | WA
            if (n == 0) { System.out.write(48); return; }                        | WA
            if (n == 0) java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1); | TLE
            """)
    void javaGetsTheVerdictOfARealProcess(String quirk, String last) throws IOException {
        write("Main.java", """
                public class Main {
                    static int calls;
                    public static void main(String[] args) throws Exception {
                        int n = new java.io.DataInputStream(System.in).readLine().transform(Integer::parseInt) + calls;
                        %s
                        System.out.println(n);
                    }
                }
                """.formatted(quirk));

        assertThat(verdicts(judge("Main.java", limits(1000, 0))))
                .as(this::told)
                .isEqualTo("AC ".repeat(CASES - 1) + last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if os.path.exists("left") or open("left", "w").close(): print(7) | AC
            if n == 0: print(n); sys.exit(3)                     | RTE
            if n == 0: late = open(1, "w", closefd=False); late.write("7") | WA
            if n == 0: __import__("atexit").register(print, 7)   | WA
            if n == 0: hoard = b"x" * (70 << 20)                 | MLE
            """)
    void pythonGetsTheVerdictOfARealProcess(String quirk, String last) throws IOException {
        needs("python3");
        write("sol.py", "import os, sys\nn = int(input())\n" + quirk + "\nprint(n)");

        assertThat(verdicts(judge("sol.py", limits(10_000, 64))))
                .as(this::told)
                .isEqualTo("AC ".repeat(CASES - 1) + last);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCompiledProgramGetsTheVerdictAndTheMemoryOfARealProcess() throws IOException {
        needs("gcc");
        write("sol.c", """
                #include <stdio.h>
                #include <stdlib.h>
                #include <string.h>
                #include <unistd.h>
                char *hoard;
                int down(int n) { volatile char frame[100] = {1}; return n ? down(n - 1) + frame[0] : 0; }
                int main() {
                    int n;
                    scanf("%%d", &n);
                    fputc(getppid() == %d ? 'r' : 'w', fopen("%s", "a"));
                    if (n == 6) memset(hoard = malloc(20 << 20), 1, 20 << 20);
                    if (n == 5) n = down(100000) - 99995;
                    if (n == 4) abort();
                    if (n == 3) memset(hoard = malloc(70 << 20), 1, 70 << 20);
                    if (n == 2) printf("%%2000000s", "");
                    if (n == 1) printf("1");
                    printf("%%d", n);
                    return n == 0;
                }
                """.formatted(ProcessHandle.current().pid(), folder.resolve("log")));

        TestReport report = judge("sol.c", limits(10_000, 64));

        assertThat(verdicts(report)).as(this::told).isEqualTo("AC ".repeat(CASES - 5) + "RTE MLE AC WA RTE");
        assertThat(report.cases().get(CASES - 8).usage().peakBytes()).isLessThan(4 << 20);
        assertThat(report.cases().get(CASES - 7).usage().peakBytes()).isBetween(20L << 20, 24L << 20);
        assertThat(folder.resolve("log")).content().startsWith("r").contains("w");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void mostCasesShareAProcessUntilItDisagreesWithARealOne() throws IOException {
        needs("python3");
        String source = """
                import os, sys
                n, warm = int(input()), "solverkit_host" in sys.modules
                with open("%s", "a") as log: log.write("w" if warm else "r")
                print(n + (warm and n == 9))
                """;
        write("sol.py", source.formatted(folder.resolve("log")));
        TestOptions oneJob = new TestOptions(
                limits(30_000, 0), Optional.empty(), false, List.of(), OptionalInt.of(1), false, Verdict.AC);

        assertThat(new Judge(events::add)
                        .test(Subject.of(program("sol.py")), oneJob)
                        .passed())
                .isTrue();
        assertThat(folder.resolve("log")).hasContent("r" + "w".repeat(30) + "r".repeat(10));
    }
}
