package dev.solverkit.packages.model;

import dev.solverkit.core.Spelling;
import dev.solverkit.core.Text;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words what a package holds and an audit does not use. */
public final class Unread {
    private static final int NAMES_SHOWN = 12;

    /** What is for people alone. */
    private static final Pattern PAPERS =
            Pattern.compile("(?is)(.*/)?(readme|licen[cs]e)[^/]*|[^/]*\\.(md|pdf|html|tex)|problem\\.txt");

    private Unread() {}

    /** Returns one warning for all the files that are not used. A folder of nothing else stands for its files. */
    public static Optional<Finding> files(List<String> all, Predicate<String> isUsed) {
        Map<Boolean, List<String>> byUse =
                all.stream().filter(PAPERS.asMatchPredicate().negate()).collect(Collectors.partitioningBy(isUsed));
        Set<String> used = byUse.getOrDefault(true, List.of()).stream()
                .flatMap(Unread::foldersOf)
                .collect(Collectors.toSet());
        List<String> names = byUse.getOrDefault(false, List.of()).stream()
                .map(file -> foldersOf(file)
                        .filter(folder -> !used.contains(folder))
                        .findFirst()
                        .orElse(file))
                .distinct()
                .toList();
        return some("files", "not read or run", names);
    }

    /** Returns one warning that lists some names, unless there are none. Its detail has them all. */
    public static Optional<Finding> some(String subject, String what, List<String> names) {
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new Finding(
                        Finding.Kind.WARNING, subject, what + ": " + Text.some(names, NAMES_SHOWN), names, ""));
    }

    /** Returns a sentence to add to a message, with the known word that a misspelt one may stand for, or an empty string. */
    public static String hint(String typed, Collection<String> known) {
        return Spelling.nearest(Text.clip(typed, 100), new TreeSet<>(known))
                .map(word -> ". Did you mean " + word + "?")
                .orElse("");
    }

    /** The outermost comes first. */
    static Stream<String> foldersOf(String file) {
        return IntStream.range(0, file.length())
                .filter(index -> file.charAt(index) == '/')
                .mapToObj(index -> file.substring(0, index + 1));
    }
}
