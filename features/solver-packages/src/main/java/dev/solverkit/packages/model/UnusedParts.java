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

/** Writes the warnings about files and settings that an audit does not use. */
public final class UnusedParts {
    private static final int NAMES_SHOWN = 12;

    /** Documents that are only for people. */
    private static final Pattern DOCUMENTS =
            Pattern.compile("(?is)(.*/)?(readme|licen[cs]e)[^/]*|[^/]*\\.(md|pdf|html|tex)|problem\\.txt");

    private UnusedParts() {}

    /** Returns one warning for all the unused files. A folder with no used file is named in place of its files. */
    public static Optional<Finding> files(List<String> all, Predicate<String> isUsed) {
        Map<Boolean, List<String>> byUse =
                all.stream().filter(DOCUMENTS.asMatchPredicate().negate()).collect(Collectors.partitioningBy(isUsed));
        Set<String> used = byUse.getOrDefault(true, List.of()).stream()
                .flatMap(UnusedParts::foldersOf)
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

    /** Returns one warning that lists the first names, unless there are none. Its detail lists them all. */
    public static Optional<Finding> some(String subject, String what, List<String> names) {
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new Finding(
                        Finding.Kind.WARNING, subject, what + ": " + Text.some(names, NAMES_SHOWN), names, ""));
    }

    /** Returns a warning if a zip lacks test files, which the audit had to generate. A judge would not do that. */
    public static Optional<Finding> notInZip(PackageFiles files, List<String> generated) {
        return some(
                "tests",
                "these are not in the zip, and were only generated for this run",
                files.tree.isZip() ? generated : List.of());
    }

    /** Returns ". Did you mean X?" to append to a message, or nothing to append if no known word is similar. */
    public static String hint(String typed, Collection<String> known) {
        return Spelling.nearest(Text.clip(typed, 100), new TreeSet<>(known))
                .map(word -> ". Did you mean " + word + "?")
                .orElse("");
    }

    /** Returns the folders that contain a file, the outermost first. */
    static Stream<String> foldersOf(String file) {
        return IntStream.range(0, file.length())
                .filter(index -> file.charAt(index) == '/')
                .mapToObj(index -> file.substring(0, index + 1));
    }
}
