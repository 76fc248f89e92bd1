package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WatchIT extends Sandbox {
    @Test
    void watchEndsARunThatHangsAndRunsAgain() throws Exception {
        writeSolver("Main.java", "a", "out.println(Near.n());");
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
