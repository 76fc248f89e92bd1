package dev.solverkit.harden.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.testing.FeatureTest;
import dev.solverkit.testing.Result;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The duration is never reached here. The count ends each search. */
class HardenCommandTest extends FeatureTest {
    private static final String UNHURRIED = " --duration 170s --count ";

    HardenCommandTest() {
        super(new HardenFeature());
    }

    @ParameterizedTest
    @EnumSource
    void theClassOfInputThatIsLeftOutIsFound(WeakTests problem) throws Exception {
        write("frame.h", WeakTests.FRAME);
        write("sol.c", problem.source);
        write("bounds.ctd", problem.validator);
        for (String test : problem.tests) {
            String numbers = test.split(" > ")[0];
            pair(
                    "tests/" + problem.tests.indexOf(test),
                    numbers.split(" ").length + "\n" + numbers,
                    test.split(" > ")[1]);
        }

        JsonNode report = solver("harden sol.c --input-validator bounds.ctd --jobs 1 --json" + UNHURRIED + 25)
                .assertExit(1)
                .json();

        assertThat(report.get("gaps").findValuesAsText("change"))
                .as(report.toPrettyString())
                .anyMatch(change -> change.contains(problem.change));
    }

    @Test
    void theSavedTestsCloseTheGapsAndReplaceNothing() throws Exception {
        write("form.ctd", "INT(1, 3, n) NEWLINE REP(n, SPACE) INT(-5, 5) END NEWLINE");
        write("a.cpp", """
                #include <cstdio>
                #define MOST(x, y) (x > y ? x : y)
                int n, a[3];
                int main() {
                    scanf("%d", &n);
                    for (int* x = a; x != a + n; x++) scanf("%d", x);
                    int best = a[0];
                    while (n--) best = MOST(best, a[n]);
                    printf("%d", best);
                }
                """);
        write("tests/harden-1.in", "2\n5 -5\n");
        write("tests/harden-1.out", "5\n");

        Result first = solver("harden a.cpp --input-validator form.ctd --save tests" + UNHURRIED + 40);

        assertThat(first.out())
                .contains(
                        "a.cpp:7: `int best = a[0]` changed to `int best = 0` passes the only test, but is wrong on\n  input:    1\n            -1\n  expected: -1\n  actual:   0\n",
                        "END NEWLINE` allows n = 3, but the largest n in the tests is 2");
        assertThat(first.exit()).isEqualTo(1);
        assertThat(first.err()).contains("saved tests/harden-2.in: ").hasLineCount(2);
        assertThat(read("tests/harden-1.in")).isEqualTo("2\n5 -5\n");
        assertThat(read("tests/harden-2.desc")).hasLineCount(1);
        assertThat(solver("harden a.cpp --input-validator form.ctd" + UNHURRIED + 40)
                        .out())
                .doesNotContain("`int best = 0`", "allows n =")
                .contains("The tests kill");
    }

    @Test
    void solutionsThatDisagreeAreAGapAndUndefinedBehaviourIsNone() throws Exception {
        write("v.ctd", "INT(0, 9, n) NEWLINE");
        write(
                "a.c",
                "int n, zero[1];\nint main() { scanf(\"%d\", &n);\nint* at = zero + (n > 9) * sizeof(int[1 << 26]);\nprintf(\"%d\", n + *at); }");
        write("b.c", "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * !!(n - '\\a')); }");
        write("tests/1.in", "3\n");
        write("tests/1.out", "3\n");

        JsonNode report = solver("harden a.c --reference b.c --input-validator v.ctd --json" + UNHURRIED + 20)
                .assertExit(1)
                .json();

        assertThat(report.get("gaps").findValuesAsText("kind")).containsOnly("DISAGREEMENT", "BOUND");
        assertThat(report.at("/gaps/0/input").asText()).isEqualTo("7\n");
        assertThat(report.get("undefined").findValuesAsText("change")).anyMatch(change -> change.contains("n >= 9"));
    }

    @Test
    void withNoValidatorItSaysThatItHasGuessedAndNamesCodeThatNoTestReaches() throws Exception {
        write(
                "sol.py",
                "a, b = map(int, input().split())\r\nif a == b:\r\n    exit(print('same'))\r\nif a == -b:\r\n    a = b\r\nprint(a + b)\r\n");
        pair("tests/1", "3 7", "10");
        pair("tests/2", "8 2", "10");

        assertThat(solver("harden sol.py" + UNHURRIED + 40).assertExit(3).out())
                .contains(
                        "sol.py:2: `if a == b:` changed to `if False:` passes all 2 tests",
                        "sol.py:3: no test reaches this code, but the input",
                        "no verdict: 1 possible gap",
                        "reaches the code at line 5");
    }

    @Test
    void aPythonValidatorStatesItsBoundsInAssertions() throws Exception {
        write("sol.c", "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }");
        write("v.py", "n = int(input())\nassert 0 < n <= 50, 'out of range'");
        write("gen.py", "import random; print(random.randint(1, 9))");
        pair("tests/1", "1", "2");

        assertThat(solver("harden sol.c --input-validator v.py --generator gen.py" + UNHURRIED + 3)
                        .assertExit(1)
                        .out())
                .contains(
                        "v.py:2 `assert 0 < n <= 50, 'out of range'` allows n = 50, but the largest n in the tests is 1\n",
                        "1 gap. --save DIR writes 1 test that closes it");
    }

