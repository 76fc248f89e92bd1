package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What depends on the current folder, on a signal or on a limit of the process. */
class ProblemFolderIT extends Sandbox {
    @BeforeEach
    void writeAProblem() throws Exception {
        write("a/tests/1.in", "1\n");
        write("a/tests/1.out", "1\n");
        write("a/sol.py", "print(2)");
    }

    @Test
    void withNoProgramTheSourceInTheFolderIsTested() throws Exception {
        assertThat(sh("cd a; solver test; echo exit $?").out()).contains("sol.py: 1 case", "WA", "exit 1");

        write("a/brute.py", "print(1)");
        sh("cd a; solver test").assertRefused("which source", "brute.py, sol.py");
        assertThat(sh("cd a; solver test --reference brute.py").out()).startsWith("sol.py: 1 case");
    }

    @Test
    void aFolderWithSettingsNeedsNoArgument() throws Exception {
        write("a/brute.py", "print(-1)");
        write("a/gen.py", "print(7)");
        write("a/solver.properties", "reference = brute.py\ngenerator = gen.py");

        assertThat(sh("cd a; solver test").out()).startsWith("sol.py: 1 case");
        assertThat(sh("cd a; solver stress; echo exit $?").out()).contains("from solver.properties", "WA", "exit 1");
    }

    @Test
    void testsWithNoKnownSourceDoNotPass() throws Exception {
        sh("cd a; mv sol.py sol.hs; solver test").assertRefused("has tests, but no source");
    }

    @Test
    void aFolderOfEditorialsDoesNotPassForTheBuiltInSolvers() throws Exception {
        write("notes/a.md", "```python\nprint(input())\n```");

        sh("cd notes; solver test").assertRefused("may be a Markdown file");
    }

    @Test
    void aRunThatIsKilledBeforeItsFirstRowLeavesNoEarlierResults() throws Exception {
        String reports = " --tests a/tests --time-limit 10m --csv r.csv --html r.html";
        assertThat(sh("solver test --program cat" + reports).exit()).isZero();
        write("out", "");
        Process runner = start("exec solver test --program 'sleep 600'" + reports + " > out");
        await(() -> read("out").contains("1 case"));

        runner.destroyForcibly().waitFor();

        assertThat(read("r.csv")).hasLineCount(1);
        assertThat(read("r.html")).contains("the run did not finish").doesNotContain("1 AC");
    }
}
