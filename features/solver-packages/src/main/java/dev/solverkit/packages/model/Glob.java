package dev.solverkit.packages.model;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A pattern in {@code submissions.yaml}. It may have braces, and {@code *}, which does not match a slash. If it matches
 * a folder, it also matches everything below that folder.
 */
public record Glob(String text, Pattern pattern) implements Predicate<String> {

    public static Glob of(String glob) {
        return new Glob(glob, Pattern.compile(expression(glob) + "(/.*)?"));
    }

    @Override
    public boolean test(String path) {
        return pattern.matcher(path).matches();
    }

    private static String expression(String glob) {
        StringBuilder expression = new StringBuilder("(?:");
        int depth = 0;
        for (char next : glob.replaceFirst("/$", "").toCharArray()) {
            if (next == '{' || (depth > 0 && next == '}')) {
                depth += next == '{' ? 1 : -1;
                expression.append(next == '{' ? "(?:" : ")");
            } else if (next != ' ' || depth == 0) {
                expression.append(
                        next == '*' ? "[^/]*" : next == ',' && depth > 0 ? "|" : Pattern.quote(String.valueOf(next)));
            }
        }
        return expression + ")".repeat(depth + 1);
    }
}
