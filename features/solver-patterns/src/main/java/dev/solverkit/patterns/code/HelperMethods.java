package dev.solverkit.patterns.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.patterns.arrays.ArrayFeature;
import dev.solverkit.patterns.rule.Count;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The helpers that a rule's Java may call. They are cut from the sources of {@code BigMath} and {@code ArrayMath}, which
 * the jar carries as resources. So a written solver gets code that has been compiled and tested here.
 */
final class HelperMethods {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w.]+\\.(\\w+);$");
    private static final Pattern DECLARATION = Pattern.compile("(?m)^(?:private )?static [^(=]*?(\\w+)(?:\\(| =)");
    private static final Pattern USE = Pattern.compile("(?<![\\w.])(?:\\w+(?=\\()|[A-Z_]+(?=\\.))");
    private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^ *(?://|/?\\*).*");

    private static final List<String> SOURCES =
            List.of(source(Count.class, "BigMath.java"), source(ArrayFeature.class, "ArrayMath.java"));

    private HelperMethods() {}

    /** Returns the source of each member that some code uses, directly or not, in order of first use. */
    static List<String> neededBy(String code) {
        Map<String, String> unused = membersByName();
        List<String> needed = new ArrayList<>(List.of(code));
        for (int index = 0; index < needed.size(); index++) {
            USE.matcher(withoutComments(needed.get(index)))
                    .results()
                    .flatMap(use -> Stream.ofNullable(unused.remove(use.group())))
                    .forEach(needed::add);
        }
        return needed.subList(1, needed.size());
    }

    /** Returns the import lines of the helpers' sources for the classes that some code mentions, sorted. */
    static List<String> importsFor(String code) {
        Set<String> words = Set.copyOf(List.of(withoutComments(code).split("\\W+")));
        return SOURCES.stream()
                .flatMap(source -> IMPORT.matcher(source).results())
                .filter(line -> words.contains(line.group(1)))
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .toList();
    }

    private static Map<String, String> membersByName() {
        Map<String, String> members = new HashMap<>();
        for (String source : SOURCES) {
            String body = source.substring(source.indexOf("{\n") + 2, source.lastIndexOf("\n}"));
            for (String member : body.stripIndent().split("\n\n")) {
                Matcher declaration = DECLARATION.matcher(member);
                if (declaration.find()) {
                    members.put(declaration.group(1), member.replaceFirst("(?m)^static", "private static") + "\n");
                }
            }
        }
        return members;
    }

    private static String withoutComments(String code) {
        return COMMENT_LINE.matcher(code).replaceAll("");
    }

    private static String source(Class<?> neighbour, String file) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
