package dev.solverkit.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches that lack a generator or a reference. */
class DerivedInputsTest extends InProcess {
    private static final String MAX = "input(); print(max(map(int, input().split())))";
    private static final String MAX_FROM_ZERO = "input(); print(max(0, *map(int, input().split())))";
    private static final String BOUNDS = "INT(1, 3000, n) NEWLINE REP(n, SPACE) INT(-10^9, 10^9) END NEWLINE";

    @BeforeEach
    void writeSolutions() throws IOException {
        write("sol.py", MAX_FROM_ZERO);
        write("brute.py", MAX);
    }

    @Test
    void theSamplesAloneGiveACounterexampleThatIsSaidToBeGuessed() throws Exception {
        writeSamples();

        Result result = solver("stress sol.py --reference brute.py --count 500").assertExit(1);

        assertThat(result.out())
                .containsSubsequence(
                        "fails on", "guessed from the samples: n (1 to 10); then n values a (-10 to 10)",
                        "input:    1\n            -1\n", "check that the statement allows it");
        assertThat(follow(result.linesWith("replay: ").get(0).substring("replay: ".length())))
                .isEqualTo(result);
    }

    @Test
    void anInputOnWhichTheReferenceFailsIsDropped() throws Exception {
        writeSamples();
        write("brute.py", "input(); best = max(map(int, input().split())); assert best > 0; print(best)");

        JsonNode report = solver("stress sol.py --reference brute.py --count 20 --json")
                .assertExit(0)
                .json();

        assertThat(report.path("inputsFrom").asText()).isEqualTo("tests");
        assertThat(report.path("slowestMillis").isNumber()).isTrue();
        assertThat(report.path("notes").toString())
                .contains("dropped", "the reference brute.py ended with exit code 1");
        write("brute.py", "exit(1)");
        assertThat(solver("stress sol.py --reference brute.py"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("on the test 1");
    }

    @Test
    void aValidatorInAnyLanguageFiltersTheInputs() throws Exception {
        writeSamples();
        write("even.py", "input(); assert sum(map(int, input().split())) % 2 == 0");

        assertThat(solver("inputs --tests tests --input-validator even.py --count 12 --save ./made")
                        .exit())
                .isZero();

        assertThat(IntStream.rangeClosed(1, 12).mapToObj(number -> folder.resolve("made/random-" + number + ".in")))
                .map(file -> Files.readAllLines(file))
                .doesNotHaveDuplicates()
                .allMatch(lines -> Stream.of(lines.get(1).split(" "))
                                        .mapToInt(Integer::parseInt)
                                        .sum()
                                % 2
                        == 0);
    }

    /** The header stands in for testlib, and checks just this validator's reads. */
    @Test
    void aTestlibValidatorRunsBackwardsWithItsPatterns() throws Exception {
        write("testlib.h", """
                #pragma once
                #include <stdio.h>
                #include <stdlib.h>
                #include <regex.h>
                struct pattern { const char* src() const { return ""; } };
                struct {
                    long long readInt(long long min, long long max, const char*) { long long x; if (scanf("%lld", &x) < 1 || x < min || x > max) exit(3); return x; }
                    void readLongs(int n, long long min, long long max, const char*) { while (n--) readInt(min, max, ""); }
                    void readEoln() { if (getchar() != 10) exit(3); }
                    void readEof() { if (getchar() != EOF) exit(3); }
                    void readLine(const char*, const char*) {
                        char line[999]; regex_t own; regcomp(&own, "^(no|[x-z]{2,}) [^a-z].$", REG_EXTENDED);
                        if (!fgets(line, 999, stdin) || regexec(&own, line, 0, 0, 0)) exit(3);
                    }
                } inf;
                void registerValidation() {}
                void disableFinalizeGuard() {}
                """);
        write("v.cpp", """
                #include "testlib.h"
                int main() {
                    registerValidation();
                    int n = inf.readInt(1, 200000, "n"); inf.readEoln();
                    inf.readLongs(n, -5, 1000000000000LL, "a"); inf.readEoln();
                    inf.readLine("(no|[x-z]{2,100000}) \\\\ [^a-z]", "s");
                    inf.readEof();
                }
                """);

        Result result = solver("inputs --input-validator v.cpp --count 100");

        assertThat(result.err()).contains("v.cpp, run backwards");
        assertThat(result.out().split("\n\n"))
                .hasSize(100)
                .allMatch(input -> input.matches("\\d{1,3}\n[-\\d ]+\n(no|[x-z]{2,300}) [^a-z]\n?"))
                .allMatch(input -> input.split("\n")[1].split(" ").length == Integer.parseInt(input.split("\n")[0]))
                .anyMatch(input -> input.contains("1000000000000"));
    }

    @Test
    void aSolversReadsMakeItsInputsLineByLine() throws Exception {
        write("Sum.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "sum") public class Sum implements Verifiable {
                    public void solve(Input in, java.io.PrintWriter out) { out.println((int) sum(in)); }
                    public void bruteForce(Input in, java.io.PrintWriter out) { out.println(sum(in)); }
                    static long sum(Input in) {
                        long sum = 0;
                        for (int left = in.nextInt("n", 1, 200_000); left > 0; left--) sum += in.nextInt("x", 0, 1) * in.nextLong("y", 0, 1L << 40);
                        return sum;
                    }
                }
                """);

        JsonNode report =
                solver("stress Sum.java --count 500 --json").assertExit(1).json();

        assertThat(report.path("inputsFrom").asText()).isEqualTo("validator");
        assertThat(report.at("/counterexample/input").asText()).isEqualTo("1\n1 2147483648\n");
        assertThat(report.at("/counterexample/validated").asBoolean()).isTrue();
        solver("stress sol.py --generator Sum.java").assertRefused("has no generator");
    }

    @Test
    void aPackagesSolutionsOutvoteTheOneThatIsWrong() throws Exception {
        write("p/problem.yaml", "name: Max");
        write("p/input_validators/bounds.ctd", BOUNDS);
        write("p/data/secret/1.in", "2\n1 5\n");
        write("p/data/secret/1.ans", "5\n");
        write("p/submissions/accepted/a.py", MAX_FROM_ZERO);
        write("p/submissions/accepted/b.py", MAX);
        write("p/submissions/accepted/c.py", MAX);
        write("p/submissions/accepted/d.hs", "");
        write("p/submissions/wrong_answer/e.py", "print(1)");
        solver("verify p --only 'input_validators/*'").assertExit(0);

        Result result = solver("stress p --count 200 --save p/data/secret");

        assertThat(result.out())
                .containsSubsequence(
                        "skipped submissions/accepted/d.hs",
                        "WA submissions/accepted/a.py",
                        "a.py: 0",
                        "b.py: -1",
                        "c.py: -1",
                        "the validator accepts it");
        assertThat(read("p/data/secret/stress-1.in") + read("p/data/secret/stress-1.ans"))
                .isEqualTo("1\n-1\n-1\n");
        write("p/data/secret/2.in", "1\n1 5\n");
        write("p/data/secret/2.ans", "5\n");
        assertThat(solver("verify p --only 'input_validators/*'").assertExit(1).out())
                .contains("line 1 of the script, line 2 of the input");
    }

    @Test
    void theValidatorsGetTheFlagsOfTheWidestGroup() throws Exception {
        write("p/problem.yaml", "name: Max");
        write("p/input_validators/v.py", "import sys; exit(42 if int(input()) <= int(sys.argv[1]) else 43)");
        for (String group : List.of("a 3", "b 40", "c 9")) {
            write("p/data/secret/" + group.charAt(0) + "/1.in", group.substring(2) + "\n");
            write(
                    "p/data/secret/" + group.charAt(0) + "/testdata.yaml",
                    "input_validator_flags: '" + group.substring(2) + "'");
        }

        Result result = solver("inputs p --count 15");

        assertThat(result.err()).contains("the flags of the case secret/b/1");
        assertThat(result.out().split("\\s+"))
                .extracting(Integer::parseInt)
                .allMatch(n -> n <= 40)
                .anyMatch(n -> n > 9);
    }

    @Test
    void withNoReferenceItFindsCrashesAndWhatACheckerOrAnInteractorRejects() throws Exception {
        write("gen.py", "import random; print(random.randint(1, 30))");
        write("half.py", "n = int(input()); print(n // 2, n // 2 + (n < 9) * (n % 2)); assert n != 20");
        write(
                "sum.py",
                "import sys; exit(int(open(sys.argv[1]).read()) != sum(map(int, open(sys.argv[2]).read().split())))");
        write(
                "jury.py",
                "import sys; n = int(open(sys.argv[1]).read()); print(n, flush=True); exit(n != sum(map(int, input().split())))");

        assertThat(solver("stress half.py --generator gen.py").assertExit(1).out())
                .contains("no answer is checked", "RTE", "input:    20\n");
        write("half.py", "n = int(input()); print(n // 2, n // 2 + (n < 9) * (n % 2))");
        for (String judge : List.of("--checker sum.py", "--interactor jury.py")) {
            assertThat(solver("stress half.py --generator gen.py " + judge)
                            .assertExit(1)
                            .out())
                    .contains("WA", "input:    9\n")
                    .doesNotContain("expected:");
        }
    }

    @Test
    void largeInputsReachTheBoundsOrItSaysHowToStateThem() throws Exception {
        writeSamples();
        write("bounds.ctd", BOUNDS);
        assertThat(solver("stress sol.py --large"))
                .returns(2, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("no bounds are known", ".ctd");

        assertThat(solver("stress sol.py --large --input-validator bounds.ctd --count 3 --save ./slow")
                        .out())
                .containsPattern("slowest: .* of 2 s");
        assertThat(read("slow/stress-1.in")).startsWith("3000\n");

        write("sol.py", "input(); a = input().split(); assert len(a) < 3000 or len(set(a)) > 1");
        assertThat(solver("stress sol.py --large --input-validator bounds.ctd")
                        .assertExit(1)
                        .out())
                .contains("RTE", "3000");
    }

    @Test
    void aFixedNumberOfTestsIsCutToTheOneThatFails() throws Exception {
        write(
                "gen.py",
                "import random\nprint(20)\nfor n in [1, 2] * 10: print(n); print(*random.sample(range(-1, 9), n))");
        write("sol.py", "for _ in range(int(input())): " + MAX_FROM_ZERO);
        write("brute.py", "for _ in range(int(input())): " + MAX);

        JsonNode found = solver("stress sol.py --generator gen.py --reference brute.py --json")
                .assertExit(1)
                .json()
                .path("counterexample");

        assertThat(found.path("input").asText()).isEqualTo("1\n1\n-1\n");
        assertThat(found.path("guessedShape").asText()).contains("times");
    }

    @Test
    void aReferenceThatCannotTakeTheGeneratorsSizeGetsSmallerInputs() throws Exception {
        write("gen.py", "import random; print(500); print(*[random.randint(-9, 9) for _ in range(500)])");
        write("Brute.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "brute") public class Brute implements Solver {
                    public void solve(Input in, java.io.PrintWriter out) {
                        int n = in.nextInt();
                        if (n > 100) throw new TooLargeException("n is too large");
                        out.println(java.util.stream.IntStream.generate(in::nextInt).limit(n).max().getAsInt());
                    }
                }
                """);

        assertThat(solver("stress sol.py --generator gen.py --reference Brute.java --count 300")
                        .assertExit(1)
                        .out())
                .contains("so smaller ones were tried", "input:    1\n            -1\n");
    }

    @Test
    void aGeneratorMayHaveOneInputAndWriteItToAFile() throws Exception {
        write("gen.py", "open('in.txt', 'w').write('1')");
        write("sol.py", "print(int(open('in.txt').read()) / 3)");
        write("brute.py", "print(0.3333333)");
        String stress = "stress sol.py --generator gen.py --files in.txt,stdout";

        assertThat(solver(stress).assertExit(0).out()).contains("makes only one input", "slowest: case 1");
        assertThat(solver(stress + " --reference brute.py").assertExit(1).out())
                .contains("A tolerance of 1e-6 would pass it");
    }

    @Test
    void shrinkingNeedsNoValidator() throws Exception {
        write(
                "big.in",
                "300\n"
                        + IntStream.range(0, 300)
                                .mapToObj(index -> "" + (-5 - index * 7 % 11))
                                .collect(joining(" ")));

        assertThat(solver("shrink sol.py --input big.in --reference brute.py")
                        .assertExit(1)
                        .out())
                .contains("input:    1\n            -5\n", "was guessed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 3/50 70 70 20/add 2 90/sum 1 4/sum 2 2;3 2/60 10 40/sum 2 3/add 3 10",
                "4/3 1 4 2/2 1 0.5/1 3 1.5/4 3 0.5;3/2 3 1/1 2 2.0/3 2 0.1",
                "2/2 3/S.\"/\\.T/3 2/T./../\\S;1/1 2/ST",
                "3/-5 9/2 2/40 -7;2/8 1/-3 60"
            })
    void theWrittenGeneratorMakesInputsOfTheShapeAndReplacesNoFile(String tests) throws Exception {
        List<String> inputs = Stream.of(tests.split(";"))
                .map(test -> test.replace('/', '\n') + "\n")
                .toList();
        write("tests/1.in", inputs.get(0));
        write("tests/2.in", inputs.get(1));

        assertThat(solver("inputs --tests tests --python gen.py"))
                .returns(0, Result::exit)
                .returns("", Result::out);

        assertThat(read("gen.py")).contains("\nN_MAX = 10\n");
        assertThat(solver("inputs --generator gen.py --count 50")
                        .assertExit(0)
                        .out()
                        .split("\n\n"))
                .hasSize(50)
                .allMatch(Shape.of(inputs).orElseThrow()::fits);
        assertThat(solver("inputs --tests tests --python gen.py").err()).contains("gen.py exists");
    }

    private void writeSamples() throws IOException {
        pair("tests/1", "3\n1 -2 3", "3");
        pair("tests/2", "5\n4 4 -1 7 2", "7");
    }

    @Test
    void aReferenceThatGivesUpOnATinyInputHidesNoLongerOne() throws Exception {
        pair("tests/1", "12 2", "");
        pair("tests/2", "45 3", "");
        write("sol.py", "print(int(input().split()[0]) == 30)");
        write("brute.py", "assert not input().endswith(' 1') or bytearray(1 << 50); print(False)");

        assertThat(solver("stress sol.py --reference brute.py --count 300")
                        .assertExit(1)
                        .out())
                .contains("input:    30 ");
    }

    @Test
    void aCheckerThatNeedsItsOwnAnswerFileFramesNobody() throws Exception {
        pair("tests/1", "3\n1 2 3", "secret");
        write("check.py", "import sys; exit(open(sys.argv[3]).read() != 'secret\\n')");

        for (String command :
                List.of("stress sol.py", "stress sol.py --reference brute.py", "shrink sol.py --input tests/1.in")) {
            solver(command + " --checker check.py").assertRefused("passes only with its own answer file");
        }
    }

    @Test
    void whatCannotMakeLegalInputsSaysWhy() throws Exception {
        write("bounds.ctd", BOUNDS);
        write("gen.py", "import random; print(1); print(random.random())");
        write("broken.ctd", "INT(1, 9, n) NEWLINE\nREP(m) END");

        assertThat(solver("inputs --generator gen.py --input-validator bounds.ctd")
                        .err())
                .contains("made an illegal input");
        assertThat(solver("inputs --input-validator broken.ctd").err())
                .contains("line 2 of the script: variable m undefined");
        pair("tests/1", "7", "7");
        solver("stress sol.py --input-validator bounds.ctd")
                .assertRefused("none of the tests is legal", "line 2 of the input");
        assertThat(solver("stress sol.py --large").err()).contains("no bounds are known");
    }
}
