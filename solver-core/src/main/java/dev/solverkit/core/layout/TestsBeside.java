package dev.solverkit.core.layout;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the tests that other tools leave beside a source: the file of CPH, or else loose samples. */
public final class TestsBeside {
    private static final Pattern SOURCE =
            Pattern.compile("(?s).+\\.(c|cc|cpp|cxx|c\\+\\+|C|java|py|py2|py3|js|mjs|cjs|rs|go|kt)");
    private static final int MAX_FILES = 10_000;

    /** Beside a source, such a file is more often what the program has written than an answer. */
    private static final Pattern OWN_OUTPUT = Pattern.compile("(?i)\\D*\\b(out|outp|output|o|res)\\b\\D*");

    private TestsBeside() {}

    /** Takes a source, or a folder with just one. Returns CPH's file for it, or the source itself if it has samples. */
    public static Optional<Path> find(Path place) {
        Path folder = Files.isDirectory(place) ? place : place.toAbsolutePath().resolveSibling("");
        List<Path> sources = Files.isDirectory(place)
                ? filesIn(folder).stream().filter(TestsBeside::isSource).toList()
                : List.of(place);
        if (sources.size() != 1 || !isSource(sources.get(0)) || filesIn(folder).isEmpty()) {
            return Optional.empty();
        }
        Path source = sources.get(0);
        return ofCph(source)
                .or(() ->
                        Optional.of(source).filter(any -> !read(source).cases().isEmpty()));
    }

    /** Its name ends with a hash of the source's path, which is another once its folder has moved. */
    static Optional<Path> ofCph(Path source) {
        Pattern own = Pattern.compile(Pattern.quote("." + source.getFileName()) + "_\\p{XDigit}{32}\\.prob");
        return filesIn(source.toAbsolutePath().resolveSibling(".cph")).stream()
                .filter(file -> own.matcher(String.valueOf(file.getFileName())).matches())
                .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
    }

    /** Returns the files that hold the tests which {@link #find} finds. */
    public static Set<Path> files(Path place) {
        return find(place)
                .map(found -> isSource(found) ? read(found).onDisk().get() : Set.of(found))
                .orElse(Set.of());
    }

    static boolean isSource(Path file) {
        return SOURCE.matcher(file.toString()).matches() && Files.isRegularFile(file);
    }

    /** Takes the samples that are named after the source, as a1.in after a.cpp. If none of them has an answer, it takes those that are named after no other. */
    static Suite read(Path source) {
        FileTree tree = FileTree.open(source.toAbsolutePath().resolveSibling(""), 1);
        List<String> stems = tree.names().stream()
                .filter(SOURCE.asMatchPredicate())
                .map(TestsBeside::stem)
                .distinct()
                .toList();
        Function<String, String> owner = name -> stems.stream()
                .filter(stem -> isNamedAfter(name, stem))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        Set<String> answers = tree.names().stream()
                .filter(name -> DataName.of(name, Set.of()).role() == DataName.Role.ANSWER)
                .collect(toSet());
        List<TestCase> found = List.of();
        for (String wanted : List.of(stem(String.valueOf(source.getFileName())), "")) {
            List<TestCase> cases = PlainLayout.cases(
                    tree,
                    name -> owner.apply(name).equals(wanted)
                            && !OWN_OUTPUT.matcher(name).matches(),
                    files -> !answers.contains(files.get(0))
                            && (!files.get(1).isEmpty()
                                    || DataName.of(files.get(0), Set.of()).role() == DataName.Role.INPUT));
            if (cases.stream().anyMatch(test -> test.answer().isPresent())) {
                return tree.suite(cases);
            }
            found = found.isEmpty() ? cases : found;
        }
        return tree.suite(found);
    }

    /** The sample 12.in is not one of 1.cpp, nor ab.in one of a.cpp. */
    private static boolean isNamedAfter(String name, String stem) {
        return name.length() > stem.length()
                && name.regionMatches(true, 0, stem, 0, stem.length())
                && !Character.isLetter(name.charAt(stem.length()))
                && !(Character.isDigit(name.charAt(stem.length()))
                        && Character.isDigit(stem.charAt(stem.length() - 1)));
    }

    private static String stem(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }

    private static List<Path> filesIn(Path folder) {
        return Folders.listIfFew(folder, MAX_FILES).orElse(List.of());
    }
}
