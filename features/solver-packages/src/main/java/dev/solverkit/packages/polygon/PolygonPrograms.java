package dev.solverkit.packages.polygon;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the programs of a Polygon package. */
record PolygonPrograms(PackageFiles files, XmlNode problem) {
    /** For each tag, the verdicts that every test may have, and those of which one must occur. */
    private static final Map<String, List<Set<Verdict>>> TAGS = Map.of(
            "main|accepted", List.of(Set.of(Verdict.AC), Set.of()),
            "wrong-answer|presentation-error", List.of(Set.of(Verdict.AC, Verdict.WA), Set.of(Verdict.WA)),
            "time-limit-exceeded", List.of(Set.of(Verdict.AC, Verdict.TLE), Set.of(Verdict.TLE)),
            "memory-limit-exceeded", List.of(Set.of(Verdict.AC, Verdict.MLE), Set.of(Verdict.MLE)),
            "time-limit-exceeded-or-accepted", List.of(Set.of(Verdict.AC, Verdict.TLE), Set.of()),
            "time-limit-exceeded-or-memory-limit-exceeded",
                    List.of(Set.of(Verdict.AC, Verdict.TLE, Verdict.MLE), Set.of(Verdict.TLE, Verdict.MLE)),
            "rejected", List.of(Expectation.ANY, Expectation.FAILURES));

    private static final Pattern ASKS_FOR_FLAGS =
            Pattern.compile("[\"']--(group|testset)\\b|\\b(checker\\.(group|testset)|get(Group|Testset)) *\\( *\\)");

    /** Tells whether a solution's tag says what is expected of it. */
    static boolean expects(String tag) {
        return TAGS.keySet().stream().anyMatch(tag::matches);
    }

    /**
     * Returns the arguments for each test of the checker or interactor at an XPath. testlib rejects {@code --testset}
     * and {@code --group} in an interactor, and its older versions also in a checker. So a testlib program gets them
     * only if its source asks for them.
     */
    Function<PolygonTestSet.Test, List<String>> flagsFor(String path) {
        String source = files.text(problem.text(path + "/source/@path"));
        boolean asks = ASKS_FOR_FLAGS.matcher(source).find();
        boolean mayRefuse = source.isEmpty() || source.contains("testlib");
        return test ->
                asks || (test.group().needsFlags() && !mayRefuse) ? test.group().flags() : List.of();
    }

    /** Returns the jury's programs whose sources are at an XPath, each with the package's headers. */
    List<PackageProgram> juryProgram(String path) throws IOException {
        Map<String, ByteSource> headers = new TreeMap<>();
        for (XmlNode resource : problem.all("files/resources/file[not(@for-types)]")) {
            if (resource.attribute("path").matches(".*\\.(h|hpp)") && files.has(resource.attribute("path"))) {
                headers.put(
                        PackageFiles.lastPart(resource.attribute("path")), files.source(resource.attribute("path")));
            }
        }
        List<PackageProgram> programs = new ArrayList<>();
        for (XmlNode source : problem.all(path)) {
            programs.add(program(source, headers));
        }
        return programs;
    }

    /** Returns the programs among which the generators are. */
    List<PackageProgram> executables() throws IOException {
        return juryProgram("files/executables/executable/source");
    }

    List<PackageContents.Submission> solutions(String condition) throws IOException {
        List<PackageContents.Submission> solutions = new ArrayList<>();
        for (XmlNode solution : problem.all("assets/solutions/solution[source][" + condition + "]")) {
            Expectation expectation = TAGS.entrySet().stream()
                    .filter(tag -> solution.attribute("tag").matches(tag.getKey()))
                    .map(tag ->
                            Expectation.of(tag.getValue().get(0), tag.getValue().get(1)))
                    .findFirst()
                    .orElse(Expectation.of(Expectation.ANY, Set.of()));
            solutions.add(new PackageContents.Submission(
                    program(solution.all("source").get(0), Map.of()), List.of(expectation), false));
        }
        return solutions;
    }

    /** Returns the graders and headers that are built with each solution, by names such as {@code cpp/grader.h}. */
    Map<String, ByteSource> included() {
        Map<String, ByteSource> included = new TreeMap<>();
        for (XmlNode resource : problem.all("files/resources/file[@for-types][assets/asset/@name='solution']")) {
            String language =
                    resource.attribute("for-types").replaceFirst("[^a-z].*", "").replace("python", "python3");
            included.put(
                    language + "/" + PackageFiles.lastPart(resource.attribute("path")),
                    files.source(resource.attribute("path")));
        }
        return included;
    }

    private PackageProgram program(XmlNode source, Map<String, ByteSource> headers) throws IOException {
        String path = source.attribute("path");
        if (!files.has(path) && !path.matches("(?s)/.*|.*\\.\\..*")) {
            return PackageProgram.missing(path, "it is not in the package");
        }
        Optional<PackageProgram> unreadable =
                files.tree.isZip() ? Optional.empty() : files.unreadable(path, List.of(path));
        if (unreadable.isPresent()) {
            return unreadable.get();
        }
        files.requireInside(path);
        Map<String, ByteSource> own = new TreeMap<>(path.matches(".*\\.(c|cc|cpp|cxx)") ? headers : Map.of());
        own.put(PackageFiles.lastPart(path), files.source(path));
        PolygonType type = new PolygonType(source.attribute("type"));
        PackageProgram program = type.applyTo(files.program(path, own, type.language(), Optional.empty()));
        return type.isPyPy() ? files.onPyPy(program) : program;
    }
}
