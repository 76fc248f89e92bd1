package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class TableTest extends InProcess {
    @Test
    void aCrashCostsOneCellAndNamesItsInput() throws Exception {
        Jar.solver("divide", "out.println(6 / in.nextInt());", "").writeTo(folder.resolve("a.jar"));

        Result result = solver("table divide N --for N=-1..1 --plugins a.jar --csv");

        assertThat(result).returns(1, Result::exit).returns("N,answer\n-1,-6\n0,RTE\n1,6\n", Result::out);
        assertThat(result.err()).startsWith("solver: input \"0\": divide threw java.lang.ArithmeticException");
    }

    @Test
    void aRefusedInputIsAnEmptyCell() throws Exception {
        solver("table dirichlet A B 10 --for A=1..3 --for B=2..4 --csv")
                .assertPrinted("A\\B,2,3,4\n1,Stas,Masha,Missing\n2,Masha,Stas,\n3,Stas,,\n");
        solver("table powers N --for N=0..2").assertPrinted("N answer\n0\n1  Vasya\n2  Petya\n");
    }

    @Test
    void anAnswerStaysTextInEveryForm() throws Exception {
        Jar.solver("nasty", "out.println(in.nextInt() == 1 ? \"=1,<b>&\\u001b\" : \"-2\");", "")
                .writeTo(folder.resolve("nasty.jar"));

        solver("table nasty N --for N=1..2 --plugins nasty.jar --csv --svg map.svg")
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

        solver("table powers N --for N=1..2 --svg mine.svg").assertRefused("mine.svg exists");
        solver("table powers N --for N=1..2 --svg /dev/full").assertRefused("cannot write /dev/full");
        solver("table powers N --for M=1..2").assertRefused("names M");
        solver("table powers N --for N=-9223372036854775808..9223372036854775807")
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
                    solver("table " + id + " N K --for N=3..9..3 --for K=1..3 --grundy --csv --plugins All.java");

            assertThat(result.out()).isEqualTo("N\\K,1,2,3\n3,1,0,3\n6,0,0,2\n9,1,0,1\n");
            assertThat(result.err())
                    .hasLineCount(Map.of("InField", 30, "Elsewhere", 67).getOrDefault(id, 0));
        }
    }

    @Test
    void aWideGridShortensWordsAndWrapsItsColumns() throws Exception {
        String grid = solver("table dirichlet A B 1000 --for A=1..3 --for B=1..60")
                .assertExit(0)
                .out();

        assertThat(grid.lines())
                .allMatch(line -> line.length() <= 80)
                .contains("Mi = Missing", "S = Stas")
                .anyMatch(line -> line.endsWith(" 60"));
        assertThat(grid.lines().filter(line -> line.startsWith("A\\B"))).hasSizeGreaterThan(1);
    }

    @Test
    void whereListsTheInputsWithAnAnswerOverAnyNumberOfRanges() throws Exception {
        Jar.solver("sum", "out.println(in.nextInt() + in.nextInt() + in.nextInt());", "")
                .writeTo(folder.resolve("sum.jar"));
        String table = "table sum A B C --for A=0..1 --for B=0..1 --for C=0..1 --plugins sum.jar";

        solver(table + " --where 2").assertPrinted("0 1 1\n1 0 1\n1 1 0\n");
        solver(table + " --where 3 --csv").assertPrinted("A,B,C\n1,1,1\n");
        assertThat(solver(table + " --where 4"))
                .isEqualTo(new Result(0, "", "solver: no input has that answer. The answers are 0, 1, 2, 3\n"));
        solver(table).assertRefused("one or two --for, but has 3");
    }

    @Test
    void aHeatMapShadesNumbersByRankAndMarksWhatIsRefused() throws Exception {
        Jar.solver("product", "out.println(in.nextInt(\"a\", 1, 9) * in.nextInt());", "")
                .writeTo(folder.resolve("a.jar"));

        solver("table product A B --for A=0..2 --for B=1..1000..999 --plugins a.jar --svg map.svg")
                .assertPrinted("");

        assertThat(read("map.svg"))
                .containsPattern("fill=\"#f2f2f2\">\\s*<title>0 1: refused<")
                .containsPattern("fill=\"#c6dbef\">\\s*<title>1 1: 1<")
                .containsPattern("fill=\"#87a2c3\">\\s*<title>2 1: 2<")
                .containsPattern("fill=\"#08306b\">\\s*<title>2 1000: 2000<")
                .contains(">(refused)<", ">A<", ">B<");
    }

    @Test
    void aHeatMapOfManyWordsGivesTheRestOneColour() throws Exception {
        Jar.solver("word", "out.println(\"w\" + in.nextInt());", "").writeTo(folder.resolve("a.jar"));

        solver("table word N --for N=1..9 --plugins a.jar --svg map.svg").assertPrinted("");

        assertThat(read("map.svg")).contains(">w8<", ">(other)<").doesNotContain(">w9<");
    }

    @Test
    void aTableWithNoAnswerSaysWhy() throws Exception {
        Jar.solver("mute", "", "").writeTo(folder.resolve("a.jar"));
        write("mute.py", "");

        assertThat(solver("table powers N --for N=-2..0").err()).contains("every input was refused");
        assertThat(solver("table mute N --for N=1..2 --plugins a.jar").err()).contains("wrote nothing");
        assertThat(solver("table mute.py N --for N=1..2").err()).isEqualTo("solver: mute.py printed nothing\n");
    }

    @Test
    void aRangeRunsUpwardsAndHasANameOfItsOwn() throws Exception {
        solver("table powers N --for N=2..1").assertRefused("--for must be like", "N=2..1");
        solver("table powers N --for N=1..2 --for N=3..4").assertRefused("names N twice");
        solver("table powers N" + " --for N=1..1".repeat(20)).assertRefused("there are 20 --for");
    }
}