    @Test
    void theThreeSamplesOfPowersAreTooFewForItsRules() throws Exception {
        write("Powers.java", """
                import dev.solverkit.api.*;
                import dev.solverkit.games.GameSolver;
                import java.util.*;

                @SolverInfo(id = "rules", title = "Game with Powers")
                public final class Powers extends GameSolver<BitSet> {
                    protected BitSet start(Input in) {
                        BitSet left = new BitSet();
                        left.set(1, in.nextInt("n", 1, 1_000_000_000) + 1);
                        return left;
                    }

                    public void moves(BitSet left, java.util.function.BiConsumer<String, BitSet> move) {
                        left.stream().forEach(x -> {
                            BitSet rest = (BitSet) left.clone();
                            for (int power = x; power < left.length(); power *= x) {
                                rest.clear(power);
                                if (power * x == power) break;
                            }
                            move.accept("take " + x, rest);
                        });
                    }

                    protected String answer(Outcome outcome) {
                        return outcome == Outcome.WIN ? "Vasya" : "Petya";
                    }
                }
                """);
        pair("tests/1", "1", "Vasya");
        pair("tests/2", "2", "Petya");
        pair("tests/3", "8", "Petya");

        write("small.ctd", "INT(1, 8) NEWLINE");

        assertThat(solver("harden Powers.java --input-validator small.ctd" + UNHURRIED + 8)
                        .assertExit(1)
                        .out())
                .containsPattern("Powers.java:\\d+: .* passes all 3 tests, but is wrong on");
    }

    @Test
    void aSolutionThatFailsALaterTestIsNotTakenForRight() throws Exception {
        write("sol.c", "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n > 10); }");
        for (int n : List.of(1, 2, 3, 10)) {
            pair("tests/" + n, "" + n, n == 10 ? "1" : "0");
        }

        assertThat(solver("harden sol.c"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("sol.c gets WA on the test 10");
        solver("harden sol.c --save sol.c").assertRefused("a file is in the way");
    }

    @Test
    void whatCannotBeSearchedGetsNoVerdict() throws Exception {
        write("sol.py", "print(int(input()) + 1)");
        write("same.py", "print(input())");
        pair("tests/1", "1", "1");

        Map.of(
                        "sol.py",
                        "no right solution to start from, since sol.py gets WA on the test 1",
                        "same.py --count 2",
                        "no changed solution could be tried",
                        "/bin/cat --tests tests",
                        "only sources in C, C++, Java and Python")
                .forEach((words, reason) -> assertThat(assertDoesNotThrow(() -> solver("harden " + words)))
                        .returns(3, Result::exit)
                        .extracting(Result::err)
                        .asString()
                        .contains(reason));
    }

    @Test
    void twoOutputsThatAreBothWithinTheToleranceAreNoGap() throws Exception {
        write("sol.py", """
                x = int(input()) / 100
                lo, hi = 0, 1
                while hi - lo > 2e-6:
                    m = (lo + hi) / 2
                    lo, hi = (m, hi) if m * m < x else (lo, m)
                print('%.9f' % ((lo + hi) / 2))
                """);
        write("legal.ctd", "INT(24, 26) NEWLINE");
        pair("tests/1", "24", "0.489897949");
        pair("tests/2", "26", "0.509901951");

        assertThat(solver("harden sol.py --input-validator legal.ctd --float-tolerance 1e-6")
                        .out())
                .contains("no gap was found")
                .doesNotContain("m * m <= x");
    }

    @Test
    void aGapMayHaveAnEmptyAnswer() throws Exception {
        write("sol.py", "if int(input()) > 5:\n    print('large')\n");
        write("legal.ctd", "INT(4, 6) NEWLINE");
        pair("tests/1", "4", "");
        pair("tests/2", "6", "large");

        assertThat(solver("harden sol.py --input-validator legal.ctd")
                        .assertExit(1)
                        .out())
                .contains("input:    5\n  expected: (nothing)");
    }

    @Test
    void wrongSolutionsComeFirstAndABoundThatIsNearlyReachedIsOnlyANote() throws Exception {
        write(
                "sol.py",
                "import sys\nn, a = map(int, input().split())\nprint(*['debug'] * 99, sep='\\n', file=sys.stderr)\nprint(abs(n - 3))\n");
        write("v.ctd", "INT(1, 1000, n) SPACE\nINT(1, 1000000, a) NEWLINE");
        pair("tests/1", "3 20", "0");
        pair("tests/2", "4 999990", "1");

        String report = solver("harden sol.py --input-validator v.ctd" + UNHURRIED + 30)
                .assertExit(1)
                .out();

        assertThat(report)
                .containsSubsequence(
                        "`print(abs(n - 3))` changed to",
                        "v.ctd:1 `INT(1, 1000, n) SPACE` allows n = 1000",
                        "allows n = 1,")
                .contains("the tests nearly reach a = 1000000 (they have 999990), a = 1 (they have 20)")
                .doesNotContain("allows a")
                .doesNotContainPattern("(debug\\s+){4}");
        List<Integer> counts = Pattern.compile("(\\d+) mutants|kill (\\d+)|; (\\d+) (passed|did)")
                .matcher(report)
                .results()
                .map(found -> Integer.valueOf(found.group().replaceAll("\\D", "")))
                .toList();
        assertThat(counts.stream().skip(1).mapToInt(count -> count).sum()).isEqualTo(counts.get(0));
    }
}
