package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import org.junit.jupiter.api.Test;

/** How {@code guess} works together with {@code new}, {@code stress} and {@code run}. */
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
}
