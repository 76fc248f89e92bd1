package dev.solverkit.cli.scaffold;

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
 * Fills in the templates for a new solver's files.
 *
 * @param className the simple name of the solver's class
 */
public record Template(String id, String className) {
    /** The regular expression for what a solver may be named. */
    public static final String NAME = "[A-Za-z0-9][\\w-]{0,63}";

    private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");

    /** Turns a name such as {@code max-sum} or {@code 1194D} into one that a class can have. */
    public static String classNameOf(String name) {
        String joined = Arrays.stream(name.split("[-_.]"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining());
        return Character.isDigit(joined.charAt(0)) ? "Problem" + joined : joined;
    }

    /** Returns the name of a project's solver class. It must not hide {@code GameSolver}, which a game imports. */
    public static String solverClassOf(String name) {
        String className = classNameOf(name) + "Solver";
        return className.equals("GameSolver") ? "My" + className : className;
    }

    /** Reads a template from the resources beside a class. */
    public static String text(Class<?> owner, String file) throws IOException {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    public String fill(String text, Map<String, String> more) {
        Map<String, String> values = new HashMap<>(more);
        values.putAll(Map.of("id", id, "class", className));
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
    }
}
