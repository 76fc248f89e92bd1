package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT extends Sandbox {
    @ParameterizedTest
    @ValueSource(strings = {"dirichlet", "powers", "stones"})
    void eachLineAnswersEveryKnownCase(String id) throws Exception {
        environment.put("ID", id);

        sh("""
                grep -v '#' "$CHECKOUT/solver-$ID/src/test/resources/answers.tsv" > all || exit
                cut -f1 all | solver run $ID --each-line | diff - <(cut -f2 all)
                """).assertPrinted("");
    }

    @Test
    void inputComesFromValuesAFileOrStandardInputHoweverItWasSaved() throws Exception {
        write("saved.txt", "\uFEFF\r\n2\t2\u00A010");

        sh("solver run dirichlet 2 2 10; solver run dirichlet --input saved.txt; solver run dirichlet --each-line --brute-force < saved.txt")
                .assertPrinted("Masha\n".repeat(3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            solver run dirichlet 2 2;                    n must be a whole number between 2 and 9223372036854775807, but is missing
            solver run powers 1 2;                       expected no more values, but found "2"
            solver run powers -5;                        but is "-5"
            solver run dirichlet 2 3 8;                  2^3 is not less than 8
            solver run powers --each-line;               there is none
            printf '\\xff\\xfe1\\0' | solver run powers; not UTF-8
            printf '\\e[2J' | solver run powers;         but is "\\u001B[2J"
            yes 1 2>&- | tr -d '\\n' 2>&- | solver run powers; at most 64 MB
            head -c 70000000 /dev/zero 2>&- | JAVA_OPTS=-Xmx64m solver run powers; too long for the memory
            solver run powers --input absent.txt;        cannot read absent.txt: no such file
            solver run powers --input .;                 cannot read .
            solver run pwoers 1;                         Did you mean powers?
            solver run powers 999999999 --brute-force;   at most 200000 for the brute force
            solver run powers 1 --plugins absent;        "absent" does not exist
            solver run powers 1 > /dev/full;             cannot write the output
            solver rnu;                                  the command must be one of
            """)
    void badInputGetsOneLine(String script, String message) throws Exception {
        sh(script).assertRefused(message);
    }

    @Test
    void eachLineStopsAtTheFirstBadLine() throws Exception {
        write("queries", "1\r\n\r\n2\r\nabc\r\n3\r\n");

        Result result = sh("solver run powers --each-line --input queries");

        assertThat(result.out()).isEqualTo("Vasya\nPetya\n");
        assertThat(result.err())
                .startsWith("solver: queries: line 4: n must be")
                .hasLineCount(1);
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void eachLineAnswersBeforeItWaitsAndEndsQuietlyOnAClosedPipe() throws Exception {
        sh("coproc solver run powers --each-line; echo 2 >&${COPROC[1]}; read -t 60 answer <&${COPROC[0]}; echo $answer")
                .assertPrinted("Petya\n");
        sh("yes 1 2>&- | solver run powers --each-line | head -n 1; echo ${PIPESTATUS[1]}")
                .assertPrinted("Vasya\n0\n");
    }

    @Test
    void eachLineNeedsNoMoreMemoryForMoreLines() throws Exception {
        sh("seq 1000000000000 1000001500000 | JAVA_OPTS=-Xmx16m solver run powers --each-line | wc -l | tr -d ' '")
                .assertPrinted("1500001\n");
    }

    @Test
    void aSolverThatMisbehavesIsAtFault() throws Exception {
        Jar.solver("odd", """
                        int mode = in.nextInt();
                        if (mode == 1) throw new IllegalStateException("oops");
                        if (mode == 2) System.exit(0);
                        if (mode == 3) { System.out.println("debug"); return; }
                        out.print(depth(mode));
                        out.close();
                        """, "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }")
                .writeTo(folder.resolve("odd.jar"));
        environment.put("SOLVER_PLUGINS", "odd.jar");

        assertThat(sh("solver run odd 1"))
                .isEqualTo(new Result(
                        1,
                        "",
                        "solver: odd threw java.lang.IllegalStateException: oops\n  at Main.solve(Main.java:3)\n"));
        assertThat(sh("printf '7\\n\\n1' | solver run odd --each-line").err()).startsWith("solver: line 3: odd threw");
        assertThat(sh("printf '7\\n2\\n' | solver run odd --each-line"))
                .isEqualTo(new Result(1, "7\n", "solver: odd called System.exit. Let it return instead\n"));
        assertThat(sh("solver run odd 3"))
                .returns("", Result::out)
                .extracting(Result::err)
                .asString()
                .startsWith("debug\n")
                .contains("System.out");
        sh("printf '1000000\\n5' | solver run odd --each-line").assertPrinted("1000000\n5\n");
    }

    @Test
    void anAnswerFromAThreadThatIsNotJoinedIsPrinted() throws Exception {
        Jar.solver(
                        "late",
                        "new Thread(null, () -> { java.util.concurrent.locks.LockSupport.parkNanos(100_000_000); out.println(in.nextInt()); }, \"\", 1 << 26).start();",
                        "")
                .writeTo(folder.resolve("late.jar"));

        sh("seq 2 | solver run late --each-line --plugins late.jar").assertPrinted("1\n2\n");
    }

    @Test
    void helpVersionAndCompletionWork() throws Exception {
        assertThat(sh("solver stress --help").out()).contains("Examples:", "--seed", "--plugins");
        assertThat(sh("solver --version").out()).matches("solver \\d+\\.\\d+\\.\\d+\n");
        sh("source <(solver completion); COMP_WORDS=(solver run diri); COMP_CWORD=2; COMP_LINE='solver run diri'; _complete_solver 2>&-; echo $COMPREPLY")
                .assertPrinted("dirichlet\n");
    }
}
