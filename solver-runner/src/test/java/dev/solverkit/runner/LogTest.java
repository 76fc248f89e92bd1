package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogTest extends InProcess {
    @ParameterizedTest
    @CsvSource({
        "run a secret, solver.finished",
        "test a --tests tests, case.crashed",
        "shrink a --input tests/1.in, shrink.finished"
    })
    void aCrashIsLoggedWithItsExceptionsClassButNotItsMessage(String command, String event) throws Exception {
        Jar.solver("a", "throw new IllegalStateException(in.nextToken());", "").writeTo(folder.resolve("a.jar"));
        pair("tests/1", "secret", "1");

        solver(command + " --plugins a.jar --log-file log.jsonl");

        assertThat(read("log.jsonl"))
                .containsPattern(event + ".*\"exception\":\"java.lang.IllegalStateException\"")
                .doesNotContain("secret");
    }

    @Test
    void theLogCanGoToStandardErrorOrNowhereAndNeverFailsARun() throws Exception {
        assertThat(parse(solver("run powers 1 --log-file - --log-level debug").err()))
                .hasSize(11);
        solver("--log-level off run powers 1 --log-file -").assertPrinted("Vasya\n");
        solver("run powers 1 --log-file /dev/full").assertPrinted("Vasya\n");
        assertThat(solver("run powers 1 --log-file /dev/null/log"))
                .isEqualTo(new Result(
                        0, "Vasya\n", "solver: cannot write the log to /dev/null/log, so this run has none\n"));
    }

    @Test
    void aSearchIsLoggedWithItsResult() throws Exception {
        Jar.solver("powers/always", "out.println(\"Petya\");", "").writeTo(folder.resolve("a.jar"));

        solver("stress powers/always --plugins a.jar --count 50 --log-file ./log")
                .assertExit(1);

        assertThat(parse(read("log")))
                .extracting(line -> line.path("event").asText())
                .containsSubsequence("run.started", "stress.finished", "run.finished");
    }

    @Test
    void theDebugLogShowsBuildsTheCacheAndProcessesButNoCommand() throws Exception {
        write("Main.java", "public class Main { public static void main(String[] a) { System.out.println(1); } }");
        pair("tests/1", "secret", "1");

        solver("test Main.java --log-level debug --log-file ./log").assertExit(0);
        solver("test Main.java --log-level debug --log-file ./log").assertExit(0);

        assertThat(parse(read("log")))
                .extracting(line -> line.path("event").asText())
                .containsSubsequence(
                        "cache.missed", "build.finished", "process.started", "process.finished", "cache.hit");
        assertThat(read("log")).contains("\"exitCode\":0").doesNotContain("secret", "Main");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.slf4j.LoggerFactory.getLogger(\"mine\").info(text)",
                "System.getLogger(\"mine\").log(System.Logger.Level.INFO, text)"
            })
    void aSolversLinesStayTextAndAreBoundedInTheRunnerAndInAWorker(String logging) throws Exception {
        Jar.solver(
                        "talk",
                        "String text = \"a\\n\\\"{\\u001B\"; for (int n = in.nextInt(); n > 0; n--) " + logging
                                + "; out.println(1);",
                        "")
                .writeTo(folder.resolve("a.jar"));
        pair("tests/few", "2", "1");
        pair("tests/many", "100000", "1");

        solver("run talk 100000 --plugins a.jar --log-file ./run.log").assertPrinted("1\n");
        solver("test talk --tests tests --jobs 1 --plugins a.jar --time-limit 20s --log-file ./test.log")
                .assertExit(0);

        for (String log : List.of("run.log", "test.log")) {
            assertThat(logged(log))
                    .hasSize(1000)
                    .allSatisfy(line -> assertThat(line.path("solver").asText() + " "
                                    + line.path("message").asText())
                            .isEqualTo("talk a\\n\"{\\u001B"));
            assertThat(read(log)).containsOnlyOnce("solver.silenced");
        }
        assertThat(logged("test.log"))
                .extracting(line -> line.path("case").asText())
                .startsWith("few", "few", "many");
    }

    @Test
    void aLineIsKeptThoughTheWorkerIsKilledButNotIfItIsBelowTheLevel() throws Exception {
        write("Stuck.java", """
     import dev.solverkit.api.*;
     @SolverInfo(id = "stuck") @Example(input = "1", output = "1") public class Stuck implements Solver {
         static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Stuck.class);
         public void solve(Input in, java.io.PrintWriter out) { LOG.debug("detail"); LOG.warn("last words"); Runtime.getRuntime().halt(0); }
     }
     """);

        solver("test Stuck.java --time-limit 20s --log-file ./log").assertExit(1);

        assertThat(logged("log"))
                .extracting(line ->
                        line.path("level").asText() + " " + line.path("message").asText())
                .containsExactly("WARN last words");
        solver("bundle Stuck.java").assertRefused("org.slf4j");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJarThatShipsSlf4jLoadsAndKeepsItsOwnProvider(boolean hasProvider) throws Exception {
        Jar jar = Jar.solver(
                        "own",
                        "var log = org.slf4j.LoggerFactory.getLogger(\"a\"); log.info(\"hi\"); out.println(log.getClass().getSimpleName());",
                        "")
                .bundling(org.slf4j.Logger.class);
        (hasProvider
                        ? jar.with(
                                "META-INF/services/org.slf4j.spi.SLF4JServiceProvider",
                                "org.slf4j.helpers.NOP_FallbackServiceProvider")
                        : jar)
                .writeTo(folder.resolve("a.jar"));

        solver("run own --plugins a.jar --log-file ./log")
                .assertPrinted(hasProvider ? "NOPLogger\n" : "JDK14LoggerAdapter\n");
        assertThat(logged("log")).hasSize(hasProvider ? 0 : 1);
    }

    private List<JsonNode> logged(String file) throws IOException {
        return parse(read(file)).stream()
                .filter(line -> line.path("event").asText().equals("solver.logged"))
                .toList();
    }

    private static List<JsonNode> parse(String log) throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : log.split("\n")) {
            lines.add(json.readTree(line));
        }
        return lines;
    }
}
