package dev.solverkit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How a command ended. */
public record Result(int exit, String out, String err) {
    /** Drops the lines of a command that was silent for long, since those depend on the speed of the machine. */
    public Result {
        err = err.replaceAll("solver: still working after .*\\R", "");
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }

    /** Returns the verdicts of a test by the names of its cases. */
    public Map<String, String> verdicts() throws IOException {
        Map<String, String> verdicts = new LinkedHashMap<>();
        json().path("cases")
                .forEach(test -> verdicts.put(
                        test.path("name").asText(), test.path("verdict").asText()));
        return verdicts;
    }

    /** Returns the lines of the output that hold any of these. */
    public List<String> linesWith(String... parts) {
        return out.lines()
                .filter(line -> Stream.of(parts).anyMatch(line::contains))
                .toList();
    }

    /** Also asserts that nothing went to standard error. */
    public Result assertExit(int expected) {
        assertThat(this).as("%s", this).returns(expected, Result::exit).returns("", Result::err);
        return this;
    }

    public void assertPrinted(String expected) {
        assertThat(this).isEqualTo(new Result(0, expected, ""));
    }

    /** Bad input gets exit code 2, one line, and no result. */
    public void assertRefused(String... parts) {
        assertThat(exit).as("%s", this).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("solver: ").hasLineCount(1).contains(parts);
    }
}
