package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.cli.host.JvmGlobals;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest extends InProcess {
    @ParameterizedTest
    @ValueSource(strings = {"dirichlet", "powers", "stones"})
    void eachLineAnswersEveryKnownCase(String id) throws Exception {
        solver("run " + id + " --each-line", Problems.knownInputs(id)).assertPrinted(Problems.knownAnswers(id));
    }

    @Test
    void inputComesFromValuesAFileOrStandardInputHoweverItWasSaved() throws Exception {
        write("saved.txt", "\uFEFF\r\n2\t2\u00A010");

        solver("run dirichlet 2 2 10").assertPrinted("Masha\n");
        solver("run dirichlet --input saved.txt").assertPrinted("Masha\n");
        solver("run dirichlet --each-line --brute-force", read("saved.txt")).assertPrinted("Masha\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            run dirichlet 2 2;                   n must be a whole number between 2 and 9223372036854775807, but is missing
            run powers 1 2;                      expected no more values, but found "2"
            run powers -5;                       but is "-5"
            run dirichlet 2 3 8;                 2^3 is not less than 8
            run powers --each-line;              there is none
            run powers --input absent.txt;       cannot read absent.txt: no such file
            run powers --input .;                cannot read .
            run pwoers 1;                        Did you mean powers?
            run powers 999999999 --brute-force;  at most 200000 for the brute force
            run powers 1 --plugins absent;       "absent" does not exist
            rnu;                                 the command must be one of
            """)
    void badInputGetsOneLine(String line, String message) throws Exception {
        solver(line).assertRefused(message);
    }

    @Test
    void badBytesOnStandardInputGetOneLine() throws Exception {
        solver("run powers", new ByteArrayInputStream(new byte[] {-1, -2, '1', 0}))
                .assertRefused("not UTF-8");
        solver("run powers", "\u001B[2J").assertRefused("but is \"\\u001B[2J\"");
        solver("run powers", endless("1")).assertRefused("at most 64 MB");
    }

    @Test
    void eachLineStopsAtTheFirstBadLine() throws Exception {
        write("queries", "1\r\n\r\n2\r\nabc\r\n3\r\n");

        Result result = solver("run powers --each-line --input queries");

        assertThat(result.out()).isEqualTo("Vasya\nPetya\n");
        assertThat(result.err())
                .startsWith("solver: queries: line 4: n must be")
                .hasLineCount(1);
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void aSolverThatMisbehavesIsAtFault() throws Exception {
        Jar.solver("odd", """
                        int mode = in.nextInt();
                        if (mode == 1) throw new IllegalStateException("oops");
                        if (mode == 3) { System.out.println("debug"); return; }
                        out.print(depth(mode));
                        out.close();
                        """, "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }")
                .writeTo(folder.resolve("odd.jar"));

        assertThat(solver("run odd 1 --plugins odd.jar"))
                .isEqualTo(new Result(
                        1,
                        "",
                        "solver: odd threw java.lang.IllegalStateException: oops\n  at Main.solve(Main.java:3)\n"));
        assertThat(solver("run odd --each-line --plugins odd.jar", "7\n\n1").err())
                .startsWith("solver: line 3: odd threw");
        assertThat(solver("run odd 3 --plugins odd.jar"))
                .returns("", Result::out)
                .extracting(Result::err)
                .asString()
                .startsWith("debug\n")
                .contains("System.out");
        solver("run odd --each-line --plugins odd.jar", "1000000\n5").assertPrinted("1000000\n5\n");
    }

    @Test
    void anAnswerFromAThreadThatIsNotJoinedIsPrinted() throws Exception {
        Jar.solver(
                        "late",
                        "new Thread(null, () -> { java.util.concurrent.locks.LockSupport.parkNanos(100_000_000); out.println(in.nextInt()); }, \"\", 1 << 26).start();",
                        "")
                .writeTo(folder.resolve("late.jar"));

        solver("run late --each-line --plugins late.jar", "1\n2\n").assertPrinted("1\n2\n");
    }

    @Test
    void anOutputThatFailsEndsTheRunAndIsReported() throws Exception {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        assertThat(solver("run powers --each-line", endless("1\n"), closed, err))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8))
                .startsWith("solver: cannot write the output")
                .hasLineCount(1);
    }

    @Test
    void aLongAnswerArrivesWholeAndEndsItsLine() throws Exception {
        Jar.solver("long", "for (int n = in.nextInt(); n > 0; n--) out.print('x');", "")
                .writeTo(folder.resolve("a.jar"));

        solver("run long 200000 --plugins a.jar").assertPrinted("x".repeat(200_000) + "\n");
    }

    @Test
    void eachLineNamesTheLineThatIsBeyondTheBruteForce() throws Exception {
        solver("run powers --each-line --brute-force", "\n999999999\n").assertRefused("line 2: ", "at most 200000");
    }

    @Test
    void aProgramThatDoesNotCompileOrHasNoInputGivesNoAnswer() throws Exception {
        write("Broken.java", "class Broken { int }");
        write("sol.py", "print(input())");

        Result broken = solver("run Broken.java 1");

        assertThat(broken).returns(1, Result::exit).returns("", Result::out);
        assertThat(broken.err()).contains("Broken.java:1: error");
        solver("run sol.py --each-line", "\n").assertRefused("there is none");
    }

    @Test
    void aRunLeavesTheStreamsAndTheLocaleAsItFoundThem() throws Exception {
        Locale own = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            JvmGlobals before = JvmGlobals.current();
            solver("run powers 10").assertPrinted("Vasya\n");
            assertThat(List.of(System.in, System.out, System.err, Locale.getDefault()))
                    .containsExactly(before.in(), before.out(), before.err(), Locale.GERMANY);
        } finally {
            Locale.setDefault(own);
        }
    }
}
