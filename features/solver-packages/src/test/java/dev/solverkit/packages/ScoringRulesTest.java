package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.packages.kattis.LegacyScores;
import dev.solverkit.packages.model.Subtask;
import dev.solverkit.packages.polygon.PolygonScores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Gives verdicts straight to each format's scoring, and runs no program. Group a has the cases 1 and 2, and group b has 3
 * and 4. Their verdicts are written in that order, with a dash for a case that has not run.
 */
class ScoringRulesTest {
    private static final List<String> CASES = List.of("secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4");

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        on_reject: continue                                         | AC WA TLE AC | TLE 2, TLE 2, WA 1, TLE 1
        {on_reject: continue, grader_flags: first_error}            | AC WA TLE AC | WA 2, WA 2, WA 1, TLE 1
        {on_reject: continue, grader_flags: accept_if_any_accepted} | AC WA WA RTE | AC 1, AC 1, AC 1, RTE 0
        {on_reject: continue, grader_flags: max always_accept avg}  | AC WA AC AC  | AC 0.75, AC 0.75, AC 0.5, AC 1
        {on_reject: continue, grader_flags: min}                    | AC AC - -    | AC 0, AC 0, AC 1, AC 0
        {on_reject: continue, range: 0 4, grader_flags: always_accept} | WA WA AC AC | AC 2, AC 2, AC 0, AC 2
        {on_reject: continue, range: 3 4}                           | WA AC WA AC  | WA 2, WA 2, WA 1, WA 1
        range: 2 4                                                  | AC AC AC AC  | AC 4, AC 4, AC 2, AC 2
        on_reject: break                                            | AC AC WA AC  | WA 2, WA 2, AC 2, WA 0
        """)
    void legacyScoresComeFromTheOutsideIn(String settings, String verdicts, String scores) throws IOException {
        assertThat(total(legacy(settings), verdicts)).isEqualTo(scores);
    }

    @ParameterizedTest
    @CsvSource({"0 3", "3 9"})
    void aLegacyScoreMustBeInItsRange(String range) throws IOException {
        Scoring scoring = legacy("range: " + range);

        assertThatThrownBy(() -> total(scoring, "AC AC AC AC")).hasMessageContaining("outside its range");
    }

    @ParameterizedTest
    @CsvSource({"max, 9, true", "max, 8.5, false", "min, 1, true", "min, 1.5, false"})
    void theBestLegacyScoreIsAnEndOfTheRange(String objective, double points, boolean isBest) throws IOException {
        Draft draft = kattis("{type: scoring, grading: {objective: " + objective + "}}");

        assertThat(LegacyScores.isBest(scoringOf(draft.with("data/testdata.yaml", "range: 1 9")), points))
                .isEqualTo(isBest);
    }

    @Test
    void aLegacyCaseStopsMatteringOnlyAfterAFailureThatBreaksItsGroup() throws IOException {
        assertThat(thatMatter(legacy("on_reject: break"), "WA - AC -")).isEqualTo("134");
        assertThat(thatMatter(legacy("on_reject: break"), "- WA - -")).isEqualTo("1234");
        assertThat(thatMatter(legacy("on_reject: continue"), "WA - WA -")).isEqualTo("1234");
    }

    @Test
    void aLegacyCheckersPointsCountOnlyIfItAccepts() throws IOException {
        Scoring scoring = legacy("{accept_score: 5, reject_score: 2}");

        assertThat(scoring.pointsOf("secret/a/1", mark(Verdict.AC, 7.0, null))).hasValue(7);
        assertThat(scoring.pointsOf("secret/a/1", mark(Verdict.WA, 7.0, null))).hasValue(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        max_score: 70                           | AC AC AC AC  | AC 100, AC 30, AC 70 | 1234
        max_score: 70                           | AC AC AC -   | AC 30, AC 30, AC 0   | 1234
        max_score: 70                           | WA - TLE -   | WA 0, WA 0, TLE 0    | ''
        {max_score: 70, score_aggregation: sum} | AC AC WA AC  | WA 65, AC 30, WA 35  | 1234
        {max_score: 70, score_aggregation: min} | AC AC AC WA  | WA 30, AC 30, WA 0   | 12
        {max_score: 70, score_aggregation: min} | WA - AC AC   | WA 70, WA 0, AC 70   | 34
        {max_score: 70, require_pass: a}        | RTE - AC AC  | RTE 0, RTE 0, RTE 0  | ''
        """)
    void aNewerGroupEarnsAndMattersByItsAggregation(String groupB, String verdicts, String scores, String matter)
            throws IOException {
        Scoring scoring = newer(groupB);

        assertThat(total(scoring, verdicts)).isEqualTo(scores);
        assertThat(thatMatter(scoring, verdicts)).isEqualTo(matter);
    }

    @ParameterizedTest
    @CsvSource({"AC, 35, , 35", "AC, 0, , 0", "AC, , 0.2, 7", "AC, , , 35", "WA, , , 0"})
    void aNewerCheckerGivesUpToTheWorthOfACase(Verdict verdict, Double points, Double share, double earned)
            throws IOException {
        assertThat(newer("{max_score: 70, score_aggregation: sum}")
                        .pointsOf("secret/b/3", mark(verdict, points, share)))
                .hasValue(earned);
    }

    @ParameterizedTest
    @CsvSource({
        "sum, AC, 35.5, , the case is worth 35",
        "sum, AC, -1, , the case is worth 35",
        "sum, AC, 1, 1, wrote both",
        "sum, WA, 1, , that it rejected",
        "pass-fail, AC, , 1, in a pass-fail group"
    })
    void aNewerCheckersIllegalScoreIsNamed(
            String aggregation, Verdict verdict, Double points, Double share, String message) throws IOException {
        Scoring scoring = newer("{max_score: 70, score_aggregation: " + aggregation + "}");

        assertThatThrownBy(() -> scoring.pointsOf("secret/b/3", mark(verdict, points, share)))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        score_aggregation: sum                   | secret/b needs a max_score
        {max_score: 70, score_aggregation: avg}  | must be pass-fail, sum or min
        {max_score: 70, require_pass: x}         | require_pass names x
        """)
    void newerSettingsThatContradictEachOtherAreNamed(String groupB, String message) throws IOException {
        assertThat(Draft.faults(newerDraft(groupB).audit())).anyMatch(fault -> fault.contains(message));
    }

    @Test
    void newerGroupsMayNotEarnMoreThanTheWhole() throws IOException {
        Scoring scoring = newer("max_score: 71");

        assertThatThrownBy(() -> total(scoring, "AC AC AC AC")).hasMessageContaining("above the max_score");
    }

    @Test
    void aPassFailWholeNeedsEveryGroup() throws IOException {
        Scoring scoring = scoringOf(
                newerDraft("max_score: 70").with("data/secret/test_group.yaml", "score_aggregation: pass-fail"));

        assertThat(total(scoring, "AC AC AC AC")).isEqualTo("AC 100, AC 30, AC 70");
        assertThat(total(scoring, "AC AC AC WA")).isEqualTo("WA 0, AC 30, WA 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        points-policy='each-test' points='70'>      | AC WA AC WA | WA 40, WA 10, WA 30 | 1234
        points-policy='complete-group' points='5'>  | AC AC AC AC | AC 35, AC 30, AC 5  | 1234
        points-policy='complete-group'>             | AC AC AC AC | AC 100, AC 30, AC 70 | 1234
        points-policy='complete-group'>             | AC AC AC WA | WA 30, AC 30, WA 0  | 12
        ><dependencies><dependency group='a'/></dependencies> | WA AC AC AC | WA 20, WA 20, WA 0 | 12
        """)
    void aPolygonGroupEarnsAndMattersByItsPolicy(String groupB, String verdicts, String scores, String matter)
            throws IOException {
        Scoring scoring = polygon(groupB, false);

        assertThat(total(scoring, verdicts)).isEqualTo(scores);
        assertThat(thatMatter(scoring, verdicts)).isEqualTo(matter);
    }

    @ParameterizedTest
    @CsvSource({"false, 25", "true, 5"})
    void aPolygonCheckerGivesPointsOrHundredths(boolean isPercent, double earned) {
        assertThat(polygon(">", isPercent).pointsOf("secret/a/2", mark(Verdict.AC, 25.0, null)))
                .hasValue(earned);
    }

    @Test
    void needsReachThroughAChainInAnyOrder() {
        List<Subtask> chain = List.of(subtask("a"), subtask("b", "a"), subtask("c", "b"), subtask("d", "c"));

        assertThat(Subtask.withIndirectDependencies(chain))
                .map(subtask -> String.join("", subtask.needs()))
                .containsExactly("", "a", "ba", "cba");
    }

    private static Subtask subtask(String name, String... needs) {
        return new Subtask(name, List.of(name), Subtask.Aggregation.SUM, 1, List.of(needs));
    }

    private Scoring legacy(String settings) throws IOException {
        return scoringOf(kattis("type: scoring").with("data/testdata.yaml", settings));
    }

    private Scoring newer(String groupB) throws IOException {
        return scoringOf(newerDraft(groupB));
    }

    private Draft newerDraft(String groupB) {
        return kattis("{problem_format_version: 2025-09, type: scoring}")
                .with("data/secret/a/test_group.yaml", "max_score: 30")
                .with("data/secret/b/test_group.yaml", groupB);
    }

    /** The cases are worth 10, 20, 30 and 40. */
    private static Scoring polygon(String restOfGroupB, boolean isPercent) {
        return PolygonScores.of(CASES, "<group name='b' " + restOfGroupB + "</group>", isPercent);
    }

    private Draft kattis(String settings) {
        return new Draft(root)
                .with("problem.yaml", settings)
                .cases(CASES.stream().map(name -> name + " 1 1").toArray(String[]::new));
    }

    private static Scoring scoringOf(Draft draft) throws IOException {
        try (Problem problem = draft.problem()) {
            return problem.rules().scoring().orElseThrow();
        }
    }

    private static String total(Scoring scoring, String verdicts) throws IOException {
        return scoring.total(marks(scoring, verdicts), (program, input, arguments) -> "").stream()
                .map(score ->
                        score.verdict() + " " + String.valueOf(score.points()).replaceFirst("\\.0$", ""))
                .collect(Collectors.joining(", "));
    }

    /** Returns the numbers of the cases that can still change a score. */
    private static String thatMatter(Scoring scoring, String verdicts) {
        return CASES.stream()
                .filter(name -> scoring.matters(name, marks(scoring, verdicts)))
                .map(name -> name.split("/")[2])
                .collect(Collectors.joining());
    }

    private static Map<String, Scoring.Mark> marks(Scoring scoring, String verdicts) {
        Map<String, Scoring.Mark> marks = new HashMap<>();
        String[] words = verdicts.split(" ");
        for (int at = 0; at < words.length; at++) {
            if (!words[at].equals("-")) {
                Verdict verdict = Verdict.valueOf(words[at]);
                OptionalDouble points = scoring.pointsOf(CASES.get(at), mark(verdict, null, null));
                marks.put(CASES.get(at), new Scoring.Mark(verdict, points, OptionalDouble.empty()));
            }
        }
        return marks;
    }

    private static Scoring.Mark mark(Verdict verdict, Double points, Double share) {
        return new Scoring.Mark(
                verdict,
                points == null ? OptionalDouble.empty() : OptionalDouble.of(points),
                share == null ? OptionalDouble.empty() : OptionalDouble.of(share));
    }
}
