package dev.solverkit.packages.polygon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tests that a Polygon package has for its validator and its checker.
 *
 * @param mainTestSet the testset that a validator's test belongs to, unless it names one
 */
record PolygonProgramTests(PackageFiles files, XmlNode problem, String mainTestSet) {
    private static final Map<String, Verdict> VERDICTS = Map.of(
            "ok", Verdict.AC, "wrong-answer", Verdict.WA, "presentation-error", Verdict.WA, "crashed", Verdict.JE);

    /** One test in a testset of the validator or the checker. */
    private record Listed(PolygonTestSet set, XmlNode node, int number) {
        String path(String kind) {
            return set.pathOf(kind + "-path-pattern", number);
        }

        String verdict() {
            return node.attribute("verdict").toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Returns the group of each test of the validator, by the name of its case. */
    Map<String, PolygonTestSet.Group> groups() {
        Map<String, PolygonTestSet.Group> groups = new HashMap<>();
        ofValidator()
                .forEach(test -> groups.put(
                        test.path("input"),
                        new PolygonTestSet.Group(
                                test.node().optionalAttribute("testset").orElse(mainTestSet),
                                test.node().optionalAttribute("group"))));
        return groups;
    }

    /** Returns the tests of the validator whose verdict is "valid", or those with "invalid". */
    List<TestCase> inputs(String verdict) {
        return ofValidator().stream()
                .filter(test -> test.verdict().equals(verdict) && canTestValidator(test))
                .map(test -> new TestCase(
                        test.path("input"), file(test, "input"), Optional.empty(), Optional.empty(), CaseRule.DEFAULT))
                .toList();
    }

    List<PackageContents.Output> outputs(CaseRule rule) {
        return ofChecker().stream()
                .filter(this::canTestChecker)
                .map(test -> new PackageContents.Output(
                        test.path("output"),
                        new TestCase(
                                test.path("input"),
                                file(test, "input"),
                                Optional.of(file(test, "answer")),
                                Optional.empty(),
                                rule),
                        file(test, "output"),
                        requireNonNull(VERDICTS.get(test.verdict()))))
                .toList();
    }

    /** Names the tests that are left out of {@link #inputs} and {@link #outputs}. */
    Optional<Finding> notRun() {
        Stream<Listed> unusable = Stream.concat(
                ofValidator().stream().filter(test -> !canTestValidator(test)),
                ofChecker().stream().filter(test -> !canTestChecker(test)));
        return UnusedParts.some(
                PolygonFormat.DESCRIPTOR,
                "not run, since a file is missing or the verdict is unknown",
                unusable.map(test -> test.path("input")).toList());
    }

    private List<Listed> ofValidator() {
        return listed("assets/validators/validator/testset");
    }

    private List<Listed> ofChecker() {
        return listed("assets/checker/testset");
    }

    private List<Listed> listed(String path) {
        List<Listed> tests = new ArrayList<>();
        for (XmlNode set : problem.all(path)) {
            List<XmlNode> nodes = set.all("tests/test");
            IntStream.range(0, nodes.size())
                    .forEach(index -> tests.add(new Listed(new PolygonTestSet(set), nodes.get(index), index + 1)));
        }
        return tests;
    }

    private boolean canTestValidator(Listed test) {
        return test.verdict().matches("(in)?valid") && isWhole(test, "input");
    }

    private boolean canTestChecker(Listed test) {
        return VERDICTS.containsKey(test.verdict()) && isWhole(test, "input", "output", "answer");
    }

    private boolean isWhole(Listed test, String... kinds) {
        return Stream.of(kinds).map(test::path).allMatch(files::canRead);
    }

    /** Only Windows line ends are changed, since a test may be invalid just for its spaces or its last newline. */
    private TestFile file(Listed test, String kind) {
        String path = test.path(kind);
        return new TestFile(
                () -> new ByteArrayInputStream(new String(files.tree.settings(files.root + path), ISO_8859_1)
                        .replace("\r\n", "\n")
                        .getBytes(ISO_8859_1)),
                true);
    }
}
