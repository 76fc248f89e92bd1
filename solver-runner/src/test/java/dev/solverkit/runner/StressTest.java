package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressTest extends InProcess {
    @Test
    void aPackageGivesItsRulesOrIsRefusedIfNoOneRuleHolds() throws Exception {
        write("p/problem.yaml", "validator_flags: float_tolerance 0.01");
        write("p/data/secret/1.in", "1");
        write("p/data/secret/1.ans", "1");
        String stress = "stress near.py --generator 'echo {seed}' --reference cat --count 3 --tests p";
        write("near.py", "print(input() + '.001')");
        solver(stress).assertExit(0);

        write("p/data/secret/easy/1.in", "1");
        write("p/data/secret/easy/testdata.yaml", "output_validator_flags: case_sensitive");
        solver(stress).assertRefused("rules of their own");
    }

    /** Takes the value of a chain to be its length mod 2, which makes the winner the parity of n. */
    private static final String PARITY = "out.println(in.nextLong() % 2 == 1 ? \"Vasya\" : \"Petya\");";

    private static final String SUM = """
            @SolverInfo(id = "sum") public class Sum implements Verifiable {
                static long carried;
                public void solve(Input in, PrintWriter out) { long[] a = read(in); %s out.println(Arrays.stream(a).sum()); }
                public void bruteForce(Input in, PrintWriter out) { long[] a = read(in); %s out.println(carried + Arrays.stream(a).sum()); }
                public String generate(Choices choices) {
                    int n = choices.intBetween(1, 20);
                    StringBuilder text = new StringBuilder().append(n);
                    for (int i = 0; i < n; i++) text.append(' ').append(choices.between(-1000, 1000));
                    %s
                    return text.toString();
                }
                static long[] read(Input in) { long[] a = new long[in.nextInt()]; for (int i = 0; i < a.length; i++) a[i] = in.nextLong(); return a; }
            }
            """;

    @Test
    void theParitySolutionIsShrunkToFourAsAJarAndAsAProgram() throws Exception {
        Jar.solver("powers/parity", PARITY, "").writeTo(folder.resolve("parity.jar"));

        Files.copy(CHECKOUT.resolve("examples/parity.py"), folder.resolve("parity.py"));

        for (String subject : List.of("powers/parity --plugins parity.jar", "powers --program 'python3 parity.py'")) {
            JsonNode found = counterexample(subject);

            assertThat(Stream.of("input", "expected", "actual", "verdict")
                            .map(field -> found.path(field).asText().strip()))
                    .containsExactly("4", "Vasya", "Petya", "WA");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (long x : a) if (x > 700) a[0]++;                          | 1 701   | WA
            for (long x : a) if (x < -500) throw new Error();  | 1 -501 | RTE
            for (int i = 1; i < a.length; i++) if (a[i] > 300 && a[i - 1] > 300) a[0]++; | 2 301 301 | WA
            while (a.length > 2) {}                                        | 3 0 0 0 | TLE
            """)
    void aListIsShrunkToItsSmallestFailure(String bug, String input, String verdict) throws Exception {
        Jar.of(SUM.formatted(bug, "", "")).writeTo(folder.resolve("sum.jar"));

        JsonNode found = counterexample("sum --plugins sum.jar --time-limit 500ms");

        assertThat(found.path("input").asText() + found.path("verdict").asText())
                .isEqualTo(input + "\n" + verdict);
    }

    @Test
    void aProgramNeedsNoSolversIdAndItsReplayHasNone() throws Exception {
        pair("tests/1", "1", "1");
        String first = solver("stress --program cat --reference 'echo 1' --tests tests --bounds '1 <= k <= 2'")
                .assertExit(1)
                .out();

        assertThat(first).contains("replay: solver stress --program cat ");
        assertThat(follow(first.substring(first.indexOf("replay: ") + "replay: ".length()))
                        .out())
                .isEqualTo(first);
    }

    @Test
    void theReplayCommandFindsTheSameAndSavingOverwritesNothing() throws Exception {
        Jar.solver("powers/parity", PARITY, "").writeTo(folder.resolve("my parity.jar"));
        write("saved/stress-1.out", "mine");

        String first = solver("stress powers/parity --plugins 'my parity.jar' --ignore-case --save saved")
                .out();
        Result again = follow(first.substring(first.indexOf("replay: ") + "replay: ".length()));

        assertThat(again).isEqualTo(new Result(1, first, ""));
        assertThat(read("saved/stress-1.out") + read("saved/stress-2.in") + read("saved/stress-2.out"))
                .isEqualTo("mine4\nVasya\n");
    }

    @Test
    void aBruteForcesStaticFieldCannotFrameTheSolverOrReachTheGenerator() throws Exception {
        Jar.of(SUM.formatted("", "carried++; a[0]--;", "if (carried > 0) throw new Error();"))
                .writeTo(folder.resolve("sum.jar"));

        JsonNode report = solver("stress sum --plugins sum.jar --seed 1 --count 50 --json")
                .json();

        assertThat(report.path("counterexample").isNull()).isTrue();
        assertThat(report.path("count").asInt()).isEqualTo(50);
        assertThat(report.path("distinct").asInt()).isEqualTo(50);
    }

    @Test
    void noSearchClaimsToHaveTriedAllInputs() throws Exception {
        Jar.of("""
                @SolverInfo(id = "echo") public class Echo implements Verifiable {
                    public void solve(Input in, PrintWriter out) { out.println(in.nextInt()); }
                    public void bruteForce(Input in, PrintWriter out) { solve(in, out); }
                    public String generate(Choices c) { return "" + List.copyOf(Set.of(1, 2, 3, 4, 5)).get(c.intBetween(0, 1)); }
                }
                """).writeTo(folder.resolve("echo.jar"));

        assertThat(solver("stress echo --plugins echo.jar --count 100").out())
                .contains("after which the generator made no new input")
                .doesNotContain("inputs checked");
    }

    @Test
    void aSearchOfSlowProgramsSaysThatTimeRanOut() throws Exception {
        write("slow.py", "import time; time.sleep(0.2); print(input())");
        write("brute.py", "import time; time.sleep(0.2); print(input())");
        pair("tests/1", "5", "5");

        assertThat(solver("stress slow.py --reference brute.py --duration 100ms")
                        .out())
                .contains("time ran out after only 1 case")
                .doesNotContain("only one input");
    }

    @Test
    void shrinkingKeepsAPluginsException() throws Exception {
        Jar.of(SUM.formatted("a[1] += 0; for (long x : a) if (x == 777) a[0] /= a.length - a.length;", "", ""))
                .writeTo(folder.resolve("sum.jar"));
        write("big.in", "3\n5 9 777\n");

        JsonNode report =
                solver("shrink sum --plugins sum.jar --input big.in --json").json();

        assertThat(report.at("/counterexample/input").asText()).isEqualTo("2\n0 777\n");
        assertThat(report.at("/counterexample/message").asText()).contains("ArithmeticException");
    }

    @Test
    void aBrokenHelperGivesNoVerdict() throws Exception {
        Jar.of(SUM.formatted("", "if (a.length > 0) throw new TooLargeException(\"long\");", ""))
                .writeTo(folder.resolve("brute.jar"));
        Jar.of(SUM.formatted("", "", "System.exit(0);")).writeTo(folder.resolve("generator.jar"));
        Jar.solver("sum", "", "").writeTo(folder.resolve("none.jar"));

        assertThat(solver("stress sum --plugins brute.jar"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("the brute force of sum");
        assertThat(solver("stress sum --plugins generator.jar"))
                .returns(3, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("the generator of sum");
        solver("stress sum --plugins none.jar").assertRefused("there is nothing to make inputs from");
    }

    private JsonNode counterexample(String subject) throws Exception {
        Result result = solver("stress " + subject + " --seed 1 --count 5000 --json");
        assertThat(result.exit()).as(result.toString()).isOne();
        return result.json().path("counterexample");
    }
}
