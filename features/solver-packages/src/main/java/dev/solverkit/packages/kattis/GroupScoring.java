package dev.solverkit.packages.kattis;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.packages.model.Subtask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/** The scoring of Kattis's format 2025-09, in which {@code secret} holds either cases or groups of cases. */
final class GroupScoring implements Scoring {
    private static final String SECRET = "secret";
    private static final double ROUNDING = 1e-9;

    private final KattisSettings settings;
    private final List<String> cases;
    private final Subtask secret;
    private final List<Subtask> groups;
    private final Map<String, Subtask> byCase = new HashMap<>();

    /** Throws a {@link UsageException} if the settings contradict each other. */
    GroupScoring(KattisSettings settings, List<String> cases) {
        this.settings = settings;
        this.cases = cases;
        secret = subtask(SECRET, List.of());
        groups = Subtask.withIndirectDependencies(secret.cases().stream()
                .map(name -> name.replaceFirst("^(secret/[^/]+)/.*|.*", "$1"))
                .distinct()
                .filter(group -> !group.isEmpty() && settings.isGroup(group))
                .map(group -> subtask(group, secret.needs()))
                .toList());
        List<Subtask> scored = groups.isEmpty() ? List.of(secret) : groups;
        scored.forEach(group -> group.cases().forEach(name -> byCase.put(name, group)));
        if (byCase.size() < secret.cases().size()) {
            throw new UsageException("data/secret must hold cases or groups, but holds both");
        }
        for (Subtask group : scored) {
            if (Double.isInfinite(group.maximum())
                    && (Double.isFinite(secret.maximum())
                            || group.aggregation() == Subtask.Aggregation.ALL_OR_NOTHING)) {
                throw new UsageException("data/" + group.name() + " needs a max_score");
            }
        }
    }

    @Override
    public OptionalDouble pointsOf(String testCase, Mark mark) {
        Subtask group = byCase.get(testCase);
        boolean isGiven = mark.points().isPresent() || mark.share().isPresent();
        if (group == null || (group.aggregation() == Subtask.Aggregation.ALL_OR_NOTHING && !isGiven)) {
            return OptionalDouble.empty();
        }
        require(group.aggregation() != Subtask.Aggregation.ALL_OR_NOTHING, "gave a score in a pass-fail group");
        if (mark.verdict() != Verdict.AC) {
            require(!isGiven, "gave a score to an output that it rejected");
            return OptionalDouble.of(0);
        }
        double most = group.aggregation() == Subtask.Aggregation.MIN
                ? group.maximum()
                : group.maximum() / group.cases().size();
        require(mark.points().isEmpty() || mark.share().isEmpty(), "wrote both score.txt and score_multiplier.txt");
        require(
                Double.isFinite(most) || mark.points().isPresent(),
                "wrote no score.txt, which a group without a max_score needs");
        double points = mark.points().orElse(most * mark.share().orElse(1));
        require(
                points >= 0 && points <= most + ROUNDING,
                "gave " + Text.number(points) + " points, and the case is worth " + Text.number(most));
        return OptionalDouble.of(points);
    }

    @Override
    public boolean matters(String testCase, Map<String, Mark> marks) {
        Subtask group = byCase.get(testCase);
        return group == null
                || group.isOpen(marks)
                || groups.stream().anyMatch(other -> other.needs().contains(testCase) && other.isOpen(marks));
    }

    @Override
    public List<Score> total(Map<String, Mark> marks, Tools tools) {
        List<Score> scores = groups.isEmpty()
                ? List.of(secret.score(marks))
                : Subtask.total(SECRET, secret.aggregation(), secret.maximum(), groups, marks);
        if (scores.get(0).points() > secret.maximum() + ROUNDING) {
            throw new NoVerdictException("the groups score "
                    + Text.number(scores.get(0).points()) + ", which is above the max_score of data/secret");
        }
        return scores;
    }

    /** Reads a group's settings. A draft of the format has these keys under {@code scoring}. */
    private Subtask subtask(String name, List<String> alsoNeeds) {
        boolean isSecret = name.equals(SECRET);
        String aggregation = settings.ofGroupAlone(name, "score_aggregation", "scoring/aggregation")
                .asText(isSecret ? "sum" : "pass-fail");
        if (!aggregation.matches("pass-fail|sum|min")) {
            throw new UsageException("data/" + name + ": score_aggregation must be pass-fail, sum or min, but is "
                    + Text.clip(aggregation, 40));
        }
        List<String> needs = new ArrayList<>(alsoNeeds);
        for (String needed :
                KattisSettings.words(settings.ofGroupAlone(name, "require_pass", "scoring/require_pass"))) {
            List<String> found = casesIn(needed.matches("sample|secret/.*") ? needed : SECRET + "/" + needed);
            if (found.isEmpty() && !needed.equals("sample")) {
                throw new UsageException(
                        "data/" + name + ": require_pass names " + Text.clip(needed, 40) + ", which has no cases");
            }
            needs.addAll(found);
        }
        return new Subtask(
                name,
                casesIn(name),
                aggregation.equals("pass-fail")
                        ? Subtask.Aggregation.ALL_OR_NOTHING
                        : Subtask.Aggregation.valueOf(aggregation.toUpperCase(Locale.ROOT)),
                Settings.number(
                        settings.ofGroupAlone(name, "max_score", "scoring/score")
                                .asText(isSecret ? "100" : "unbounded"),
                        "max_score"),
                needs);
    }

    private List<String> casesIn(String group) {
        return cases.stream().filter(name -> name.startsWith(group + "/")).toList();
    }

    private static void require(boolean legal, String otherwise) {
        if (!legal) {
            throw new NoVerdictException("it " + otherwise);
        }
    }
}
