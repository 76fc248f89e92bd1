package dev.solverkit.runner;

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
    void theSamplesAloneShowADifferenceAndGiveNoVerdict() throws Exception {
        writeSamples();

        Result result = solver("stress sol.py --reference brute.py --count 500").assertExit(3);

        assertThat(result.out())
                .doesNotContain("WA")
                .containsSubsequence(
                        "guessed from the samples: n (3 to 5); then n values a (-2 to 7)",
                        "the programs differ",
                        "to look up in the statement",
                        "'3 <= n <= 5, -2 <= a <= 7'. Pass --bounds",
                        "input:    1\n            -1\n",
                        "n is 1, and the samples have 3 to 5");
        assertThat(follow(result.linesWith("replay: ").get(0).substring("replay: ".length())))
                .isEqualTo(result);
    }

    @Test
    void statedBoundsGiveAVerdictAndMustFitTheSamples() throws Exception {
        writeSamples();

        JsonNode found = solver("stress sol.py --reference brute.py --bounds '2 <= n <= 2e5, |a| <= 10^9' --json")
                .assertExit(1)
                .json()
                .path("counterexample");

        assertThat(found.path("input").asText()).isEqualTo("2\n-1 -1\n");
        assertThat(found.path("verdict").asText() + found.path("legal") + found.path("doubts"))
                .isEqualTo("WAtrue[]");
        solver("stress sol.py --bounds '1 <= a <= 9'").assertRefused("the test 1 breaks 1 <= a");
        solver("stress sol.py --bounds '1 <= a <= 9' --generator brute.py")
                .assertRefused("either bounds or a generator");
    }

    @Test
    void aGuessedInputIsNotSavedAsATest() throws Exception {
        writeSamples();

        JsonNode found = solver("stress sol.py --reference brute.py --save tests --json")
                .json()
                .path("counterexample");

        assertThat(found.path("verdict").asText() + found.path("legal")).isEqualTo("UNCHECKEDfalse");
        assertThat(found.at("/smaller/doubts/0").asText()).isEqualTo("n is 1, and the samples have 3 to 5");
        assertThat(read("tests/stress-1.in.guessed"))
                .isEqualTo(found.path("input").asText());

        assertThat(solver("test sol.py").assertExit(0).out()).contains("2 cases");
    }

    @Test
    void aGamesRulesAreItsBruteForce() throws Exception {
        write("Take.java", """
                import dev.solverkit.api.*;
                import dev.solverkit.games.*;
                @SolverInfo(id = "take") public class Take extends GameSolver<Integer> {
                    protected Integer start(Input in) { return in.nextInt("n", 1, 50); }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) { for (int take = 1; take <= Math.min(2, n); take++) move.accept("take", n - take); }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                    protected Outcome fastOutcome(Integer n) { return n % 3 == 0 && n < 9 ? Outcome.LOSS : Outcome.WIN; }
                }
                """);

        assertThat(solver("stress Take.java").assertExit(1).out()).contains("input:    9\n");
    }

    @Test
    void aReferencesBoundedReadsAreBounds() throws Exception {
        writeSamples();
        write("Max.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "max") public class Max implements Solver {
                    public void solve(Input in, java.io.PrintWriter out) {
                        int best = -99;
                        for (int left = in.nextInt("n", 2, 50); left > 0; left--) best = Math.max(best, in.nextInt("a", -99, 99));
                        out.println(best);
                    }
                }
                """);

        assertThat(solver("stress sol.py --reference Max.java").assertExit(1).out())
                .contains("input:    2\n            -1 -1\n", "reads accept it");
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
                        "the input validator accepts it");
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
    void largeInputsReachTheBoundsOrItSaysHowToStateThem() throws Exception {
        writeSamples();
        write("bounds.ctd", BOUNDS);
        assertThat(solver("stress sol.py --large"))
                .returns(2, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("no bounds are known", "--bounds");

        assertThat(solver("stress sol.py --large --input-validator bounds.ctd --count 3 --save ./slow")
                        .out())
                .containsPattern("slowest: .* of 2 s");
        assertThat(read("slow/stress-1.in")).startsWith("3000\n");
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

        assertThat(found.path("input").asText()).startsWith("20\n");
        assertThat(found.at("/smaller/input").asText()).isEqualTo("1\n1\n-1\n");
        assertThat(found.at("/smaller/guessedShape").asText()).contains("times");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 3/50 70 70 20/add 2 90/sum 1 4/sum 2 2;3 2/60 10 40/sum 2 3/add 3 10",
                "4/3 1 4 2/2 1 0.5/1 3 1.5/4 3 0.5;3/2 3 1/1 2 2.0/3 2 0.1",
                "2/2 3/S.\"/\\.T/3 2/T./../\\S;1/1 2/ST",
                "3/-5 9/2 2/40 -7;2/8 1/-3 60",
                "2/{70, 70}/12:30;3/{90, 10, 40}/07:45"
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
                .extracting(Shape.of(inputs).orElseThrow()::read)
                .allMatch(reading -> reading.orElseThrow().doubts().stream()
                        .allMatch(doubt -> doubt.text().matches("[nmt] is \\d+, and the samples.*")));
        assertThat(solver("inputs --tests tests --python gen.py").err()).contains("gen.py exists");
    }

    @Test
    void theWrittenGeneratorTakesNeitherZeroNorOneForAPrime() throws Exception {
        write("tests/1.in", "3");
        assertThat(solver("inputs --tests tests --bounds '0 <= k <= 4, k prime' --python gen.py")
                        .exit())
                .isZero();

        assertThat(solver("inputs --generator gen.py --count 4").out().strip().split("\\s+"))
                .containsExactlyInAnyOrder("2", "3");
    }

    private void writeSamples() throws IOException {
        pair("tests/1", "3\n1 -2 3", "3");
        pair("tests/2", "5\n4 4 -1 7 2", "7");
    }
}
