package dev.solverkit.contest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A problem as Competitive Companion sends it.
 *
 * @param settings the JSON keys that identify the problem and say how it is judged
 */
record PostedProblem(String contest, String name, List<Sample> samples, ObjectNode settings) {
    record Sample(String input, Optional<String> answer) {
        String asDialogue() {
            return "The judge prints:\n\n" + input.indent(4) + "\nThe solution prints:\n\n"
                    + answer.orElse("").indent(4);
        }
    }

    private static final int MAX_SAMPLES = 1000;

    /** Only these keys are kept, since one of CPH's keys could name a program to run. */
    private static final List<String> KEPT =
            List.of("name", "group", "url", "interactive", "timeLimit", "memoryLimit", "input", "output");

    /** Throws a {@link UsageException} if the JSON does not describe a problem. */
    static PostedProblem parse(byte[] body) {
        JsonNode json = Settings.parse(new ObjectMapper(), Text.decode(body), "its JSON");
        if (!json.path("name").isTextual()
                || !json.path("tests").isArray()
                || json.path("tests").size() > MAX_SAMPLES) {
            throw new UsageException("a problem needs a \"name\", and a list of at most " + MAX_SAMPLES + " \"tests\"");
        }
        List<Sample> samples = new ArrayList<>();
        for (JsonNode test : json.path("tests")) {
            if (!test.path("input").isTextual()) {
                throw new UsageException("test " + (samples.size() + 1) + " must have an \"input\" that is a string");
            }
            samples.add(new Sample(
                    test.path("input").asText(),
                    Optional.of(test.path("output").asText("")).filter(answer -> !answer.isEmpty())));
        }
        return new PostedProblem(
                json.path("group").asText(""), json.path("name").asText(), samples, ((ObjectNode) json).retain(KEPT));
    }

    /** Tells whether saved settings belong to this problem, whatever their limits. */
    boolean isSameAs(JsonNode other) {
        return Stream.of("name", "group", "url")
                .allMatch(key -> settings.path(key).equals(other.path(key)));
    }

    boolean isInteractive() {
        return settings.path("interactive").asBoolean();
    }
}
