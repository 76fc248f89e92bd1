package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogIT extends Sandbox {
    @Test
    void aRunIsLoggedAsFieldsWithoutItsInputAndOldLogsGo() throws Exception {
        environment.put("XDG_STATE_HOME", folder.resolve("100%d").toString());
        Path old = write("100%d/solverkit/solver-2020-01-01.jsonl", "");
        Path notOurs = write("100%d/solverkit/notes.txt", "");

        String log =
                sh("solver run powers 424242424 > out; solver run powers secret 2> out; cat 100*/solverkit/*.jsonl")
                        .out();

        assertThat(log).doesNotContain("424242424", "secret");
        List<JsonNode> lines = parse(log);
        assertThat(lines).allMatch(line -> line.has("time") && line.has("level") && line.has("event"));
        assertThat(lines.stream().map(line -> line.get("runId")).distinct()).hasSize(2);
        assertThat(lines.stream().filter(line -> line.path("event").asText().equals("solver.finished")))
                .allMatch(line -> line.path("jar").asText().endsWith(".jar")
                        && line.path("durationMillis").isNumber())
                .extracting(line -> line.path("solver").asText() + " "
                        + line.path("outcome").asText())
                .containsExactly("powers answered", "powers refused");
        assertThat(old).doesNotExist();
        assertThat(notOurs).exists();
    }

    @Test
    void twoRunsAtOnceTearNoLine() throws Exception {
        for (int index = 0; index < 300; index++) {
            pair("cases/\"odd\nname\\ " + index, "1", "Vasya");
        }

        sh("for run in 1 2; do solver test powers --tests cases --log-file log > out$run & done; wait")
                .assertPrinted("");

        assertThat(parse(read("log")))
                .filteredOn(line -> line.path("verdict").asText().equals("AC"))
                .hasSize(600);
    }

    private static List<JsonNode> parse(String log) throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : log.split("\n")) {
            lines.add(json.readTree(line));
        }
        return lines;
    }

    @Test
    void aSolverThatUsesSlf4jPrintsOnlyItsAnswer() throws Exception {
        write("Talk.java", """
     import dev.solverkit.api.*;
     @SolverInfo(id = "talk") public class Talk implements Solver {
         public void solve(Input in, java.io.PrintWriter out) { org.slf4j.LoggerFactory.getLogger("a").info("hi"); out.println(1); }
     }
     """);

        sh("solver run Talk.java --log-file log && grep -c solver.logged log").assertPrinted("1\n1\n");
    }
}
