package dev.solverkit.packages.cms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * CMS's score types Sum and GroupMin. Each case earns a share from 0 to 1. A group earns its points times the least share among its cases, and
 * Sum is a group for each case.
 */
record CmsScoring(List<Group> groups, boolean showsGroups) implements Scoring {
    record Group(double points, List<String> cases) {}

    /** Throws a {@link UsageException} for any other score type, and where CMS would refuse the task. */
    static CmsScoring of(CmsSettings settings, CmsTestList list) {
        List<String> names = list.tests().stream().map(CmsTestList.Test::name).toList();
        if (settings.statesScoring()) {
            return stated(
                    settings.task.path("score_type").asText(), settings.task.path("score_type_parameters"), names);
        } else if (list.points().isEmpty()) {
            return sum(
                    Settings.number(settings.task.path("total_value").asText("100"), "task.yaml: total_value")
                            / names.size(),
                    names);
        }
        double total = list.points().stream().mapToDouble(points -> points).sum();
        if (list.tests().get(0).subtask() == 0) {
            throw new UsageException(CmsTestList.FILE + " has a test before its first subtask");
        } else if (total != 100) {
            throw new UsageException(
                    CmsTestList.FILE + ": the subtasks must have 100 points, but have " + Text.number(total));
        }
        return groupMin(IntStream.range(0, list.points().size())
                .mapToObj(index -> new Group(
                        list.points().get(index),
                        list.tests().stream()
                                .filter(test -> test.subtask() == index + 1)
                                .map(CmsTestList.Test::name)
                                .toList()))
                .toList());
    }

    /** Each group is its points, and then the number of its cases or a pattern for the start of their names. */
    private static CmsScoring stated(String type, JsonNode parameters, List<String> names) {
        String what = "task.yaml: score_type_parameters";
        if (type.equals("Sum")) {
            return sum(Settings.number(parameters.asText(), what), names);
        } else if (!type.equals("GroupMin")) {
            throw new UsageException("this CMS task has the score type " + Text.clip(type, 40)
                    + ", and SolverKit knows only Sum and GroupMin");
        }
        List<Group> groups = new ArrayList<>();
        long next = 0;
        for (JsonNode group : parameters) {
            JsonNode cases = group.path(1);
            try {
                Stream<String> own = cases.isTextual()
                        ? names.stream()
                                .filter(name -> Pattern.compile(cases.asText())
                                        .matcher(name)
                                        .lookingAt())
                        : names.stream().skip(next).limit(cases.asLong());
                groups.add(new Group(Settings.number(group.path(0).asText(), what), own.toList()));
            } catch (IllegalArgumentException e) {
                throw new UsageException(
                        what + " has " + Text.clip(cases.toString(), 40) + ", which is no count and no pattern");
            }
            next += cases.isTextual() ? 0 : cases.asLong();
        }
        return groupMin(groups);
    }

    private static CmsScoring sum(double each, List<String> names) {
        return new CmsScoring(
                names.stream().map(name -> new Group(each, List.of(name))).toList(), false);
    }

    private static CmsScoring groupMin(List<Group> groups) {
        if (groups.isEmpty() || groups.stream().anyMatch(group -> group.cases().isEmpty())) {
            throw new UsageException("each subtask needs a test, and CMS cannot score one without");
        }
        return new CmsScoring(groups, true);
    }

    /** Returns the share, since a case may be in several groups. */
    @Override
    public OptionalDouble pointsOf(String testCase, Mark mark) {
        return OptionalDouble.of(mark.share().orElse(mark.verdict() == Verdict.AC ? 1 : 0));
    }

    @Override
    public boolean matters(String testCase, Map<String, Mark> marks) {
        return groups.stream()
                .anyMatch(group -> group.cases().contains(testCase)
                        && group.cases().stream()
                                .filter(marks::containsKey)
                                .allMatch(name -> shareOf(name, marks) > 0));
    }

    @Override
    public boolean isUnscored(String testCase) {
        return groups.stream()
                .noneMatch(group -> group.points() > 0 && group.cases().contains(testCase));
    }

    @Override
    public List<Score> total(Map<String, Mark> marks, Tools tools) {
        List<Score> scores = new ArrayList<>();
        for (Group group : groups) {
            double share = group.cases().stream()
                    .mapToDouble(name -> shareOf(name, marks))
                    .min()
                    .orElseThrow();
            scores.add(new Score(
                    "subtask " + (scores.size() + 1),
                    firstFailure(group.cases().stream()
                            .filter(marks::containsKey)
                            .map(marks::get)
                            .map(Mark::verdict)),
                    share * group.points(),
                    group.points()));
        }
        Score whole = new Score(
                "",
                firstFailure(scores.stream().map(Score::verdict)),
                rounded(scores.stream().mapToDouble(Score::points).sum()),
                rounded(scores.stream().mapToDouble(Score::maximum).sum()));
        return Stream.concat(Stream.of(whole), showsGroups ? scores.stream() : Stream.empty())
                .toList();
    }

    private static double rounded(double points) {
        return Math.round(100 * points) / 100.0;
    }

    private static double shareOf(String testCase, Map<String, Mark> marks) {
        Mark mark = marks.get(testCase);
        return mark == null ? 0 : mark.points().orElse(0);
    }

    private static Verdict firstFailure(Stream<Verdict> verdicts) {
        return verdicts.filter(verdict -> verdict != Verdict.AC).findFirst().orElse(Verdict.AC);
    }
}
