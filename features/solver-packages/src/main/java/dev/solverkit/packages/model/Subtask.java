package dev.solverkit.packages.model;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Scoring;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Cases that are scored together.
 *
 * @param maximum the most points, or infinity if there is no limit
 * @param needs the cases that must all be accepted before this subtask earns anything
 */
public record Subtask(String name, List<String> cases, Aggregation aggregation, double maximum, List<String> needs) {
    public enum Aggregation {
        ALL_OR_NOTHING,
        SUM,
        MIN;

        double of(boolean allPassed, double maximum, DoubleStream points) {
            return this == SUM ? points.sum() : this == MIN ? points.min().orElse(0) : allPassed ? maximum : 0;
        }
    }

    /**
     * Adds to each subtask the cases that it needs through other subtasks, since a subtask that is not run is not
     * accepted either.
     */
    public static List<Subtask> withIndirectDependencies(List<Subtask> subtasks) {
        return subtasks.stream().map(subtask -> subtask.needing(subtasks)).toList();
    }

    private Subtask needing(List<Subtask> others) {
        Set<String> all = new LinkedHashSet<>(needs);
        for (int known = 0; known < all.size(); ) {
            known = all.size();
            for (Subtask other : others) {
                if (other.cases.stream().anyMatch(all::contains)) {
                    all.addAll(other.needs);
                }
            }
        }
        return new Subtask(name, cases, aggregation, maximum, List.copyOf(all));
    }

    /** Tells whether the remaining cases can still change the score. */
    public boolean isOpen(Map<String, Scoring.Mark> marks) {
        return firstFailure(needs, marks).isEmpty()
                && (aggregation == Aggregation.SUM || firstFailure(cases, marks).isEmpty());
    }

    public Scoring.Score score(Map<String, Scoring.Mark> marks) {
        Optional<Verdict> blocked = firstFailure(needs, marks);
        Verdict verdict = blocked.or(() -> firstFailure(cases, marks)).orElse(Verdict.AC);
        DoubleStream points = cases.stream()
                .map(marks::get)
                .mapToDouble(mark -> mark == null ? 0 : mark.points().orElse(0));
        boolean passed = verdict == Verdict.AC && marks.keySet().containsAll(cases);
        return new Scoring.Score(
                name, verdict, blocked.isPresent() ? 0 : aggregation.of(passed, maximum, points), maximum);
    }

    /** Returns the total score of the subtasks, followed by the score of each. */
    public static List<Scoring.Score> total(
            String name,
            Aggregation aggregation,
            double maximum,
            List<Subtask> subtasks,
            Map<String, Scoring.Mark> marks) {
        List<Scoring.Score> scores = new ArrayList<>(
                subtasks.stream().map(subtask -> subtask.score(marks)).toList());
        Verdict verdict = scores.stream()
                .map(Scoring.Score::verdict)
                .filter(found -> found != Verdict.AC)
                .findFirst()
                .orElse(Verdict.AC);
        double points =
                aggregation.of(verdict == Verdict.AC, maximum, scores.stream().mapToDouble(Scoring.Score::points));
        scores.add(0, new Scoring.Score(name, verdict, points, maximum));
        return scores;
    }

    private static Optional<Verdict> firstFailure(List<String> cases, Map<String, Scoring.Mark> marks) {
        return cases.stream()
                .map(marks::get)
                .filter(mark -> mark != null && mark.verdict() != Verdict.AC)
                .map(Scoring.Mark::verdict)
                .findFirst();
    }
}
