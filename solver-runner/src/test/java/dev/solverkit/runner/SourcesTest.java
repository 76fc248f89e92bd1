package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SourcesTest extends InProcess {
    private static final String SOLVER = """
            import dev.solverkit.api.*;
            @SolverInfo(id = "%s") public class Main implements Solver {
                public void solve(Input in, java.io.PrintWriter out) { out.println(%s); }
            }
            """;

    /** Its set is not emptied between tests. */
    private static final String DISTINCT = """
            import dev.solverkit.api.*;
            import java.io.PrintWriter;
            @SolverInfo(id = "distinct", multiTest = true)
            public class D implements Verifiable, Checker {
                java.util.Set<Integer> seen = new java.util.HashSet<>();
                public void solve(Input in, PrintWriter out) {
                    for (int n = in.nextInt(); n > 0; n--) seen.add(in.nextInt());
                    in.expectEnd();
                    out.print(seen.size());
                }
                public void bruteForce(Input in, PrintWriter out) { solve(in, out); }
                public String generate(Choices c) {
                    int n = c.intBetween(3, 30);
                    String text = n + "\\n";
                    while (n-- > 0) text += c.between(1, 99) + (n > 0 ? " " : "");
                    return text;
                }
                public void check(Input input, Input output, Input answer) {
                    if (output.nextInt() != answer.nextInt()) output.reject("wrong in test " + input.testNumber());
                    output.expectEnd();
                }
            }
            """;

    @Test
    void anEditOfASiblingOrALibraryIsNeverMissed() throws Exception {
        write("Main.java", SOLVER.formatted("powers", "Near.N + far.Far.N"));
        write("Near.java", "class Near { static final int N = 1; }");
        write("lib/far/Far.java", "package far; public class Far { public static int N = 10; }");

        String run = "run Main.java 0 --lib lib";

        solver(run).assertPrinted("11\n");
        solver(run).assertPrinted("11\n");
        write("Near.java", read("Near.java").replace("1", "2"));
        solver(run).assertPrinted("12\n");
        write("lib/far/Far.java", read("lib/far/Far.java").replace("10", "20"));
        solver(run).assertPrinted("22\n");
        solver("bundle Main.java").assertRefused("uses far", "--lib");
    }

    @Test
    void aDroppedSourceOrFolderOfClassesLoadsAndABadOneCostsAWarning() throws Exception {
        write("p/Good.java", SOLVER.formatted("good", "Helper.N"));
        write("p/Helper.java", "// No @SolverInfo here.\nclass Helper { static int N = 5; }");
        write("p/Bad.java", SOLVER.formatted("bad", "x + y"));
        Jar.solver("loose", "out.println(6);", "")
                .compile("Second", SOLVER.formatted("second", 0).replace("Main", "Second"))
                .writeTo(folder.resolve("target/loose.jar"));
        shell("mkdir target/classes && cd target/classes && jar xf ../loose.jar")
                .assertPrinted("");

        Result list = solver("list --plugins p --plugins target/classes");

        assertThat(list.linesWith("Good.java", "classes")).hasSize(2);
        assertThat(solver("run good --plugins p").out()).isEqualTo("5\n");
        solver("run loose --plugins target").assertPrinted("6\n");
        assertThat(list.err())
                .hasLineCount(2)
                .contains("skipped p/Bad.java: it does not compile: Bad.java:3: error", "does not load Second");
        assertThat(solver("test p/Bad.java --json").verdicts()).isEqualTo(Map.of("compile", "CE"));
        assertThat(solver("run p/Bad.java"))
                .returns(1, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("x + y");
    }

    @Test
    void stateThatIsNotResetIsShownByTwoTests() throws Exception {
        write("D.java", DISTINCT);
        write("V.java", SOLVER.formatted("distinct/v", "in.testNumber()"));

        JsonNode found = solver("stress D.java --seed 1 --json").json().path("counterexample");

        assertThat(found.path("input").asText()).matches("2\n(3\n[12] [12] [12]\n){2}");
        assertThat(found.path("message").asText()).contains("wrong in test 2");
        solver("run D.java 2 1 7 1 8").assertPrinted("1\n2\n");
        solver("table D.java 2 7 N --for N=7..7 --csv").assertPrinted("N,answer\n7,1\n");
        solver("run V.java 2 --plugins D.java").assertPrinted("1\n2\n");
        solver("run D.java 1 1 7 1 8").assertRefused("expected no more values");
    }

    @Test
    void runAndTableTakeAnyProgram() throws Exception {
        write("sol.py", "print(12 // int(input()))");

        solver("run sol.py 4").assertPrinted("3\n");
        solver("run 'python3 sol.py' --each-line", "1\n2\n").assertPrinted("12\n6\n");
        assertThat(solver("table sol.py N --for N=-2..4 --csv"))
                .returns("N,answer\n-2,-6\n-1,-12\n0,RTE\n1,12\n2,6\n3,4\n4,3\n", Result::out)
                .returns(1, Result::exit);
        solver("run true 1").assertRefused("no solver has the id");
    }

    @Test
    void aSourceWithSeveralSolversNeedsAnId() throws Exception {
        String nested =
                "@SolverInfo(id = \"%1$s\") public static class %1$s implements Solver { public void solve(Input in, java.io.PrintWriter out) {} }";
        write(
                "Two.java",
                "import dev.solverkit.api.*; public class Two {" + nested.formatted("A") + nested.formatted("B") + "}");

        solver("run Two.java 1").assertRefused("holds several solvers", "pass the file with --plugins");
    }

    @Test
    void aSourceThatDoesNotCompileIsAtFaultOnlyAsAProgram() throws Exception {
        write("Main.java", SOLVER.formatted("bad", "x"));

        assertThat(solver("test powers --program Main.java --json")
                        .assertExit(1)
                        .verdicts())
                .isEqualTo(Map.of("compile", "CE"));
        assertThat(solver("test Main.java --program cat").exit()).isEqualTo(3);
    }
}
