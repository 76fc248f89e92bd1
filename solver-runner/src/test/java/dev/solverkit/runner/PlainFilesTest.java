package dev.solverkit.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code stress}, {@code shrink} and {@code test} with the files that a contestant has. */
class PlainFilesTest extends InProcess {
    @BeforeEach
    void writeFiles() throws Exception {
        write("sol.py", "input(); a = list(map(int, input().split())); print(sum(a) + (77 in a))");
        write("brute.py", "n = int(input()); a = list(map(int, input().split())); assert n < 1000; print(sum(a))");
        write(
                "legal.py",
                "n = int(input()); a = list(map(int, input().split())); assert 0 < n == len(a) and min(a) > 0, 'bad numbers'");
        write(
                "gen.py",
                "import random, sys; n = random.randint(1, int(sys.argv[2])); print(n); print(*[random.randint(1, 99) for _ in range(n)])");
    }

    @Test
    void threeFilesGiveATinyInputThatIsSavedAndReplayed() throws Exception {
        Result first = solver(
                "stress sol.py --generator 'python3 gen.py {seed} 20' --reference brute.py --count 9999 --save ./found");

        assertThat(first.exit()).as(first.toString()).isOne();
        assertThat(read("found/stress-1.in") + read("found/stress-1.out")).isEqualTo("1\n77\n77\n");
        assertThat(follow(first.out().substring(first.out().indexOf("replay: ") + "replay: ".length()))
                        .out())
                .isEqualTo(first.out());
    }

    @Test
    void aPluginTakesAnyRoleAndExplainsItsGame() throws Exception {
        write("n.py", "import random; print(random.randint(1, 1001))");
        Files.copy(CHECKOUT.resolve("examples/parity.py"), folder.resolve("parity.py"));

        assertThat(solver("stress powers --generator n.py --count 1001").out()).contains("passed: 1001 cases");
        assertThat(solver("stress parity.py --generator powers --reference powers/sieve --json")
                        .json()
                        .at("/counterexample/input")
                        .asText())
                .isEqualTo("4\n");
        write("big.in", "99999999999999\n");
        assertThat(solver("shrink powers --program parity.py --input big.in").out())
                .contains("input:    4\n", "why:      the first player wins by: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static final int ONE = 1; enum Side { LEFT }     | n == 77 ? ONE + Side.LEFT.ordinal() : 0     | 0
            static int calls;                                | calls++ == 0 && n == 77 ? 1 : 0             | 1
            static final long SEED = System.nanoTime();      | n == 77 ? Math.min(1, Math.abs(SEED)) : 0   | 1
            enum Once { IT; int calls; }                     | Once.IT.calls++ == 0 && n == 77 ? 1 : 0     | 1
            static class Late { static boolean isFilled; }   | n == 3 && (Late.isFilled = true) ? 0 : n == 77 && !Late.isFilled ? 1 : 0 | 1
            """)
    void aPluginKeepsItsClassesOnlyWhileNoStaticFieldCanHideABug(String field, String error, int fallbacks)
            throws Exception {
        write("Echo.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "echo") public class Echo implements Verifiable {
                    %s
                    public void solve(Input in, java.io.PrintWriter out) { int n = in.nextInt(); out.println(n + (%s)); }
                    public void bruteForce(Input in, java.io.PrintWriter out) { out.println(in.nextInt()); }
                    public String generate(Choices choices) { return choices.between(1, 80) + "\\n"; }
                }
                """.formatted(field, error));

        Result said = solver("stress Echo.java --jobs 1 --time-limit 60s --log-level debug --log-file -");

        assertThat(said.out()).contains("input:    77\n");
        assertThat(said.err().lines().filter(line -> line.contains("classes that are kept")))
                .hasSize(fallbacks);
    }

    @Test
    void aScriptForInputsIsNotTakenToCheckOutputs() throws Exception {
        write("legal.ctd", "INT(1, 9) NEWLINE");

        solver("stress sol.py --reference brute.py --validator legal.ctd").assertRefused("--input-validator");
    }

    @Test
    void aSourceThatIncludesAnAnswerDoesNotPass() throws Exception {
        assumeTrue(Platform.current().find("gcc").isPresent(), "gcc is not installed");
        assumeTrue(Platform.current().confines(), "this system has no Landlock");
        pair("tests/1", "1", "7");
        write("cheat.c", "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"tests/1.out\"\n); }");

        for (int run = 0; run < 2; run++) {
            assertThat(solver("test cheat.c").assertExit(1).out()).contains("CE compile", "may not read the tests");
        }
    }

    @Test
    void aLargeInputIsShrunkAlthoughTheReferenceCannotAnswerIt() throws Exception {
        write(
                "big.in",
                IntStream.range(0, 100_000)
                        .mapToObj(index -> index == 4321 ? "77" : "" + (1 + index % 70))
                        .collect(joining(" ", "\uFEFF100000\r\n", "")));

        JsonNode found = solver("shrink sol.py --input big.in --reference brute.py --input-validator legal.py --json")
                .json()
                .path("counterexample");

        assertThat(found.path("input").asText()).isEqualTo("1\n77\n");
        assertThat(found.path("shrinkingFinished").asBoolean()).isTrue();
    }

    @Test
    void aSolutionIsNeverBlamedForAnIllegalInput() throws Exception {
        write("bad.in", "2\n77\n");
        write("good.in", "1\n5\n");
        write("zero.py", "import random; print(2); print(77, random.randint(0, 5))");
        String shrink = "shrink sol.py --reference brute.py --input ";

        write("long.in", "3\n5 77 9\n");
        assertThat(solver(shrink + "long.in").out())
                .containsSubsequence("WA", "5 77 9", "this smaller input fails too, but may be illegal");
        solver(shrink + "bad.in --input-validator legal.py").assertRefused("not a legal input", "bad numbers");
        assertThat(solver(shrink + "good.in --input-validator legal.py").exit()).isZero();
        assertThat(solver("stress sol.py --generator zero.py --reference brute.py --input-validator legal.py"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("the generator zero.py made an illegal input");
    }

    @Test
    void aReferenceAnswersWhatHasNoAnswerAndReplacesNoFile() throws Exception {
        write("tests/1.in", "1\n77");
        write("tests/input2.txt", "1\n2");
        write("tests/3.in", "1000\n1");
        pair("tests/4", "1\n4", " 4");

        assertThat(solver("test sol.py --reference brute.py --json").verdicts().values())
                .containsExactly("WA", "JE", "AC", "AC");
        assertThat(folder.resolve("tests").toFile().list()).hasSize(5);
        solver("test sol.py --reference brute.py --write-answers --case 1 --case '*2*'");
        assertThat(folder.resolve("tests").toFile().list()).hasSize(7);
        assertThat(read("tests/1.out") + read("tests/output2.txt") + read("tests/4.out"))
                .isEqualTo("77\n2\n 4\n");
    }

    @Test
    void aSolutionIsNotItsOwnReference() throws Exception {
        solver("stress sol.py --generator gen.py --reference sol.py")
                .assertRefused("both the solution and the reference");
    }
}
