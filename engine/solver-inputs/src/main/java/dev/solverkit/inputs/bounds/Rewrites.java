package dev.solverkit.inputs.bounds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Replacements of regular expressions, which apply one after another. */
public final class Rewrites {
    private final List<Map.Entry<Pattern, String>> rules = new ArrayList<>();

    private final int flags;

    public Rewrites() {
        this(0);
    }

    /** Takes the flags of {@link Pattern#compile(String, int)}. */
    public Rewrites(int flags) {
        this.flags = flags;
    }

    /** Adds a replacement, and returns these rewrites. */
    public Rewrites add(String pattern, String replacement) {
        rules.add(Map.entry(Pattern.compile(pattern, flags), replacement));
        return this;
    }

    public String applyTo(String text) {
        return applyTo(text, any -> true);
    }

    /** Replaces only the matches that pass a test. */
    public String applyTo(String text, Predicate<String> mayReplace) {
        String result = text;
        for (Map.Entry<Pattern, String> rule : rules) {
            result = rule.getKey()
                    .matcher(result)
                    .replaceAll(match -> mayReplace.test(match.group()) ? rule.getValue() : "$0");
        }
        return result;
    }
}
