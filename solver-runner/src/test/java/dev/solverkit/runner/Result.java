package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How a command ended. */
record Result(int exit, String out, String err) {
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

    /** Returns the lines of the output that hold any of these. */
    List<String> linesWith(String... parts) {
        return out.lines()
                .filter(line -> Stream.of(parts).anyMatch(line::contains))
                .toList();
    }

    /** Also asserts that nothing went to standard error. */
    Result assertExit(int expected) {
        assertThat(this).as("%s", this).returns(expected, Result::exit).returns("", Result::err);
        return this;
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
