package dev.solverkit.packages.cms;

import static java.util.stream.Collectors.toMap;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the programs of a CMS task. Each may have its Italian or its English name. */
record CmsPrograms(PackageFiles files, CmsSettings settings) {
    static final Pattern CHECKER = Pattern.compile("(check/checker|cor/correttore)(\\.\\w+)?");
    static final Pattern GENERATOR = Pattern.compile("gen/generatore?\\.\\w+");
    static final Pattern VALIDATOR = Pattern.compile("gen/valida(tor)?\\.\\w+");
    private static final Pattern OFFICIAL = Pattern.compile("sol/solu(zione|tion)\\.\\w+");
    private static final Pattern GRADER = Pattern.compile("sol/grader\\.\\w+");
    private static final Pattern HEADER = Pattern.compile("sol/[^/]*(\\.h|\\.hpp|lib\\.pas)");

    /** The languages of CMS that a user has to set up. An official solution in one of them is named as skipped. */
    private static final String OTHER_LANGUAGES = ".*\\.(pas|php|hs|cs)";

    private static final Set<String> GRADER_LANGUAGES = Set.of("c", "cpp", "java", "python3");

    /** The files that a contestant starts from, and that solve nothing. */
    private static final Pattern TEMPLATE = Pattern.compile("sol/template[^/]*");

    /** CMS names a solution after the task, and a Python grader imports it by that name. This start script does the same for any name. */
    private static final String PYTHON_START = """
            import glob, os, runpy, shutil, sys, tempfile
            here = os.path.dirname(os.path.abspath(__file__))
            solution, = [file for file in glob.glob(here + "/*.py") if os.path.basename(file) not in ("__main__.py", "grader.py")]
            sys.path.insert(0, tempfile.mkdtemp())
            shutil.copy(solution, sys.path[0] + "/%s.py")
            runpy.run_path(here + "/grader.py", run_name="__main__")
            """;

    /** Returns the official solutions first. Only they have to be accepted, since a task does not say what the others should do. */
    List<PackageContents.Submission> solutions() throws IOException {
        List<PackageContents.Submission> solutions = new ArrayList<>();
        Map<String, ByteSource> included = included();
        for (String path : files.below("sol/")) {
            boolean isOfficial = OFFICIAL.matcher(path).matches();
            if (isSupport(path)
                    || !(files.languageOf(path).isPresent() || (isOfficial && path.matches(OTHER_LANGUAGES)))) {
                continue;
            }
            boolean lacksGrader = !matching(GRADER).isEmpty()
                    && files.languageOf(path)
                            .filter(language ->
                                    included.keySet().stream().noneMatch(name -> name.startsWith(language.id() + "/")))
                            .isPresent();
            PackageProgram program = lacksGrader
                    ? PackageProgram.missing(
                            path, "it needs a grader in its language, and that must be C, C++, Java or Python")
                    : program(path, List.of(path), List.of());
            solutions.add(new PackageContents.Submission(
                    program,
                    List.of(Expectation.of(isOfficial ? Set.of(Verdict.AC) : Expectation.ANY, Set.of())),
                    true));
        }
        solutions.sort(Comparator.comparing(solution -> !solution.isAccepted()));
        return solutions;
    }

    /** Tells whether a file in {@code sol/} is there for the solutions, and is none itself. */
    static boolean isSupport(String path) {
        return Stream.of(GRADER, HEADER, TEMPLATE)
                .anyMatch(kind -> kind.matcher(path).matches());
    }

    /** Returns each grader and the headers, by names such as {@code cpp/grader.cpp}. */
    Map<String, ByteSource> included() {
        Map<String, ByteSource> included = new TreeMap<>();
        for (String grader : matching(GRADER)) {
            files.languageOf(grader)
                    .map(Language::id)
                    .filter(GRADER_LANGUAGES::contains)
                    .ifPresent(id -> {
                        Stream.concat(Stream.of(grader), matching(HEADER).stream())
                                .forEach(path ->
                                        included.put(id + "/" + PackageFiles.lastPart(path), files.source(path)));
                        if (id.equals("python3")) {
                            included.put(
                                    id + "/__main__.py",
                                    ByteSource.of(PYTHON_START.formatted(
                                            settings.name().replaceAll("\\W", "_"))));
                        }
                    });
        }
        return included;
    }

