package dev.solverkit.packages.polygon;

import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.packages.model.Subtask;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The scoring of a Polygon package: each test has points, and a group may award them only if all its tests pass.
 *
 * @param worth the points of each test
 * @param isPercent whether a checker's points are a percentage of the test's points
 */
record PolygonScoring(Map<String, Double> worth, List<Subtask> groups, boolean isPercent) implements Scoring {
    /** Returns none if nothing has points. */
    static Optional<Scoring> of(List<PolygonTestSet.Test> tests, List<XmlNode> described, boolean isPercent) {
        Map<Optional<String>, List<PolygonTestSet.Test>> byGroup = tests.stream()
                .collect(groupingBy(test -> test.group().name(), LinkedHashMap::new, Collectors.toList()));
        Function<Optional<String>, List<String>> casesOf = group -> byGroup.getOrDefault(group, List.of()).stream()
                .map(PolygonTestSet.Test::name)
                .toList();
        List<Subtask> groups = new ArrayList<>();
        byGroup.forEach((name, members) -> {
            Optional<XmlNode> group = described.stream()
                    .filter(node -> node.optionalAttribute("name").equals(name))
                    .findFirst();
            boolean isAllOrNothing = group.filter(
                            node -> node.attribute("points-policy").equals("complete-group"))
                    .isPresent();
            double sum =
                    members.stream().mapToDouble(PolygonTestSet.Test::points).sum();
            groups.add(new Subtask(
                    name.map(own -> "group " + own).orElse("tests"),
                    casesOf.apply(name),
                    isAllOrNothing ? Subtask.Aggregation.ALL_OR_NOTHING : Subtask.Aggregation.SUM,
                    group.map(node -> PolygonTestSet.points(node.attribute("points")))
                            .filter(points -> isAllOrNothing && points > 0)
                            .orElse(sum),
                    group.stream()
                            .flatMap(node -> node.all("dependencies/dependency").stream())
                            .flatMap(dependency -> casesOf.apply(dependency.optionalAttribute("group")).stream())
                            .toList()));
        });
        Map<String, Double> worth = tests.stream()
                .collect(Collectors.toMap(PolygonTestSet.Test::name, PolygonTestSet.Test::points, (one, other) -> one));
        return groups.stream().allMatch(group -> group.maximum() == 0)
                ? Optional.empty()
                : Optional.of(new PolygonScoring(worth, Subtask.withIndirectDependencies(groups), isPercent));
    }

    @Override
    public OptionalDouble pointsOf(String testCase, Mark mark) {
        double most = worth.getOrDefault(testCase, 0.0);
        return OptionalDouble.of(
                mark.points().isPresent()
                        ? mark.points().getAsDouble() * (isPercent ? most / 100 : 1)
                        : mark.verdict() == Verdict.AC ? most : 0);
    }

    @Override
    public boolean matters(String testCase, Map<String, Mark> marks) {
        return groups.stream()
                .anyMatch(group ->
                        (group.cases().contains(testCase) || group.needs().contains(testCase)) && group.isOpen(marks));
    }

    @Override
    public boolean isUnscored(String testCase) {
        return groups.stream()
                .noneMatch(group -> group.maximum() > 0 && group.cases().contains(testCase));
    }

    @Override
    public List<Score> total(Map<String, Mark> marks, Tools tools) {
        List<Score> scores = Subtask.total(
                "",
                Subtask.Aggregation.SUM,
                groups.stream().mapToDouble(Subtask::maximum).sum(),
                groups,
                marks);
        return groups.size() == 1 ? scores.subList(0, 1) : scores;
    }
}
