package dev.solverkit.exec.warm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Variation;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program passes a few cases, which lets a warm process take over, and goes wrong only on the last. */
class WarmRuleTest extends ProgramFixture {
    private static final int CASES = 7;

    @BeforeEach
    void writeCases() throws IOException {
        cases(IntStream.range(0, 2 * CASES)
                .mapToObj(index -> "" + (CASES - index / 2 - 1))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            calls++;                                                             | AC
            if (n < 5) { System.out.println(n); System.exit(0); }               | AC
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

        assertThat(judge("Main.java", limits(1000, 0))).as(this::diagnostics).isEqualTo("AC ".repeat(CASES - 1) + last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if os.path.exists("left") or open("left", "w").close(): print(7) | AC
            if n == 0: print(n); sys.exit(3)                     | RTE
            if n == 0: late = open(1, "w", closefd=False); late.write("7") | WA
            if n == 0: __import__("atexit").register(print, 7)   | WA
            if n == 0: hoard = b"x" * (70 << 20)                 | MLE
            if n == 0: print(n); sys.exit("")                    | RTE
            if n == 0: late = type("Late", (), {"__del__": lambda self: print(7)})() | WA
            if n == 0: "print" in __builtins__                   | RTE
            """)
    void pythonGetsTheVerdictOfARealProcess(String quirk, String last) throws IOException {
        needs("python3");
        write("sol.py", "import os, sys\nn = int(input())\n" + quirk + "\nprint(n)");

        assertThat(judge("sol.py", limits(10_000, 64))).as(this::diagnostics).isEqualTo("AC ".repeat(CASES - 1) + last);
    }

    @Test
    void aSearchForksPythonAndStillSeesItsFailures() throws IOException {
        needs("python3");
        write("sol.py", "import sys\nn = int(input())\nprint(n + (n == 1))\nsys.exit(n == 0)");
        purpose = RunPurpose.SEARCH;

        assertThat(judge("sol.py", limits(10_000, 64)))
                .as(this::diagnostics)
                .isEqualTo("AC ".repeat(CASES - 2) + "WA RTE");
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
                    scanf("%d", &n);
                    if (n == 6) memset(hoard = malloc(20 << 20), 1, 20 << 20);
                    if (n == 5) n = down(100000) - 99995;
                    if (n == 4) abort();
                    if (n == 3) memset(hoard = malloc(70 << 20), 1, 70 << 20);
                    if (n == 2) printf("%2000000s", "");
                    if (n == 1) printf("1");
                    printf("%d", n);
                    return n == 0;
                }
                """);

        cases("7 7 6 6 5 5 4 4 3 3 2 2 1 1 0 0".split(" "));

        assertThat(judge("sol.c", limits(10_000, 64))).as(this::diagnostics).isEqualTo("AC AC AC RTE MLE AC WA RTE");
        assertThat(runs.get(0).usage().peakBytes()).isLessThan(4 << 20);
        assertThat(runs.get(1).usage().peakBytes()).isBetween(20L << 20, 24L << 20);
    }

    /** The program fails if its global variable was initialised only once, or if an earlier run has changed it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (n == 0) return 3;                        | RTE
            if (n == 0) abort();                         | RTE
            if (n == 0) atexit([] { puts("7"); });       | WA
            while (n == 0) puts("endless");              | OLE
            if (n == 0) memset(hoard = malloc(70 << 20), 1, 70 << 20); | MLE
            """)
    @EnabledOnOs(OS.LINUX)
    void aSearchForksCppAndStillSeesItsFailures(String quirk, String last) throws IOException {
        needs("g++");
        write("sol.cpp", """
                #include <cstdio>
                #include <cstdlib>
                #include <cstring>
                void* volatile hoard;
                int read, link, n = getchar() - '0';
                int main() {
                    fputs("real", stderr);
                    %s
                    printf("%%d", n + read++ + link++);
                }
                """.formatted(quirk));
        purpose = RunPurpose.SEARCH;

        assertThat(judge("sol.cpp", new Limits(10_000, 64 << 20, 1 << 20)))
                .as(this::diagnostics)
                .isEqualTo("AC ".repeat(CASES - 1) + last);
        assertThat(runs.stream().map(Execution::errors))
                .as("only a real run has its standard error")
                .startsWith("real", "", "", "")
                .endsWith("real");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gcc     | sol.c  | int getchar(void); int main() { __builtin_printf("%2000000c", getchar()); }
            python3 | sol.py | print(" " * 2000000 + input())
            """)
    void aLargeOutputOfAForkIsNoFailure(String tool, String file, String source) throws IOException {
        needs(tool);
        write(file, source);
        purpose = RunPurpose.SCREENING;

        assertThat(judge(file))
                .as(this::diagnostics)
                .isEqualTo("AC ".repeat(CASES).strip());
    }

    /** The loader leaves the start of the stack dirty, and the rest is zero. The program prints how much of each is not zero. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aForkFindsItsUninitialisedVariablesAsANewProcessDoes() throws IOException {
        needs("gcc");
        write("sol.c", """
                #include <stdio.h>
                int main(void) {
                    volatile long unset[1 << 14];
                    int at, deep = 0, top = 0;
                    for (at = 0; at < 1 << 13; at++) deep += unset[at] != 0;
                    for (at = 1; at <= 64; at++) top += unset[(1 << 14) - at] != 0;
                    printf("%c", deep == 0 && top > 16 ? getchar() : '?');
                    return 0;
                }
                """);
        building = new BuildOptions(false, List.of("-std=c89", "-pedantic-errors"));
        purpose = RunPurpose.SCREENING;

        assertThat(judge("sol.c"))
                .as(this::diagnostics)
                .isEqualTo("AC ".repeat(CASES).strip());
    }

    @Test
    void eachPythonCaseHasAHashSeedOfItsOwn() throws IOException {
        needs("python3");
        platform = platform.allowing(List.of(folder + "/log"));
        write("sol.py", "open('%s', 'a').write(str(hash('a')) + ' ')\nprint(input())".formatted(folder.resolve("log")));

        assertThat(judge("sol.py"))
                .as(this::diagnostics)
                .isEqualTo("AC ".repeat(CASES).strip());
        assertThat(Files.readString(folder.resolve("log")).split(" "))
                .hasSize(CASES)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Thread.currentThread().getName()                               | true
            ClassLoader.getSystemClassLoader()                             | true
            java.util.Set.of(1, 2)                                         | true
            (java.util.function.Supplier<Object>) java.util.Map::of        | true
            System.getProperty("java.class.path")                          | true
            new Error().getStackTrace()                                    | true
            System.getProperty("ONLINE_JUDGE") + java.util.List.of(1, 2)   | false
            new Thread(null, () -> {}, "big", 1 << 26)                     | false
            """)
    void aClassThatCanTellAWarmJvmGetsNone(String expression, boolean canTell) throws IOException {
        tool(
                "javac",
                "-d",
                folder + "/classes",
                write("A.java", "class A { Object seen = " + expression + "; }").toString());

        assertThat(!Variation.inClasses(folder.resolve("classes")).isEmpty()).isEqualTo(canTell);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        a tiny case,                    100,  100,  128, true
        over a tenth of the time limit, 101,  101,  1,   false
        asleep past the time limit,     1,    1001, 1,   false
        over half of the memory limit,  1,    1,    129, false
        """)
    void onlyARunFarWithinItsLimitsIsQuick(String run, long cpu, long wall, long megabytes, boolean isQuick) {
        Usage usage = new Usage(Duration.ofMillis(cpu), Duration.ofMillis(wall), Duration.ZERO, megabytes << 20, false);

        assertThat(WarmMode.isQuick(ended(Verdict.AC).with(usage), limits(1000, 256)))
                .isEqualTo(isQuick);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        a program that is always slow,    0,  3, true
        a slow start while classes load,  0,  2, false
        a rare large input,               50, 3, false
        """)
    void aWarmProcessIsGivenUpOnceItSavesNoTime(String program, int quickRuns, int slowRuns, boolean isGivenUp) {
        SlowRunBudget budget = new SlowRunBudget();

        IntStream.range(0, quickRuns + slowRuns).forEach(run -> budget.record(run < quickRuns));

        assertThat(budget.isSpent()).isEqualTo(isGivenUp);
    }

    /** A small letter is a warm run, a capital a real one, and a bar the end of the warm process. An x has failed. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            32, FORK,        -1, AAAAAAAAAA
            31, NEW_LOADER,  -1, AAAAAAAAAA
            32, NEW_LOADER,  -1, AaaaAaaaaAaa
            32, NEW_LOADER,   2, AaxA|AAAAAAA
            0,  FORK,        -1, aAaaaaaaaaa
            0,  KEPT_LOADER, -1, AAAAAAAAAA
            0,  STATELESS_LOADER, -1, aAaaaaaaaaa
            32, STATELESS_LOADER, -1, AAAAAAAAAA
            """)
    void realRunsComeFirstAndNowAndThen(int cases, WarmMode.Kind kind, int failing, String expected)
            throws IOException {
        StringBuilder runs = new StringBuilder();
        WarmMode warm = new WarmMode() {
            @Override
            public Kind kind() {
                return kind;
            }

            @Override
            public Optional<Execution> run(Content input, List<String> arguments) {
                boolean fails = arguments.contains("" + failing);
                runs.append(fails ? 'x' : 'a');
                return Optional.of(ended(fails ? Verdict.RTE : Verdict.AC));
            }

            @Override
            public void close() {
                runs.append('|');
            }
        };
        WarmRule rule = new WarmRule(
                cases == 0 ? RunPurpose.SEARCH : RunPurpose.suite(cases),
                (input, arguments) -> {
                    runs.append('A');
                    return ended(Verdict.AC);
                },
                List.of(warm));

        for (int run = 0; run < 10; run++) {
            assertThat(rule.<Boolean>attempt(Content.EMPTY, List.of("" + run), Execution::failed, failed -> !failed))
                    .isFalse();
        }
        assertThat(runs).hasToString(expected);
    }

    private static Execution ended(Verdict verdict) {
        return new Execution(
                new Execution.Outcome(verdict, "", Optional.empty(), 0),
                Usage.NONE,
                Content.EMPTY,
                Execution.Diagnostics.NONE);
    }
}
