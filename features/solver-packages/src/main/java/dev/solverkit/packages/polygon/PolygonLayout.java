package dev.solverkit.packages.polygon;

import dev.solverkit.core.Text;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reports the parts of a Polygon package that an audit does not use. */
record PolygonLayout(PackageFiles files, XmlNode problem) {
    /** Statements, the programs' files, and the scripts and binaries that Polygon adds to every package. */
    private static final Pattern USUAL =
            Pattern.compile("(?s)(statements|statement-sections|files|scripts|materials|documents|stresses)/.*"
                    + "|problem\\.xml|tags|(doall|wipe|check)\\.\\w+|solutions/.*\\.(desc|exe|jar)");

    /** Descriptions of what is not run, by its XPath. */
    private static final Map<String, String> NOT_RUN = new TreeMap<>(Map.of(
            "assets/validators/validator/testset[test-count > count(tests/test)]",
            "the validator's tests that have no verdict",
            "assets/checker/testset[test-count > count(tests/test)]",
            "the checker's tests that have no verdict",
            "assets/solutions/solution/extra-tags/*",
            "the solutions' tags for single groups",
            "stresses[stress-count > 0 or list/*]",
            "the stresses"));

    private static final String OTHER_ASSETS =
            "assets/*[not(self::checker or self::interactor or self::validators or self::solutions)]";

    /** Takes the paths of the inputs and answers that are used. */
    List<Finding> findings(List<String> testFiles) {
        List<String> parts = new ArrayList<>();
        NOT_RUN.forEach((path, words) -> problem.all(path).stream().limit(1).forEach(found -> parts.add(words)));
        problem.all(OTHER_ASSETS)
                .forEach(asset -> parts.add("assets/" + asset.node().getNodeName()));
        List<Finding> findings = new ArrayList<>();
        for (XmlNode solution : problem.all("assets/solutions/solution")) {
            String tag = solution.attribute("tag");
            if (tag.equals("do-not-run")) {
                parts.add(solution.text("source/@path"));
            } else if (!PolygonPrograms.expects(tag)) {
                findings.add(Finding.warning(
                        solution.text("source/@path"),
                        "nothing is expected of a solution with the tag \"" + Text.clip(tag, 60) + "\""));
            }
        }
        UnusedParts.some(PolygonFormat.DESCRIPTOR, "not read or run", parts).ifPresent(findings::add);
        Set<String> named = new HashSet<>(testFiles);
        problem.all("//*[@path]").forEach(node -> named.add(node.attribute("path")));
        UnusedParts.files(files.below(""), USUAL.asMatchPredicate().or(named::contains))
                .ifPresent(findings::add);
        return findings;
    }
}
