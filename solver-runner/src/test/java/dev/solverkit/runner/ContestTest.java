package dev.solverkit.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.runner.watch.WatchOption;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a contestant meets between saving a source and submitting it. */
class ContestTest extends InProcess {
    private static final String DOUBLE = "print(2 * int(input()))";

    @Test
    void testsAreFoundBesideTheSourceAndInCphsFolder() throws Exception {
        for (String name : List.of("a", "b", "c", "d")) {
            write(name + ".py", DOUBLE);
        }
        pair("a1", "1", "2");
        pair("a", "5", "its own output");
        pair("b1", "1", "3");
        pair("7", "2", "4");
        write(".cph/.d.py_" + "0".repeat(32) + ".prob", """
                {"timeLimit": 900, "tests": [{"input": "3", "output": "6"}, {"input": "4", "output": ""}, {"input": "x", "output": ""}]}""");

        assertThat(solver("test a.py --json").assertExit(0).verdicts()).isEqualTo(Map.of("a1", "AC", "a", "UNCHECKED"));
        assertThat(solver("test c.py --json").assertExit(0).verdicts()).isEqualTo(Map.of("7", "AC"));
        assertThat(solver("test d.py").assertExit(1).out())
                .contains("900 ms", "UNCHECKED 2", "printed:  8", "RTE 3", "1 AC");
    }

    @Test
    void aBlankAnswerStillGoesToACheckerAndAScratchInputHidesNoSample() throws Exception {
        write("d.py", DOUBLE);
        write(".cph/.d.py_" + "0".repeat(32) + ".prob", "{\"tests\": [{\"input\": \"4\", \"output\": \"\"}]}");
        write("reject.py", "exit(1)");
        write("other/sol.py", DOUBLE);
        write("other/sol.in", "1");
        pair("other/1", "2", "5");

        assertThat(solver("test d.py --checker reject.py --json").verdicts()).isEqualTo(Map.of("1", "WA"));
        assertThat(solver("test other/sol.py --json").verdicts()).isEqualTo(Map.of("1", "WA"));
    }

    @Test
    void aMemoryLimitThatIsTooLowIsNamedInOneLine() throws Exception {
        write("sol.py", DOUBLE);
        pair("tests/1", "1", "2");
        write("tests/companion.json", "{\"memoryLimit\": 1}");

        solver("test sol.py").assertRefused("but is 1 MB", "--memory-limit");
    }

    @Test
    void aSearchTakesTheRulesThatTheBrowserHasSent() throws Exception {
        write("sol.py", "print(open('cow.in').read())");
        write("brute.py", "print(open('cow.in').read() )");
        write("gen.py", "import random; print(random.randint(1, 9))");
        write(
                "tests/companion.json",
                "{\"timeLimit\": 1500, \"input\": {\"type\": \"file\", \"fileName\": \"cow.in\"}}");

        assertThat(solver("stress sol.py --reference brute.py --generator gen.py --count 2")
                        .assertExit(0)
                        .out())
                .contains("limits 1.5 s");
    }

    @Test
    void wordsLikeASanitizersFailNoProgramThatHasNone() throws Exception {
        write("sol.py", "import sys; print('x:1:2: runtime error: none', file=sys.stderr); print(2)");
        pair("tests/1", "1", "2");

        solver("test sol.py").assertExit(0);
    }

    @Test
    void aWatchStartsWithTheCaseThatHasFailed() throws Exception {
        write("sol.py", DOUBLE);
        pair("tests/1", "1", "2");
        pair("tests/2", "2", "5");
        solver("test sol.py").assertExit(1);

        System.setProperty(WatchOption.IS_WATCHED, "true");
        try {
            assertThat(solver("test sol.py --fail-fast --jobs 1").out()).contains("failed: 1 WA, 1 not run");
        } finally {
            System.clearProperty(WatchOption.IS_WATCHED);
        }
    }

    @Test
    void inputsAloneDoNotPass() throws Exception {
        write("sol.py", DOUBLE);
        write("tests/1.in", "4");

        assertThat(solver("test sol.py").assertExit(3).out())
                .contains("printed:  8", "nothing was checked: 1 UNCHECKED");
    }

    @Test
    void aFailureGetsTheSanitizersLineWhichChangesNoVerdict() throws Exception {
        write("sol.c", """
                #include <stdio.h>
                #include <stdlib.h>
                int main() {
                    int n, *a = malloc(sizeof(int));
                    scanf("%d", &n);
                    if (n == 1) a[n] = 0;
                    printf("%d", n * n);
                }
                """);
        pair("tests/1", "1", "1");
        pair("tests/2", "100000", "10000000000");

        Result result = solver("test sol.c").assertExit(1);

        assertThat(result.out())
                .containsSubsequence(
                        "failed: 1 AC, 1 WA",
                        "\nsol.c:7: signed integer overflow: 100000 * 100000\n",
                        "debug 2: ",
                        "gdb");
        assertThat(solver("test sol.c --debug").assertExit(1).out())
                .contains("limits 20 s", "sol.c:6: heap-buffer-overflow", "2 RTE");
        assertThat(solver("test sol.c --flags=-fsanitize=undefined --json")
                        .json()
                        .at("/cases/1/message")
                        .asText())
                .contains("sol.c:7: signed");
    }

    @Test
    void debuggingTurnsOnJavasAssertionsAndFlagsReachTheCompiler() throws Exception {
        write(
                "Main.java",
                "class Main { public static void main(String[] x) { assert false; System.out.println(1); } }");
        write("sol.c", "int main() { puts(WORD); }");
        pair("tests/1", "1", "1");

        solver("test Main.java").assertExit(0);
        assertThat(solver("test Main.java --debug").assertExit(1).out()).contains("AssertionError");
        solver("test sol.c --flags \"-DWORD='\\\"1\\\"'\"").assertExit(0);
    }

    @Test
    void aLongWrongAnswerIsMarkedCountedAndKept() throws Exception {
        write("sol.py", "for _ in range(int(input())): n = int(input()); print(len(input().split()) + (n % 4 == 0))");
        String input = "30\n"
                + IntStream.rangeClosed(1, 30)
                        .mapToObj(n -> n + "\n" + "70 ".repeat(n).strip())
                        .collect(joining("\n"));
        String answer = IntStream.rangeClosed(1, 30).mapToObj(n -> n + "\n").collect(joining());
        String output = IntStream.rangeClosed(1, 30)
                .mapToObj(n -> n + (n % 4 == 0 ? 1 : 0) + "\n")
                .collect(joining());
        pair("tests/1", input, answer.strip());

        Result result = solver("test sol.py").assertExit(1);

        assertThat(result.out())
                .containsSubsequence(
                        "7 of 30 lines differ",
                        "  3\n",
                        "  4\n            ^\n",
                        "  5\n            ^\n",
                        "test 4:   4\n            70 70 70 70\n");
        assertThat(result.linesWith("failures/"))
                .map(line -> Files.readString(Path.of(line.substring(line.indexOf('/')))))
                .containsExactly(input + "\n", output, answer);
    }

    @Test
    void anExtraTokenIsBlamedOnItsOwnTest() throws Exception {
        write("sol.py", "print(1, 9); print(2); print(3)");
        pair("tests/1", "3\n1\n2\n3", "1\n2\n3");

        assertThat(solver("test sol.py").assertExit(1).out()).contains("test 1:");
    }
}
