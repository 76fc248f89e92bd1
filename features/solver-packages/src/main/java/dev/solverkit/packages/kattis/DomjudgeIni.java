package dev.solverkit.packages.kattis;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.UnusedParts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** DOMjudge's settings: lines of {@code key = value}, with the quotes and comments of PHP's ini files. */
record DomjudgeIni(Map<String, String> values) {
    static final String FILE = "domjudge-problem.ini";

    private static final Pattern LINE =
            Pattern.compile("(?m)^\\h*([\\w-]+)\\h*=\\h*(?:\"([^\"]*)\"|'([^']*)'|([^;\\r\\n]*))");

    private static final List<String> KEYS = List.of(
            "name",
            "timelimit",
            "special_run",
            "special_compare",
            "points",
            "color",
            "probid",
            "externalid",
            "short-name",
            "label",
            "allow_submit",
            "allow_judge");

    static DomjudgeIni parse(String text) {
        Map<String, String> values = new HashMap<>();
        for (Matcher line = LINE.matcher(text); line.find(); ) {
            String value = requireNonNullElse(line.group(2), requireNonNullElse(line.group(3), "" + line.group(4)));
            values.put(line.group(1), value.strip());
        }
        return new DomjudgeIni(values);
    }

    /** Returns the text of a file with another time limit, if it states one. DOMjudge refuses a package whose files disagree. */
    static String withTimeLimit(String text, String seconds) {
        return LINE.matcher(text)
                .replaceAll(line -> Matcher.quoteReplacement(
                        line.group(1).equals("timelimit") ? "timelimit = " + seconds : line.group()));
    }

    List<Finding> findings() {
        return values.keySet().stream()
                .filter(key -> !KEYS.contains(key))
                .sorted()
                .map(key -> Finding.warning(FILE, "the key " + key + " is not read" + UnusedParts.hint(key, KEYS)))
                .toList();
    }

    Optional<String> timeLimit() {
        return Optional.ofNullable(values.get("timelimit"));
    }

    /** Returns the name of a checker that is installed on the contest's server, unless it is the standard one. */
    Optional<String> specialCompare() {
        return Optional.ofNullable(values.get("special_compare")).filter(name -> !name.matches("|compare"));
    }

    boolean hasSpecialRun() {
        return !values.getOrDefault("special_run", "").matches("|run");
    }
}
