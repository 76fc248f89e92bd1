package dev.solverkit.packages.model;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A pattern in {@code submissions.yaml}, with {@code *}, which stops at a slash, and braces. It matches all that is below a path that it matches. */
public record Glob(Pattern pattern) implements Predicate<String> {
    public static final Glob ALL = new Glob(Pattern.compile("(?s).*"));

    public static Glob of(String glob) {
        return new Glob(Pattern.compile(expression(glob) + "(/.*)?"));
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
