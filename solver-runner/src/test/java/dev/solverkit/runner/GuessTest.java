package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class GuessTest extends InProcess {
    @Test
    void refusedInputsAreLeftOutAndThePrintedStepsWork() throws Exception {
        write("Range.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "range", multiTest = true)
                public class Range extends dev.solverkit.games.GameSolver<Integer> {
                    int least, most;
                    protected Integer start(Input in) {
                        in.nextToken(); least = in.nextInt(); most = in.nextInt("R", least, 99); return in.nextInt();
                    }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {
                        for (int take = least; take <= Math.min(most, n); take++) move.accept("", n - take);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }
                """);

        Result said = solver("guess Range.java x L R N --for L=1..5 --for R=1..8 --for N=0..30 --grundy --java F.java");

        assertThat(said.assertExit(0).out()).startsWith("N % (L + R) / L\n");
        assertThat(follow(said.linesWith("solver stress").get(0) + " --count 200")
                        .assertExit(0)
                        .out()
                        .lines())
                .filteredOn(line -> line.startsWith("passed: 200"))
                .hasSize(1);
        solver("run F.java 1 x 9223372036854775806 9223372036854775807 9223372036854775807")
                .assertPrinted("1\n");
        solver("run F.java 1 y 1 2 3").assertRefused("found only for x");
    }

    @Test
    void theRuleOfANewGameComesFromItsMovesAndNotFromTheFormulaThatWasLeftIn() throws Exception {
        solver("new Coins.java --game");
        write("Coins.java", read("Coins.java").replace("{1, 3, 4}", "{1, 2}"));

        assertThat(solver("guess Coins.java N --for N=0..80").out()).startsWith("second when N % 3 == 0");
    }

    @Test
    void whatCannotBeGuessedSaysWhatToTry() throws Exception {
        write("Mine.java", "mine");

        Result none = solver("guess octal 0.6 N --for N=0..30 --json");

        assertThat(none.exit()).isEqualTo(3);
        assertThat(none.json().path("rule").isNull()).isTrue();
        assertThat(none.err()).contains("no simple rule", "Tried: periods", "--for N=0..123", "--grundy");
        solver("guess powers N --for N=0..5").assertRefused("5 answers", "--for N=0..143");
        solver("guess powers N --for N=1..99 --java Mine.java").assertRefused("did not write it");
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

        solver("run F.java 1000 1000").assertPrinted("2000\n");
        solver("run F.java 2 4").assertRefused("the second in");
    }

    @Test
    void aGameOnArraysWithManyTestsGivesASolverForTheFullSize() throws Exception {
        write("brute.py", """
                def wins(a):
                    return a[0] > 0 and any(not wins([a[i]] + a[1:i] + [a[0] - 1] + a[i + 1:]) for i in range(1, len(a)))
                for _ in range(int(input())):
                    input()
                    print('Alice' if wins(list(map(int, input().split()))) else 'Bob')
                """);
        write("gen.py", """
                import random
                print(2)
                for _ in range(2):
                    n = random.randint(2, 4)
                    print(n)
                    print(*[random.randint(1, 4) for _ in range(n)])
                """);

        Result said = solver("guess brute.py --generator gen.py --count 120 --java F.java")
                .assertExit(0);

        assertThat(said.out())
                .startsWith("Bob when a[0] == min(a), else Alice\n")
                .contains("found no counterexample", "2 to 4 elements in each test");
        follow(said.linesWith("solver stress").get(0) + " --count 20").assertExit(0);
        solver("run F.java", "2\n200000\n" + "1000000000 ".repeat(200_000) + "\n2\n9 8\n")
                .assertPrinted("Bob\nAlice\n");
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
        solver("run F.java odd 1 7").assertPrinted("yes\nodd\n");
        solver("run F.java even 1 7").assertRefused("only for odd");
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefused() throws Exception {
        solver("guess powers N --for N=1..99 --seed 5").assertRefused("--seed has no effect on a table");
        solver("guess powers N --for N=1..99 --modulo 1000000007").assertRefused("is no number from 0 to 1000000006");
        solver("guess powers N --for N=1..99 --generator powers").assertRefused("--generator has no effect on a table");
        solver("guess powers --grundy").assertRefused("--grundy needs a table");
        solver("guess powers N").assertRefused("a --for for each");
        solver("guess powers N --for N=1..99 --modulo 1000000000").assertRefused("must be a prime");
    }
}
