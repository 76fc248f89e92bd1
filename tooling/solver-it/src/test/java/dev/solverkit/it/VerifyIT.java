package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VerifyIT extends Sandbox {
    @Test
    void aRowAppearsWhileAnotherSubmissionRunsAndCtrlCKeepsIt() throws Exception {
        for (String name : List.of("contest/a/", "contest/b/")) {
            write(name + "problem.yaml", "limits: {time_limit: 600}");
            write(name + "data/secret/1.in", "1\n");
            write(name + "data/secret/1.ans", "1\n");
            write(name + "submissions/accepted/late.sh", "sleep 600");
            write(name + "submissions/accepted/wrong.sh", "echo 2 # " + folder.getFileName());
        }
        Path out = write("out", "");
        Process runner = start("exec solver verify contest --jobs 2 --html report.html > out");
        await(() -> read("out").contains("accepted/wrong.sh"));

        runner.destroy();

        assertThat(finish(runner).err()).isEmpty();
        assertThat(Files.readString(out))
                .contains(
                        "wrong.sh: WA on secret/1",
                        "stopped when 1 of 2 submissions had been judged",
                        "contest/b  not checked");
        assertThat(read("report.html")).contains("wrong.sh: WA on secret/1");
        assertThat(sh("solver verify contest/a --only wrong.sh").out())
                .contains("1 of 1 result came from earlier runs");
    }

    @Test
    void anUpdatedPythonPackageIsNoticed() throws Exception {
        write("p/problem.yaml", "limits: {time_limit: 60}");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/sol.py", "import library; print(library.ONE)");
        write("site/library/__init__.py", "ONE = 1");
        environment.putAll(Map.of("PYTHONPATH", folder + "/site", "PYTHONDONTWRITEBYTECODE", "1"));
        assertThat(sh("solver verify p").exit()).isZero();

        assertThat(sh("echo 'ONE = 2' > site/library/__init__.py && solver verify p")
                        .out())
                .contains("WA on secret/1");
    }

    @Test
    void ctrlCKeepsTheRowsOfAClass() throws Exception {
        write("tests/1.in", "1\n");
        write("tests/1.out", "1\n");
        write("quick.py", "print(1)");
        write("late.py", "import time; time.sleep(600)");
        write("out", "");
        Process runner = start("exec solver test quick.py late.py --time-limit 10m --csv marks.csv > out");
        await(() -> read("out").contains("quick.py  AC"));

        runner.destroy();

        assertThat(finish(runner).err()).isEmpty();
        assertThat(read("out")).endsWith("stopped after 1 of 2 programs, 1 AC\n");
        assertThat(read("marks.csv")).hasLineCount(2).contains("quick.py,AC");
    }
}
