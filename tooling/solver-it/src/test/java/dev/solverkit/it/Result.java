package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** How a process ended. */
record Result(int exit, String out, String err) {
    /** Drops the lines of a command that was silent for long, since those depend on the speed of the machine. */
    Result {
        out = out.replaceAll("solver: still working after .*\\R", "");
        err = err.replaceAll("solver: still working after .*\\R", "");
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }

    /** Returns the verdicts of a test by the names of its cases. */
    Map<String, String> verdicts() throws IOException {
        Map<String, String> verdicts = new LinkedHashMap<>();
        json().path("cases")
                .forEach(test -> verdicts.put(
                        test.path("name").asText(), test.path("verdict").asText()));
        return verdicts;
    }

    void assertPrinted(String expected) {
        assertThat(this).isEqualTo(new Result(0, expected, ""));
    }

    /** Bad input gets exit code 2, one line, and no result. */
    void assertRefused(String... parts) {
        assertThat(exit).as("%s", this).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("solver: ").hasLineCount(1).contains(parts);
    }
}
