package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class GamesIT extends Sandbox {
    @Test
    void explainGivesTheOutcomeAndTheMovesAtAnySize() throws Exception {
        JsonNode powers = sh("solver explain powers 9223372036854775807 --json").json();
        JsonNode range = sh("solver explain stones 1 1 100 --json").json();

        assertThat(powers.path("outcome").asText()).isEqualTo("WIN");
        assertThat(powers.path("winningMoves")).isNotEmpty().allMatch(JsonNode::isTextual);
        assertThat(range.path("answer").asText()).isEqualTo("40");
        assertThat(range.path("outcome").isNull()).isTrue();
        assertThat(sh("solver explain dirichlet 1 4 10").out())
                .contains("Answer: Missing", "add a box: 2^4 reaches the limit");
    }

    @Test
    void explainGivesAWrongVariantsOwnAnswerAndSaysThatTheRulesDisagree() throws Exception {
        Jar.solver("powers/always", "out.println(\"Petya\");", "").writeTo(folder.resolve("a.jar"));

        Result wrong = sh("echo 4 | solver explain powers/always --plugins a.jar");

        assertThat(wrong.exit()).isOne();
        assertThat(wrong.out()).startsWith("Answer: Petya\nThe rules of powers disagree. Their answer is: Vasya\n");
        assertThat(sh("solver explain powers/always 2 --plugins a.jar")).isEqualTo(sh("solver explain powers 2"));
    }

    @Test
    void aCrashCostsOneCellAndNamesItsInput() throws Exception {
        Jar.solver("divide", "out.println(6 / in.nextInt());", "").writeTo(folder.resolve("a.jar"));

        Result result = sh("solver table divide N --for N=-1..1 --plugins a.jar --csv");

        assertThat(result).returns(1, Result::exit).returns("N,answer\n-1,-6\n0,RTE\n1,6\n", Result::out);
        assertThat(result.err()).startsWith("solver: input \"0\": divide threw java.lang.ArithmeticException");
    }

    @Test
    void aRefusedInputIsAnEmptyCell() throws Exception {
        sh("solver table dirichlet A B 10 --for A=1..3 --for B=2..4 --csv")
                .assertPrinted("A\\B,2,3,4\n1,Stas,Masha,Missing\n2,Masha,Stas,\n3,Stas,,\n");
        sh("solver table powers N --for N=0..2").assertPrinted("N answer\n0\n1  Vasya\n2  Petya\n");
    }

    @Test
    void aGridFitsTheTerminal() throws Exception {
        String grid = sh("COLUMNS=40 solver table dirichlet A B 1000 --for A=1..3 --for B=1..30")
                .out();

        assertThat(grid.lines())
                .allMatch(line -> line.length() <= 40)
                .contains("Mi = Missing")
                .anyMatch(line -> line.endsWith(" 30"));
    }

    @Test
    void anAnswerStaysTextInEveryForm() throws Exception {
        Jar.solver("nasty", "out.println(in.nextInt() == 1 ? \"=1,<b>&\\u001b\" : \"-2\");", "")
                .writeTo(folder.resolve("nasty.jar"));

        sh("solver table nasty N --for N=1..2 --plugins nasty.jar --csv --svg map.svg")
                .assertPrinted("N,answer\n1,\"'=1,<b>&\\u001B\"\n2,-2\n");

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("map.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("=1,<b>&\\u001B");
    }

    @Test
    void aBadTableIsRefusedAndNoFileIsLost() throws Exception {
        write("mine.svg", "mine");

        sh("solver table powers N --for N=1..2 --svg mine.svg").assertRefused("mine.svg exists");
        sh("solver table powers N --for N=1..2 --svg /dev/full").assertRefused("cannot write /dev/full");
        sh("solver table powers N --for M=1..2").assertRefused("names M");
        sh("solver table powers N --for N=-9223372036854775808..9223372036854775807")
                .assertRefused("1000000 cells");
        assertThat(read("mine.svg")).isEqualTo("mine");
    }

    @Test
    void aTableSharesItsSearchOnlyAmongInputsWithTheSameRules() throws Exception {
        String rules = """
                @SolverInfo(id = "%1$s") public static class %1$s extends dev.solverkit.games.GameSolver<Object> {
                    %2$s
                    protected Object start(Input in) { int n = in.nextInt(); %3$s = in.nextInt(); return %4$s; }
                    public void moves(Object at, java.util.function.BiConsumer<String, Object> move) {
                        System.out.println("expanded");
                        for (int n = at.hashCode() - 1; n >= Math.max(0, at.hashCode() - %3$s); n--) move.accept("", %4$s);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }
                """;
        write(
                "All.java",
                "import dev.solverkit.api.*; class Far { static final int[] K = {0}; } public class All {"
                        + rules.formatted("InField", "int k;", "k", "n")
                        + rules.formatted("Elsewhere", "", "Far.K[0]", "n")
                        + """
                @SolverInfo(id = "InPosition") public static class InPosition extends dev.solverkit.games.GameSolver<Pile> {
                    protected Pile start(Input in) { return new Pile(in.nextInt(), in.nextInt()); }
                    public void moves(Pile at, java.util.function.BiConsumer<String, Pile> move) {
                        for (int n = at.n - 1; n >= Math.max(0, at.n - at.k); n--) move.accept("", new Pile(n, at.k));
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }
                record Pile(int n, int k) {
                    public boolean equals(Object other) { return ((Pile) other).n == n; }
                    public int hashCode() { return n; }
                } }
                """);

        for (String id : List.of("InField", "Elsewhere", "InPosition")) {
            Result result =
                    sh("solver table " + id + " N K --for N=3..9..3 --for K=1..3 --grundy --csv --plugins All.java");

            assertThat(result.out()).isEqualTo("N\\K,1,2,3\n3,1,0,3\n6,0,0,2\n9,1,0,1\n");
            assertThat(result.err()).hasLineCount(id.equals("InPosition") ? 0 : 30);
        }
    }

    @Test
    void aFastMethodIsCheckedAgainstTheRulesOfItsOwnClass() throws Exception {
        Result result = sh("""
                solver new Coins.java --game > next; solver stress Coins.java --count 50 | grep -c passed
                sed 's/coins % 7 == 2/coins == 2/' Coins.java > Wrong.java; solver stress Wrong.java | grep input:
                sed -z 's/@Override\\s*protected Outcome fastOutcome/Outcome unused/' Coins.java > Rules.java; solver stress Rules.java
                """);

        assertThat(result.out()).isEqualTo("1\n  input:    9\n");
        assertThat(result.err()).contains("has only its rules");
    }

    @Test
    void aGameWithoutGrundyValuesSaysWhy() throws Exception {
        sh("solver run dirichlet 1 4 10 --grundy").assertRefused("for ever");
        sh("solver table dirichlet 1 B 10 --for B=1..2 --grundy").assertRefused("for ever");
        sh("solver run powers 4 --grundy; solver run stones 1 1 3 --grundy; solver run dirichlet 2 2 10 --grundy")
                .assertPrinted("2\n1\n0\n0\n1\n");
    }

    @Test
    void playTakesNumbersInTheirOrderAndListsWhatIsAmbiguous() throws Exception {
        assertThat(sh("printf '2\\n1 2\\n' | solver play subtraction 2 1 2 5 4").out())
                .containsSubsequence("fits several moves: heap 1 take 2, heap 2 take 1, heap 2 take 2.", "heaps: 3 4");
    }

    @Test
    void playGivesHintsAndASecondTry() throws Exception {
        assertThat(sh("printf 'hint\\r\\n9\\n\\nadd\\nbox\\n' | solver play dirichlet 2 2 10")
                        .out())
                .containsSubsequence(
                        "you can win, with add a box",
                        "not one of the moves",
                        "fits several moves",
                        "boxes: 3",
                        "You win.");
        assertThat(sh("echo 1 | solver play stones 0 2 2").out())
                .containsSubsequence("The computer plays: take 1", "The computer wins.");
    }

    @Test
    void playEndsCleanlyOnADrawOrAtTheEndOfInput() throws Exception {
        assertThat(sh("yes item 2>&- | solver play dirichlet 1 4 10"))
                .returns(0, Result::exit)
                .extracting(Result::out)
                .asString()
                .endsWith("It is a draw.\n");
        assertThat(sh("solver play powers 100 --second"))
                .returns(0, Result::exit)
                .extracting(Result::out)
                .asString()
                .endsWith("unfinished.\n");
        sh("solver play stones 1 2 3").assertRefused("X must equal Y");
    }
}
