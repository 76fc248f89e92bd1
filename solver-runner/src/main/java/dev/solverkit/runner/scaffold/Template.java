package dev.solverkit.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of a new solver, by its id.
 *
 * @param className that of its solver
 */
record Template(String id, String className) {
    private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");

    /** Turns a name such as {@code max-sum} or {@code 1194D} into one that a class can have. */
    static String classNameOf(String name) {
        String joined = Arrays.stream(name.split("[-_.]"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining());
        return Character.isDigit(joined.charAt(0)) ? "Problem" + joined : joined;
    }

    String fill(String file, Map<String, String> more) throws IOException {
        Map<String, String> values = new HashMap<>(more);
        values.putAll(Map.of("id", id, "class", className));
        try (InputStream in = requireNonNull(Template.class.getResourceAsStream(file))) {
            return PLACEHOLDER
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
        }
    }
}
