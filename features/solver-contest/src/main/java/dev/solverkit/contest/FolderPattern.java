package dev.solverkit.contest;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives each problem its folder, from a pattern such as {@code {contest}/{id}}. */
record FolderPattern(String text) {
    static final String DEFAULT = "{contest}/{id}";

    private static final List<String> FIELDS = List.of("site", "contest", "group", "id", "name");
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]*)}");

    /** The letter or the number in front of a title, as in "A. Watermelon", "C2 - Sum" or "Problem B: Hello". */
    private static final Pattern ID = Pattern.compile("(?:Problem |#)?([A-Z]\\d?|Ex|[A-Z]?\\d+)(?:[.:)]| -) .*");

    /** With up to four bytes for each, this many characters fit into a file's name on any system. */
    private static final int MAX_NAME = 60;

    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    FolderPattern {
        if (!FIELD.matcher(text).results().allMatch(field -> FIELDS.contains(field.group(1)))
                || !FIELD.matcher(text).replaceAll("x").matches("[\\p{L}\\p{N}_-]+(/[\\p{L}\\p{N}_-]+)*")) {
            throw new UsageException(
                    "--folders must be like " + DEFAULT + ", made of letters, digits, - _ / and the fields {"
                            + String.join("} {", FIELDS) + "}, but is \"" + Text.clip(text, 80) + "\"");
        }
    }

    /** Returns the names of the folders that lead to the problem. */
    List<String> namesFor(PostedProblem problem) {
        // The extension sends a group such as "Codeforces - Round 900".
        String[] group = problem.contest().split(" - ", 2);
        Matcher id = ID.matcher(problem.name());
        Map<String, String> fields = Map.of(
                "site", safeName(group[0], "site"),
                "contest", safeName(group[group.length - 1], "contest"),
                "group", safeName(problem.contest(), "contest"),
                "id", safeName(id.matches() ? id.group(1) : problem.name(), "problem"),
                "name", safeName(problem.name(), "problem"));
        return List.of(FIELD.matcher(text)
                .replaceAll(field -> requireNonNull(fields.get(field.group(1))))
                .split("/"));
    }

    /** Returns a name that is legal on any system, and needs no quotes in any shell. Latin letters lose their accents. */
    private static String safeName(String name, String fallback) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("(?<=[A-Za-z])\\p{M}+", "");
        String words = Normalizer.normalize(plain, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceFirst("^-", "");
        String shorter = words.substring(
                        0, words.offsetByCodePoints(0, Math.min(MAX_NAME, words.codePointCount(0, words.length()))))
                .replaceFirst("-$", "");
        return shorter.isEmpty() ? fallback : DEVICE.matcher(shorter).matches() ? shorter + "-" + fallback : shorter;
    }
}
