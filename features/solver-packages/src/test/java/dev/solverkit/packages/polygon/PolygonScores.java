package dev.solverkit.packages.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.problem.Scoring;
import java.util.List;
import java.util.Optional;

/** Lets the tests of all formats reach into this one. */
public final class PolygonScores {
    private PolygonScores() {}

    /** The cases are worth 10, 20 and so on, and the second part of a name is its group. */
    public static Scoring of(List<String> cases, String groups, boolean isPercent) {
        List<PolygonTestSet.Test> tests = cases.stream()
                .map(name -> new PolygonTestSet.Test(
                        name,
                        name,
                        name + ".a",
                        Optional.empty(),
                        new PolygonTestSet.Group("tests", Optional.of(name.split("/")[1])),
                        10 * (cases.indexOf(name) + 1),
                        false))
                .toList();
        return PolygonScoring.of(
                        tests,
                        XmlNode.parse(groups.getBytes(UTF_8), "problem.xml").all("group"),
                        isPercent)
                .orElseThrow();
    }
}
