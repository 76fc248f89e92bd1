package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What only a process has: pipes, a heap of its own, an exit and a shell around it. */
class RunIT extends Sandbox {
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
    void aCaseMayBeLargerThanEitherHeap() throws Exception {
        writeSolver("Echo.java", "echo", "while (in.hasNext()) out.println(in.nextLine());");

        Result result = sh("""
                mkdir cases; yes 'some words to fill a line' 2>&- | head -c 100000000 > cases/1.in; ln cases/1.in cases/1.out
                JAVA_OPTS=-Xmx32m solver test echo --plugins Echo.java --tests cases --memory-limit 32m --time-limit 1m --json
                """);

        assertThat(result.verdicts().values()).containsExactly("AC");
    }

    @Test
    void aLineThatDoesNotFitTheHeapOrAFullDeviceGetsOneLine() throws Exception {
        sh("head -c 70000000 /dev/zero 2>&- | JAVA_OPTS=-Xmx64m solver run powers")
                .assertRefused("too long for the memory");
        sh("solver run powers 1 > /dev/full").assertRefused("cannot write the output");
    }

    @Test
    void aSolverThatExitsIsAtFaultAndItsEarlierAnswersAreKept() throws Exception {
        writeSolver("Odd.java", "odd", "int n = in.nextInt(); if (n == 2) System.exit(0); out.print(n); out.close();");

        assertThat(sh("printf '7\\n2\\n' | solver run odd --each-line --plugins Odd.java"))
                .isEqualTo(new Result(1, "7\n", "solver: odd called System.exit. Let it return instead\n"));
    }

    @Test
    void versionAndCompletionWork() throws Exception {
        assertThat(sh("solver --version").out()).matches("solver \\d+\\.\\d+\\.\\d+\n");
        sh("source <(solver completion); COMP_WORDS=(solver run diri); COMP_CWORD=2; COMP_LINE='solver run diri'; _complete_solver 2>&-; echo $COMPREPLY")
                .assertPrinted("dirichlet\n");
    }
}
