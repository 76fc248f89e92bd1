package dev.solverkit.packages.kattis;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.exec.program.Program;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** The scoring of Kattis's legacy format, in which groups nest freely and a grader combines the results of each. */
final class LegacyScoring implements Scoring {
    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.JE, Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA);

    private final KattisSettings settings;
    private final Optional<Program> grader;

    /** The cases and groups in each group, in order. */
    private final Map<String, Set<String>> members = new HashMap<>();

    LegacyScoring(KattisSettings settings, List<String> cases, Optional<Program> grader) {
        this.settings = settings;
        this.grader = grader;
        for (String name : cases) {
            pointsOf(name, new Mark(Verdict.AC, OptionalDouble.empty(), OptionalDouble.empty()));
            for (String member = name; !member.isEmpty(); member = PackageFiles.groupOf(member)) {
                members.computeIfAbsent(PackageFiles.groupOf(member), group -> new LinkedHashSet<>())
                        .add(member);
            }
        }
        members.keySet().forEach(group -> range(group, 1));
    }

    /** Tells whether no better score is possible. */
    boolean isBest(double points) {
        return settings.problem.at("/grading/objective").asText("max").equals("min")
                ? points <= range("", 0)
                : points >= range("", 1);
    }

    @Override
    public OptionalDouble pointsOf(String testCase, Mark mark) {
        boolean accepted = mark.verdict() == Verdict.AC;
        String key = accepted ? "accept_score" : "reject_score";
        return accepted && mark.points().isPresent()
                ? mark.points()
                : OptionalDouble.of(
                        Settings.number(settings.ofCase(testCase, key).asText(accepted ? "1" : "0"), key));
    }

    @Override
    public boolean matters(String testCase, Map<String, Mark> marks) {
        String group = PackageFiles.groupOf(testCase);
        return !stopsAtRejection(group)
                || members.getOrDefault(group, Set.of()).stream()
                        .takeWhile(member -> !member.equals(testCase))
                        .map(marks::get)
                        .allMatch(mark -> mark == null || mark.verdict() == Verdict.AC);
    }

    @Override
    public boolean givesVerdict() {
        return true;
    }

    @Override
    public List<Score> total(Map<String, Mark> marks, Tools tools) throws IOException {
        List<Score> scores = new ArrayList<>();
        grade("", marks, tools, scores);
        return scores;
    }

    private Score grade(String group, Map<String, Mark> marks, Tools tools, List<Score> scores) throws IOException {
        int place = scores.size();
        List<String> flags = KattisSettings.words(settings.ofGroup(group, "grader_flags"));
        List<Score> parts = new ArrayList<>();
        for (String member : members.getOrDefault(group, Set.of())) {
            Mark mark = marks.get(member);
            boolean counts = !(member.equals("sample") && flags.contains("ignore_sample"))
                    && (mark != null || members.containsKey(member));
            if (counts) {
                parts.add(
                        mark != null
                                ? new Score(
                                        member, mark.verdict(), mark.points().orElse(0), 0)
                                : grade(member, marks, tools, scores));
                if (stopsAtRejection(group) && parts.get(parts.size() - 1).verdict() != Verdict.AC) {
                    break;
                }
            }
        }
        boolean isCustom = grader.isPresent()
                && settings.ofGroup(group, "grading").asText("").equals("custom");
        Score score = isCustom ? byProgram(group, parts, flags, tools) : byDefault(group, parts, flags);
        if (score.verdict() == Verdict.AC && (score.points() < range(group, 0) || score.points() > range(group, 1))) {
            throw new NoVerdictException(
                    "data/" + group + " scores " + Text.number(score.points()) + ", which is outside its range");
        }
        scores.add(place, score);
        return score;
    }

    private Score byDefault(String group, List<Score> parts, List<String> flags) {
        List<Verdict> errors = parts.stream()
                .map(Score::verdict)
                .filter(verdict -> verdict != Verdict.AC)
                .toList();
        String mode = last(flags, "worst_error|first_error|always_accept");
        boolean accepted = errors.isEmpty()
                || mode.equals("always_accept")
                || (flags.contains("accept_if_any_accepted") && errors.size() < parts.size());
        DoubleSummaryStatistics points =
                parts.stream().mapToDouble(Score::points).summaryStatistics();
        return new Score(
                group,
                accepted
                        ? Verdict.AC
                        : mode.equals("first_error")
                                ? errors.get(0)
                                : Collections.min(errors, Comparator.comparing(WORST_FIRST::indexOf)),
                switch (parts.isEmpty() ? "" : last(flags, "sum|avg|min|max")) {
                    case "avg" -> points.getAverage();
                    case "min" -> points.getMin();
                    case "max" -> points.getMax();
                    default -> points.getSum();
                },
                range(group, 1));
    }

    private Score byProgram(String group, List<Score> parts, List<String> flags, Tools tools) throws IOException {
        String results = parts.stream()
                .map(part -> part.verdict() + " " + Text.number(part.points()) + "\n")
                .collect(joining());
        String[] printed =
                tools.run(grader.orElseThrow(), results, flags).strip().split("\\s+");
        if (printed.length != 2 || !printed[0].matches("AC|WA|RTE|TLE|MLE|OLE|JE") || !Text.isDecimal(printed[1])) {
            throw new NoVerdictException("the grader must print a verdict and a score, but printed \""
                    + Text.clip(String.join(" ", printed), 60) + "\"");
        }
        return new Score(group, Verdict.valueOf(printed[0]), Double.parseDouble(printed[1]), range(group, 1));
    }

    private boolean stopsAtRejection(String group) {
        return !settings.ofGroup(group, "on_reject").asText("").equals("continue");
    }

    /** Returns the lower end of a group's range for 0, and the upper end for 1. */
    private double range(String group, int end) {
        List<String> ends = KattisSettings.words(settings.ofGroup(group, "range"));
        return Settings.number((ends.size() == 2 ? ends : List.of("-inf", "inf")).get(end), "each end of a range");
    }

    private static String last(List<String> flags, String choices) {
        return flags.stream().filter(flag -> flag.matches(choices)).reduce("", (earlier, later) -> later);
    }
}
