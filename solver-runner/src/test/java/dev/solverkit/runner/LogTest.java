package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogTest extends InProcess {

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

    private static List<JsonNode> parse(String log) throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : log.split("\n")) {
            lines.add(json.readTree(line));
        }
        return lines;
    }
}
