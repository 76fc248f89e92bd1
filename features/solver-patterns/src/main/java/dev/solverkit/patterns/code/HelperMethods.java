package dev.solverkit.patterns.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.patterns.arrays.ArrayFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The methods that a rule's Java may call: those of {@code helpers.txt}, and those on arrays. */
final class HelperMethods {
    private static final Pattern NAME = Pattern.compile("static \\S+ (\\w+)\\(");
    private static final Pattern CALL = Pattern.compile("(?<![\\w.])(\\w+)\\(");

    private HelperMethods() {}

    /** Returns those that some code needs, in the order in which they are first called. */
    static List<String> neededBy(String code) {
        Map<String, String> unused = new HashMap<>();
        String onArrays = text(ArrayFeature.class, "ArrayMath.java")
                .replaceFirst("(?s).*?\\{}\n\n(.*)\n}\n", "$1")
                .stripIndent()
                .replaceAll("(?m)^static", "private static");
        for (String method :
                (onArrays + "\n\n" + text(HelperMethods.class, "helpers.txt").strip()).split("\n\n")) {
            NAME.matcher(method).results().limit(1).forEach(name -> unused.put(name.group(1), method + "\n"));
        }
        List<String> needed = new ArrayList<>(List.of(code));
        for (int index = 0; index < needed.size(); index++) {
            CALL.matcher(needed.get(index).replaceAll("(?m)//.*", ""))
                    .results()
                    .flatMap(call -> Stream.ofNullable(unused.remove(call.group(1))))
                    .forEach(needed::add);
        }
        return needed.subList(1, needed.size());
    }

    private static String text(Class<?> owner, String file) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
