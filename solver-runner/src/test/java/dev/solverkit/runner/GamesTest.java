package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import org.junit.jupiter.api.Test;

class GamesTest extends InProcess {
    @Test
    void explainGivesTheOutcomeAndTheMovesAtAnySize() throws Exception {
        JsonNode powers = solver("explain powers 9223372036854775807 --json").json();
        JsonNode range = solver("explain stones 1 1 100 --json").json();

        assertThat(powers.path("outcome").asText()).isEqualTo("WIN");
        assertThat(powers.path("winningMoves")).isNotEmpty().allMatch(JsonNode::isTextual);
        assertThat(range.path("answer").asText()).isEqualTo("40");
        assertThat(range.path("outcome").isNull()).isTrue();
        assertThat(solver("explain dirichlet 1 4 10").out())
                .contains("Answer: Missing", "add a box: 2^4 reaches the limit");
    }

    @Test
    void explainGivesAWrongVariantsOwnAnswerAndSaysThatTheRulesDisagree() throws Exception {
        Jar.solver("powers/always", "out.println(\"Petya\");", "").writeTo(folder.resolve("a.jar"));

        Result wrong = solver("explain powers/always --plugins a.jar", "4\n");

        assertThat(wrong.exit()).isOne();
        assertThat(wrong.out()).startsWith("Answer: Petya\nThe rules of powers disagree. Their answer is: Vasya\n");
        assertThat(solver("explain powers/always 2 --plugins a.jar")).isEqualTo(solver("explain powers 2"));
    }

    @Test
    void aFastMethodIsCheckedAgainstTheRulesOfItsOwnClass() throws Exception {
        solver("new Coins.java --game");
        String coins = read("Coins.java");
        write("Wrong.java", coins.replace("coins % 7 == 2", "coins == 2"));
        write("Rules.java", coins.replaceFirst("@Override\\s*protected Outcome fastOutcome", "Outcome unused"));

        assertThat(solver("stress Coins.java --count 50").linesWith("passed")).hasSize(1);
        assertThat(solver("stress Wrong.java").linesWith("input:")).containsExactly("  input:    9");
        solver("stress Rules.java").assertRefused("has only its rules");
    }

    @Test
    void explainSaysWhenAFastMethodDisagreesWithTheRules() throws Exception {
        solver("new Coins.java --game");
        write("Coins.java", read("Coins.java").replace("coins % 7 == 2", "coins == 2"));

        assertThat(solver("explain Coins.java 9").assertExit(1).out())
                .startsWith("Answer: " + solver("run Coins.java 9").out() + "The rules of coins disagree.");
        assertThat(solver("explain Coins.java 2").assertExit(0).out()).doesNotContain("disagree");
    }

    @Test
    void aGameThatIsTheReferenceAnswersByItsRules() throws Exception {
        solver("new Coins.java --game");
        String stale = read("Coins.java").replace("coins % 7 == 2", "coins == 2");
        write("Stale.java", stale);
        write(
                "Bare.java",
                stale.replace("implements Verifiable", "").replaceAll("@Override(\\s+public \\w+ generate)", "$1"));
        write("tests/1.in", "9\n");

        solver("test Coins.java --tests tests --reference Stale.java").assertExit(0);
        solver("test Coins.java --tests tests --reference Bare.java").assertExit(0);
    }

    @Test
    void aGameWithoutGrundyValuesSaysWhy() throws Exception {
        solver("run dirichlet 1 4 10 --grundy").assertRefused("for ever");
        solver("table dirichlet 1 B 10 --for B=1..2 --grundy").assertRefused("for ever");
        solver("run powers 4 --grundy").assertPrinted("2\n");
        solver("run stones 1 1 3 --grundy").assertPrinted("1\n0\n0\n");
        solver("run dirichlet 2 2 10 --grundy").assertPrinted("1\n");
    }

    @Test
    void aVariantThatRefusesAnInputLeavesItToItsProblem() throws Exception {
        Jar.solver("powers/small", "in.nextInt(\"n\", 1, 3);", "").writeTo(folder.resolve("a.jar"));

        Result result = solver("explain powers/small 4 --plugins a.jar");

        assertThat(result)
                .returns(0, Result::exit)
                .returns(solver("explain powers 4").out(), Result::out);
        assertThat(result.err())
                .startsWith("solver: powers/small refuses this input")
                .hasLineCount(1);
    }

    @Test
    void whatIsNoGameHasNoExplanationAndNoGrundyValues() throws Exception {
        Jar.solver("plain", "", "").writeTo(folder.resolve("a.jar"));
        write("sol.py", "");

        solver("explain plain 1 --plugins a.jar").assertRefused("implement Explainable");
        solver("explain sol.py 1").assertRefused("sol.py is neither");
        solver("run sol.py 1 --grundy").assertRefused("only gives answers");
    }

    @Test
    void aVariantMayGiveAnyAnswerThatItsProblemsCheckerAccepts() throws Exception {
        Jar.of("""
                @SolverInfo(id = "even") public class Even extends dev.solverkit.games.GameSolver<Integer> implements Checker {
                    protected Integer start(Input in) { return in.nextInt(); }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {}
                    protected String answer(Outcome outcome) { return "0"; }
                    public void check(Input input, Input output, Input answer) {
                        if (output.nextInt() % 2 != 0) output.reject("it is odd");
                    }
                }
                """).writeTo(folder.resolve("p/even.jar"));
        Jar.solver("even/echo", "out.println(in.nextInt());", "").writeTo(folder.resolve("p/echo.jar"));

        solver("explain even/echo 4 --plugins p").assertExit(0);
        JsonNode odd =
                solver("explain even/echo 3 --plugins p --json").assertExit(1).json();

        assertThat(odd.path("answer").asText()).isEqualTo("3");
        assertThat(odd.path("problemAnswer").asText()).isEqualTo("0");
    }
}
