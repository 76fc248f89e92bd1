package dev.solverkit.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.testing.FeatureTest;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class GuessCommandTest extends FeatureTest {
    GuessCommandTest() {
        super(new GuessFeature());
    }

    @Test
    void whatCannotBeGuessedSaysWhatToTry() throws Exception {
        write("Mine.java", "mine");
        Jar.solver("noise", "out.println(new java.util.SplittableRandom(in.nextInt(\"N\", 1, 999)).nextBoolean());", "")
                .writeTo(folder.resolve("a.jar"));

        Result none = solver("guess noise N --for N=0..30 --json --plugins a.jar");

        assertThat(none.exit()).isEqualTo(3);
        assertThat(none.json().path("rule").isNull()).isTrue();
        assertThat(none.err()).contains("no simple rule", "Tried: periods", "--for N=0..123", "--grundy");
        assertThat(solver("guess noise N --for N=1..900 --duration 200ms --plugins a.jar")
                        .err())
                .containsPattern("no simple rule|within 200 ms");
        solver("guess noise N --for N=0..5 --plugins a.jar").assertRefused("5 answers", "--for N=0..143");
        solver("guess noise N --for N=1..99 --java Mine.java --plugins a.jar").assertRefused("did not write it");
    }

    @Test
    void aRuleComesWithItsExceptionsAsTextAndAsJson() throws Exception {
        Jar.solver("third", "int n = in.nextInt(); out.println(n == 1 ? 7 : n % 3);", "")
                .writeTo(folder.resolve("a.jar"));
        String guess = "guess third N --for N=0..200 --plugins a.jar";

        JsonNode json = solver(guess + " --json").assertExit(0).json();

        assertThat(json.path("checked").asInt()).isEqualTo(200);
        assertThat(json.path("exceptions").findValuesAsText("answer")).containsExactly("7");
        assertThat(solver(guess).assertExit(0).out())
                .startsWith(json.path("rule").asText() + "\nExceptions: 7 at N=1\n");
    }

    @Test
    void aFormulaReadsItsInputAsTheTableWroteIt() throws Exception {
        Jar.solver("sum", "out.println(in.nextInt() + in.nextInt());", "").writeTo(folder.resolve("a.jar"));

        solver("guess sum in in --for in=0..300..2 --plugins a.jar --java F.java")
                .assertExit(0);

        assertThat(answer("1000 1000")).isEqualTo("2000\n");
        assertThatThrownBy(() -> answer("2 4"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("the second in");
    }

    @Test
    void aRuleThatHoldsOnlyForTheSmallElementsOfTheInputsIsReplaced() throws Exception {
        write("legal.ctd", "INT(1, 6, n) NEWLINE REP(n, SPACE) INT(1, 3) END NEWLINE");
        write("brute.py", "input(); print('yes' if any(int(x) % 3 == 0 for x in input().split()) else 'no')");

        Result said = solver("guess brute.py --input-validator legal.ctd --count 150");

        assertThat(said.out()).contains("x % 3", "found no counterexample");
    }

    @Test
    void aRuleThatHoldsOnlyForTheGuessedBoundsIsReplaced() throws Exception {
        write("tests/1.in", "4\n0 3\n3 3\n3 4\n4 4\n");
        write(
                "brute.py",
                "for _ in range(int(input())): n, k = map(int, input().split()); print('no' if n % k % 2 else 'yes')");

        Result said = solver("guess brute.py --count 200");

        assertThat(said.out()).contains("n % m % 2", "The inputs were guessed from the tests");
    }

    @Test
    void aSolverDemandsAConstantWordKeepsTheLinesOfAnAnswerAndTakes64Bits() throws Exception {
        write(
                "legal.ctd",
                "STRING(\"odd\") SPACE INT(1, 5, n) NEWLINE REP(n, SPACE) INT(10^18 - 40, 10^18) END NEWLINE");
        write("brute.py", "input(); print('yes\\nodd' if int(input().split()[0]) % 2 else 'no')");
        Files.createDirectory(folder.resolve("tests"));

        Result said = solver("guess brute.py --input-validator legal.ctd --count 100 --java F.java");

        assertThat(said.out()).contains("yes\\nodd", "1 to 5 elements");
        assertThat(answer("odd 1 7")).isEqualTo("yes\nodd\n");
        assertThatThrownBy(() -> answer("even 1 7"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("only for odd");
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefused() throws Exception {
        Jar.solver("word", "out.println(\"yes\");", "").writeTo(folder.resolve("a.jar"));
        solver("guess --plugins a.jar word N --for N=1..99 --seed 5").assertRefused("--seed has no effect on a table");
        solver("guess --plugins a.jar word N --for N=1..99 --modulo 1000000007")
                .assertRefused("is not a number from 0 to 1000000006");
        solver("guess --plugins a.jar word N --for N=1..99 --generator word")
                .assertRefused("--generator has no effect on a table");
        solver("guess --plugins a.jar word --grundy").assertRefused("--grundy needs a table");
        solver("guess --plugins a.jar word N").assertRefused("a --for for each");
        solver("guess --plugins a.jar word N --for N=1..99 --modulo 1000000000").assertRefused("must be a prime");
    }

    @Test
    void aSolverForATableWithRefusedInputsGeneratesOnlyLegalOnes() throws Exception {
        Jar.solver("gap", "int low = in.nextInt(); out.println(in.nextInt(\"R\", low, 99) - low);", "")
                .writeTo(folder.resolve("a.jar"));

        Result said = solver("guess gap L R --for L=0..15 --for R=0..15 --plugins a.jar --java F.java");

        assertThat(said.assertExit(0).out()).startsWith("R - L\n");
        assertThat(read("F.java")).contains("while (!legality(");
        assertThat(answer("5 1000")).isEqualTo("995\n");
    }

    @Test
    void manyTestsInOneInputAreTakenApartAndFailuresAreCounted() throws Exception {
        write("legal.ctd", "INT(1, 3, t) NEWLINE REP(t) REGEX(\"[ab]{1,7}\") NEWLINE END");
        write("brute.py", "for _ in range(int(input())): s = input(); assert s != 'aaa'; print(s.count('a'))");

        Result said = solver("guess brute.py --input-validator legal.ctd --count 100 --java F.java");

        assertThat(said.out())
                .startsWith("count(x == 'a' for x in s)\n")
                .contains("in each test", "Left out 1 input on which");
        assertThat(read("F.java")).contains("multiTest = true");
        assertThat(answer("abracadabra")).isEqualTo("5\n");
    }

    @Test
    void inputsOrProgramsThatGiveNoDataAreNamed() throws Exception {
        write("grid.ctd", "INT(1, 3, n) SPACE INT(1, 3, m) NEWLINE REP(n) REP(m, SPACE) INT(5, 9) END NEWLINE END");
        write("one.py", "print(1)");
        write("silent.py", "");

        assertThat(solver("guess one.py --input-validator grid.ctd --count 30").err())
                .contains("only for numbers, arrays and strings");
        assertThat(solver("guess silent.py --input-validator grid.ctd --count 3")
                        .err())
                .contains("fails on every input");
    }

    /** Compiles the solver that {@code guess} has written, and runs it on one test. */
    private String answer(String input) throws Exception {
        if (!Files.exists(folder.resolve("F.class"))) {
            assertThat(ToolProvider.getSystemJavaCompiler()
                            .run(
                                    null,
                                    null,
                                    null,
                                    "-proc:none",
                                    folder.resolve("F.java").toString()))
                    .isZero();
        }
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            StringWriter out = new StringWriter();
            loader.loadClass("F")
                    .asSubclass(Solver.class)
                    .getConstructor()
                    .newInstance()
                    .solve(Input.of(input), new PrintWriter(out));
            return out.toString();
        }
    }
}
