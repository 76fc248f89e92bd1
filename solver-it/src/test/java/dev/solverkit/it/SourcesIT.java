package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SourcesIT extends Sandbox {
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
    void aNewFilePassesAndIsBundledForPlainJavac() throws Exception {
        Result result = sh("""
                set -e
                solver new 1194D.java > next; solver test 1194D.java > log
                solver bundle 1194D.java --output Main.java >> log
                LC_ALL=C javac Main.java; echo 3 4 -1 2 | java Main
                """);
        result.assertPrinted("5\n");
        assertThat(read("log")).contains("1194D: 1 case", "passed: 1 AC", "200 generated inputs");

        write("Main.java", read("Main.java") + "// mine\n");
        sh("solver bundle 1194D.java --output Main.java").assertRefused("has been edited");
        sh("solver bundle 1194D.java --output 1194D.java").assertRefused("did not write it");
        sh("solver new 1194D.java").assertRefused("exists");
    }

    @Test
    void theBundleOfAProblemGivesItsKnownAnswers() throws Exception {
        write("Each.java", """
                public class Each { public static void main(String[] args) {
                    java.io.PrintWriter out = new java.io.PrintWriter(System.out, true);
                    new java.util.Scanner(System.in).useDelimiter("\\n").tokens().forEach(line ->
                            new PowersSolver().solve(Input.of(new java.io.ByteArrayInputStream(line.getBytes())), out));
                } }
                """);
        sh("""
                set -e; grep -v '^#' "$CHECKOUT/solver-powers/src/test/resources/answers.tsv" > known
                solver bundle powers > Main.java; LC_ALL=C javac Main.java Each.java
                cut -f1 known | java Each | diff - <(cut -f2 known)
                """).assertPrinted("");
        assertThat(read("Main.java")).hasSizeLessThan(16_000).doesNotContain("Grundy<", "explain");
    }

    @Test
    void anEditOfASiblingOrALibraryIsNeverMissed() throws Exception {
        write("Main.java", SOLVER.formatted("powers", "Near.N + far.Far.N"));
        write("Near.java", "class Near { static final int N = 1; }");
        write("lib/far/Far.java", "package far; public class Far { public static int N = 10; }");

        sh("""
                run() { solver run Main.java 0 --lib lib; }
                run; run; sed -i s/1/2/ Near.java; run; sed -i s/10/20/ lib/far/Far.java; run
                """).assertPrinted("11\n11\n12\n22\n");
        sh("solver bundle Main.java").assertRefused("uses far", "--lib");
    }

    @Test
    void aDroppedSourceOrFolderOfClassesLoadsAndABadOneCostsAWarning() throws Exception {
        write("p/Good.java", SOLVER.formatted("good", "Helper.N"));
        write("p/Helper.java", "// No @SolverInfo here.\nclass Helper { static int N = 5; }");
        write("p/Bad.java", SOLVER.formatted("bad", "x + y"));
        Jar.solver("loose", "out.println(6);", "")
                .compile("Second", SOLVER.formatted("second", 0).replace("Main", "Second"))
                .writeTo(folder.resolve("target/loose.jar"));

        Result result = sh("""
                mkdir target/classes; (cd target/classes; jar xf ../loose.jar)
                solver list --plugins p --plugins target/classes | grep -c -e Good.java -e classes
                solver run good --plugins p 2> /dev/null; solver run loose --plugins target
                """);

        assertThat(result.out()).isEqualTo("2\n5\n6\n");
        assertThat(result.err())
                .hasLineCount(2)
                .contains("skipped p/Bad.java: it does not compile: Bad.java:3: error", "does not load Second");
        assertThat(sh("solver test p/Bad.java --json").verdicts()).isEqualTo(Map.of("compile", "CE"));
        assertThat(sh("solver run p/Bad.java"))
                .returns(1, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("x + y");
    }

    @Test
    void stateThatIsNotResetIsShownByTwoTests() throws Exception {
        write("D.java", DISTINCT);
        write("V.java", SOLVER.formatted("distinct/v", "in.testNumber()"));

        JsonNode found = sh("solver stress D.java --seed 1 --json").json().path("counterexample");

        assertThat(found.path("input").asText()).matches("2\n(3\n[12] [12] [12]\n){2}");
        assertThat(found.path("message").asText()).contains("wrong in test 2");
        sh("solver run D.java 2 1 7 1 8; solver table D.java 2 7 N --for N=7..7 --csv; solver run V.java 2 --plugins D.java")
                .assertPrinted("1\n2\nN,answer\n7,1\n1\n2\n");
        sh("solver run D.java 1 1 7 1 8").assertRefused("expected no more values");
    }

    @Test
    void runAndTableTakeAnyProgram() throws Exception {
        write("sol.py", "print(12 // int(input()))");

        sh("solver run sol.py 4; seq 2 | solver run 'python3 sol.py' --each-line")
                .assertPrinted("3\n12\n6\n");
        assertThat(sh("solver table sol.py N --for N=-2..4 --csv"))
                .returns("N,answer\n-2,-6\n-1,-12\n0,RTE\n1,12\n2,6\n3,4\n4,3\n", Result::out)
                .returns(1, Result::exit);
        sh("solver run true 1").assertRefused("no solver has the id");
    }

    @Test
    void watchEndsARunThatHangsAndRunsAgain() throws Exception {
        write("Main.java", SOLVER.formatted("a", "Near.n()"));
        write("Near.java", "class Near { static int n() { System.out.println(\"hanging\"); while (true) {} } }");

        Process watch = start("exec solver table Main.java N --for N=1..1 --csv --watch");
        try {
            await(() -> read(".err").contains("hanging"));
            long hanging = watch.children().findFirst().orElseThrow().pid();
            write("Near.java", "class Near { static int n() { return 2; } }");
            await(() -> read(".err").contains("waiting for a change"));

            assertThat(read(".out")).isEqualTo("N,answer\n1,2\n");
            assertThat(isRunning(hanging)).isFalse();
        } finally {
            watch.destroy();
            finish(watch);
        }
    }

    @Test
    void watchOnATerminalWipesTheLastRun() throws Exception {
        environment.put("TERM", "xterm");
        environment.put("TMPDIR", folder.toString());
        write("sol.py", "print(0)");
        pair("tests/1", "", "1");
        write(".terminal", "import pty, sys; pty.spawn(sys.argv[1:])");

        Process watch = start("exec python3 .terminal solver test sol.py --watch");
        try {
            await(() -> read(".out").contains("waiting for a change"));
            write("sol.py", "print(1)");
            await(() -> read(".out").split("waiting for a change", -1).length > 2);

            assertThat(read(".out").split("\u001B\\[2J"))
                    .satisfiesExactly(
                            first -> assertThat(first).contains("WA"),
                            second -> assertThat(second).contains("passed").doesNotContain("WA"));
        } finally {
            watch.descendants().forEach(ProcessHandle::destroy);
            finish(watch);
        }
    }
}
