package dev.solverkit.core.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Toolchain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the tests near a program: a folder {@code tests}, the file that CPH keeps for a source, or loose samples. */
public final class NearbyTests {
    private static final int MAX_FILES = 10_000;
    private static final List<String> FOLDERS = List.of("tests", "test");

    /** A file with such a name beside a source is more often the program's own output than an answer. */
    private static final Pattern OWN_OUTPUT = Pattern.compile("(?i)\\D*\\b(out|outp|output|o|res)\\b\\D*");

    private final Languages languages;

    public NearbyTests(Languages languages) {
        this.languages = languages;
    }

    /** Returns the path of a program's own tests, as {@link Formats#read} takes it: its folder of tests, or else its samples. */
    public static Optional<Path> find(Path program, Toolchain toolchain) {
        return folderNear(program).or(() -> new NearbyTests(toolchain.languages()).of(program));
    }

    /**
     * Returns the folder {@code tests} or {@code test} inside a program's folder or beside the program.
     *
     * @throws UsageException if both folders are there
     */
    public static Optional<Path> folderNear(Path program) {
        for (Path folder : List.of(program, program.resolveSibling(""))) {
            List<Path> found = FOLDERS.stream()
                    .map(folder::resolve)
                    .filter(Files::isDirectory)
                    .toList();
            if (found.size() > 1) {
                throw new UsageException(
                        "both " + found.get(0) + " and " + found.get(1) + " are there", Remedy.NAME_TESTS);
            } else if (!found.isEmpty()) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    /** Tells whether a folder would be a source's folder of tests, once it exists. */
    public static boolean wouldBeFoundBy(Path source, Path folder) {
        return FOLDERS.stream()
                .map(source.toAbsolutePath().normalize()::resolveSibling)
                .anyMatch(folder.toAbsolutePath().normalize()::equals);
    }

    /** Tells whether some sources solve different problems, as a.cpp and b.cpp do if each has samples of its own. */
    public boolean areOfSeveralProblems(List<Path> sources) {
        return sources.stream()
                        .filter(this::hasOwnSamples)
                        .map(source -> source.resolveSibling(stemOf(source)))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    /** Tells whether several sources in a source's folder have samples of their own, as the problems of a contest do. */
    public boolean isAmongSeveralProblems(Path source) {
        if (!usesSamples(source)) {
            return false;
        }
        Set<String> stems = new HashSet<>(stemsWithAnswers(source));
        filesIn(source.toAbsolutePath().resolveSibling(".cph"))
                .forEach(file ->
                        stems.add(stem(String.valueOf(file.getFileName()).replaceFirst("^\\.(.*)_.*", "$1"))));
        return stems.size() > 1;
    }

    /** Tells whether a source is judged on answers that are named after it, as {@code a1.out} is after {@code a.cpp}. */
    public boolean hasNamedSamples(Path source) {
        return usesSamples(source) && stemsWithAnswers(source).contains(stemOf(source));
    }

    /** Tells whether a source is judged on samples that serve no other source: those of CPH, or those that are named after it. */
    boolean hasOwnSamples(Path source) {
        return usesSamples(source) && (ofCph(source).isPresent() || hasNamedSamples(source));
    }

    /** A folder of tests serves all the sources beside it, in place of any samples. */
    private static boolean usesSamples(Path source) {
        return !Files.isDirectory(source)
                && FOLDERS.stream().map(source::resolveSibling).noneMatch(Files::isDirectory);
    }

    boolean isOnlySource(Path source) {
        return sourcesAmong(namesBeside(source), source).size() == 1;
    }

    private Set<String> stemsWithAnswers(Path source) {
        List<String> names = namesBeside(source);
        Set<String> sources = sourcesAmong(names, source);
        return names.stream()
                .filter(name -> isAnswer(name)
                        && !sources.contains(name)
                        && !OWN_OUTPUT.matcher(name).matches())
                .map(ownerAmong(sources))
                .filter(stem -> !stem.isEmpty())
                .collect(toSet());
    }

    private static List<String> namesBeside(Path source) {
        return filesIn(source.toAbsolutePath().resolveSibling("")).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
    }

    /** Markdown files count only beside another Markdown file, so that a.md takes no samples from a.cpp. */
    private Set<String> sourcesAmong(Collection<String> names, Path source) {
        Predicate<Path> counts = isCode(source) ? this::isCode : this::isSource;
        return names.stream()
                .filter(name -> counts.test(source.resolveSibling(name)))
                .collect(toSet());
    }

    /** Returns a function from a file's name to the stem of the source that the file is named after, or else to an empty string. */
    private static Function<String, String> ownerAmong(Set<String> sources) {
        Map<String, String> stems = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sources.stream().map(NearbyTests::stem).forEach(stem -> stems.putIfAbsent(stem, stem));
        return name -> IntStream.iterate(name.length() - 1, end -> end > 0, end -> end - 1)
                .filter(end -> mayEndStem(name, end))
                .mapToObj(end -> stems.get(name.substring(0, end)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    private static boolean isAnswer(String name) {
        return DataName.of(name, Set.of()).role() == DataName.Role.ANSWER;
    }

    /** Takes a source, or a folder with just one. Returns CPH's file for it, or the source itself if it has samples. */
    public Optional<Path> of(Path place) {
        Path folder = Files.isDirectory(place) ? place : place.toAbsolutePath().resolveSibling("");
        List<Path> sources = Files.isDirectory(place)
                ? filesIn(folder).stream().filter(this::isCode).toList()
                : List.of(place);
        if (sources.size() != 1 || !isSource(sources.get(0)) || filesIn(folder).isEmpty()) {
            return Optional.empty();
        }
        Path source = sources.get(0);
        return ofCph(source)
                .or(() ->
                        Optional.of(source).filter(any -> !read(source).cases().isEmpty()));
    }

    /**
     * CPH names its file by the MD5 of the source's path. After a folder has moved no hash fits, so a single file is
     * taken whatever its hash.
     */
    static Optional<Path> ofCph(Path source) {
        Pattern own = Pattern.compile(Pattern.quote("." + source.getFileName()) + "_\\p{XDigit}{32}\\.prob");
        List<Path> files = filesIn(source.toAbsolutePath().resolveSibling(".cph")).stream()
                .filter(file -> own.matcher(String.valueOf(file.getFileName())).matches())
                .toList();
        return files.size() < 2
                ? files.stream().findFirst()
                : Stream.of(source.toAbsolutePath().normalize(), Folders.real(source))
                        .map(path -> "_" + cphHash(path.toString()) + ".prob")
                        .flatMap(ending ->
                                files.stream().filter(file -> file.toString().endsWith(ending)))
                        .findFirst();
    }

    /** VS Code spells a Windows drive with a small letter. */
    private static String cphHash(String path) {
        String spelled = Character.toLowerCase(path.charAt(0)) + path.substring(1);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(spelled.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the files that hold the tests which {@link #of} finds. */
    public Set<Path> files(Path place) {
        return of(place)
                .map(found -> isSource(found) ? read(found).onDisk().get() : Set.of(found))
                .orElse(Set.of());
    }

    /** A Markdown file counts, since it may hold a solution. */
    boolean isSource(Path file) {
        return isCode(file)
                || (Documents.isMarkdown(file.toString())
                        && !Documents.isStatementName(file)
                        && Files.isRegularFile(file));
    }

    private boolean isCode(Path file) {
        return languages.of(file).filter(language -> !language.onlyValidates()).isPresent()
                && Files.isRegularFile(file);
    }

    /**
     * Reads the samples that are named after the source, as {@code a1.in} is after {@code a.cpp}. If no such sample has
     * an answer, the source is judged on the unnamed samples, such as {@code 1.in}.
     */
    Suite read(Path source) {
        FileTree tree = FileTree.open(source.toAbsolutePath().resolveSibling(""), 1);
        Set<String> sources = sourcesAmong(tree.names(), source);
        Function<String, String> owner = ownerAmong(sources);
        Set<String> answers =
                tree.names().stream().filter(NearbyTests::isAnswer).collect(toSet());
        List<TestCase> found = List.of();
        for (String wanted : List.of(stemOf(source), "")) {
            List<TestCase> cases = PlainLayout.cases(
                    tree,
                    name -> !sources.contains(name)
                            && owner.apply(name).equals(wanted)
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

    /** {@code 12.in} is not named after {@code 1.cpp}, and {@code ab.in} is not named after {@code a.cpp}. */
    private static boolean mayEndStem(String name, int end) {
        return !Character.isLetter(name.charAt(end))
                && !(Character.isDigit(name.charAt(end)) && Character.isDigit(name.charAt(end - 1)));
    }

    /** Returns a file's name without its ending. */
    public static String stemOf(Path file) {
        return stem(String.valueOf(file.getFileName()));
    }

    private static String stem(String name) {
        return name.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    private static List<Path> filesIn(Path folder) {
        return Folders.listIfFew(folder, MAX_FILES).orElse(List.of());
    }
}