    /** CMS defines EVAL, by which a solution knows that it is being judged. It starts a Java grader even if the solution has a main method too. */
    Map<String, Map<String, List<String>>> languageWords() {
        Map<String, List<String>> ofC = Map.of("compiler", List.of("-DEVAL", "-UONLINE_JUDGE"));
        return Map.of(
                "c",
                ofC,
                "cpp",
                ofC,
                "java",
                files.has("sol/grader.java") ? Map.of("entry", List.of("grader.java")) : Map.of());
    }

    /** Prefers a source to the executable, which is built for the contest's machines. */
    Optional<PackageProgram> checker() throws IOException {
        Optional<PackageProgram> source = withSiblings(CHECKER, List.of());
        if (source.isPresent() || matching(CHECKER).isEmpty()) {
            return source;
        }
        String path = matching(CHECKER).get(0);
        return Optional.of(
                Text.decode(files.source(path).start(2)).equals("#!")
                        ? PackageProgram.of(new Program.Scripted(path, Map.of("run", files.source(path))))
                        : PackageProgram.missing(path, "it has no source in a known language"));
    }

    /** CMS starts the generator at the top of the task. Here it gets the data files in {@code gen/}, and those that its arguments name. */
    Optional<PackageProgram> generator(List<CmsTestList.Test> tests) throws IOException {
        Stream<String> named = tests.stream().flatMap(test -> test.arguments().orElse(List.of()).stream());
        return withSiblings(
                GENERATOR,
                Stream.concat(files.below("gen/").stream(), named)
                        .distinct()
                        .filter(path -> files.canRead(path)
                                && files.languageOf(path).isEmpty()
                                && !path.equals(CmsTestList.FILE))
                        .toList());
    }

    /** The validator opens the file that its first argument names, and gets the subtask's number as its second. */
    List<PackageContents.Validator> validators(List<CmsTestList.Test> tests) throws IOException {
        Map<String, Integer> subtasks =
                tests.stream().collect(toMap(CmsTestList.Test::name, CmsTestList.Test::subtask));
        Function<String, List<String>> arguments = name -> subtasks.getOrDefault(name, 0) == 0
                ? List.of("/dev/stdin")
                : List.of("/dev/stdin", String.valueOf(subtasks.get(name)));
        return withSiblings(VALIDATOR, List.of()).stream()
                .map(program -> files.toolchain.platform().os() == Platform.Os.WINDOWS
                        ? PackageProgram.missing(program.name(), "it needs /dev/stdin, which Windows lacks")
                        : program)
                .map(program -> new PackageContents.Validator(program, arguments, Set.of(0)))
                .toList();
    }

    /** Returns the first source that matches, with the files beside it that it may include or import. */
    private Optional<PackageProgram> withSiblings(Pattern pattern, List<String> data) throws IOException {
        Optional<String> main = matching(pattern).stream()
                .filter(path -> files.languageOf(path).isPresent())
                .findFirst();
        if (main.isEmpty()) {
            return Optional.empty();
        }
        Stream<String> siblings = files.below(PackageFiles.groupOf(main.get()) + "/").stream()
                .filter(path -> !path.equals(main.get()) && !path.equals(CmsTestList.FILE) && files.canRead(path))
                .filter(path -> files.languageOf(path).isEmpty()
                        || (path.endsWith(".py") && main.get().endsWith(".py")));
        return Optional.of(
                program(main.get(), Stream.concat(main.stream(), siblings).toList(), data));
    }

    /**
     * The main file alone decides the language, since a module that it imports has no line that names the version of Python.
     *
     * @param paths the program's own files, which lie beside the main file
     * @param data files that the program opens by their paths in the task
     */
    private PackageProgram program(String main, List<String> paths, List<String> data) throws IOException {
        Optional<PackageProgram> unreadable = files.unreadable(main, List.of(main));
        if (unreadable.isPresent()) {
            return unreadable.get();
        }
        Map<String, ByteSource> own = new TreeMap<>();
        paths.forEach(path -> own.put(path.substring(main.lastIndexOf('/') + 1), files.source(path)));
        data.forEach(path -> own.put(path, files.source(path)));
        String name = PackageFiles.lastPart(main);
        // A task's scripts are started by their first line, and the command pypy is Python 2.
        Optional<String> language =
                files.text(main).lines().limit(1).anyMatch(line -> line.matches("#!.*\\bpypy2?\\s*"))
                        ? Optional.of("python2")
                        : files.languageOf(name, files.source(main)).map(Language::id);
        return files.program(
                main, own, language, Optional.of(name).filter(any -> own.size() > 1 && !name.endsWith(".java")));
    }

    private List<String> matching(Pattern pattern) {
        return files.below("").stream().filter(pattern.asMatchPredicate()).toList();
    }
}
