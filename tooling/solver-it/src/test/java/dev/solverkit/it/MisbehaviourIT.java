package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisbehaviourIT extends Sandbox {
    @ParameterizedTest
    @CsvSource({
        "TERM, spawner",
        "KILL, spawner",
        "TERM, spawner --program 'sh spawner.sh'",
        "KILL, spawner --program 'sh spawner.sh'"
    })
    void nothingOutlivesTheRunner(String signal, String subject) throws Exception {
        write(
                "spawner.sh",
                "cd $HERE; (setsid sleep 600 & echo $! $PPID $$ > pids.tmp); mv pids.tmp pids; exec env -i sleep 600");
        writeSolver(
                "Spawner.java",
                "spawner",
                "try { new ProcessBuilder(\"sh\", System.getenv(\"HERE\") + \"/spawner.sh\").start(); } catch (IOException e) {} while (true) {}");
        pair("cases/1", "", "");
        Files.createDirectory(folder.resolve("tmp"));
        environment.put("TMPDIR", folder + "/tmp");
        Process runner = start("exec solver test " + subject
                + " --plugins Spawner.java --allow-write . --tests cases --time-limit 10m");
        await(() -> Files.exists(folder.resolve("pids")));

        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + runner.pid())
                .start()
                .waitFor();

        assertThat(finish(runner))
                .returns("", Result::err)
                .extracting(Result::out)
                .asString()
                .hasLineCount(1);
        for (String pid : read("pids").strip().split(" ")) {
            await(() -> !isRunning(Long.parseLong(pid)));
        }
        if (signal.equals("KILL")) {
            assertThat(folder.resolve("tmp")).isNotEmptyDirectory();
            sh("solver test --program true --tests cases");
        }
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }
}
