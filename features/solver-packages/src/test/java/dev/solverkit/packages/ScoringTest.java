package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static dev.solverkit.packages.Draft.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.packages.audit.AuditReport;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The problem is to repeat a number. Group a has 1 and 2, and group b has 3 and 4. The submission fails on one of them. */
class ScoringTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        on_reject: continue                                              | 1 | 3
        on_reject: break                                                 | 2 | 1
        {on_reject: continue, accept_score: 10, reject_score: 2}         | 3 | 32
        {on_reject: continue, accept_score: 8, grader_flags: avg}        | 3 | 6
        {on_reject: continue, accept_score: 8, grader_flags: sum min}    | 4 | 0
        {on_reject: continue, accept_score: 8, grader_flags: max}        | 4 | 8
        """)
    void legacyGroupsInheritTheirGrading(String settings, int failsOn, double points) throws IOException {
        assertThat(points(draft("type: scoring", failsOn).with("data/testdata.yaml", settings)))
                .isEqualTo(points);
    }

    @Test
    void aLegacyGraderIsAProgram() throws IOException {
        assertThat(points(draft("type: scoring", 0)
                        .with("data/secret/a/testdata.yaml", "{grading: custom, grader_flags: '7'}")
                        .with("graders/g.sh", "echo AC $(($1 * $(wc -l)))")))
                .isEqualTo(16);
    }

    @Test
    void partiallyAcceptedMustBeBelowTheBest() throws IOException {
        Draft draft = draft("type: scoring", 4)
                .with("data/testdata.yaml", "{on_reject: continue, grader_flags: always_accept, range: 0 4}")
                .with("submissions/accepted/all.sh", "cat")
                .with("submissions/partially_accepted/all.sh", "cat")
                .with("submissions/partially_accepted/half.sh", "tr 34 00");
        assertThat(faults(draft.audit()))
                .containsExactly(
                        "submissions/partially_accepted/all.sh: it scores 4, but must be accepted with less than the best score");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        max_score: 70                                | 0 | 100
        max_score: 70                                | 4 | 30
        max_score: 70                                | 1 | 70
        {max_score: 70, score_aggregation: sum}      | 3 | 65
        {max_score: 70, score_aggregation: min}      | 3 | 30
        {max_score: 70, require_pass: secret/a}      | 2 | 0
        """)
    void newerGroupsHaveAMaximumAndMayNeedOthers(String groupB, int failsOn, double points) throws IOException {
        assertThat(points(newer(groupB, failsOn))).isEqualTo(points);
    }

    @Test
    void aGroupThatIsNotRunFailsThoseThatNeedIt() throws IOException {
        Draft chain = newer("{max_score: 20, require_pass: secret/a}", 1).cases("secret/c/5 5 5");
        assertThat(points(chain.with("data/secret/c/test_group.yaml", "{max_score: 50, require_pass: secret/b}")))
                .isZero();
        assertThat(faults(chain.with("data/secret/c/test_group.yaml", "{max_score: 50, require_pass: secret/x}")
                        .audit()))
                .anyMatch(fault -> fault.contains("require_pass names secret/x, which has no cases"));
    }

    @ParameterizedTest
    @CsvSource({"accept_if_any_accepted, AC", "always_accept, AC", "worst_error, WA"})
    void theLegacyGraderGivesTheVerdict(String flag, Verdict verdict) throws IOException {
        Draft draft = draft("type: scoring", 3)
                .with("data/secret/testdata.yaml", "{on_reject: continue, grader_flags: " + flag + "}")
                .with("data/secret/a/testdata.yaml", "{accept_score: 40, grader_flags: min}")
                .with("data/secret/b/testdata.yaml", "{accept_score: 60, grader_flags: min}");
        AuditReport.Row row = row(draft.audit(), "some.sh");

        assertThat(row.verdict()).contains(verdict);
        assertThat(row.score().orElseThrow().points()).isEqualTo(40);
    }

    @Test
    void aCheckerGivesPartialPointsOnlyWhereItMay() throws IOException {
        String checker =
                "read n < $1; read said; [ \"$said\" = $n ] || exit 43; [ $n -ge 3 ] && echo 0.5 > $3/score_multiplier.txt; exit 42";
        assertThat(points(
                        newer("{max_score: 70, score_aggregation: sum}", 0).with("output_validator/check.sh", checker)))
                .isEqualTo(65);
        assertThat(faults(newer("max_score: 70", 0)
                        .with("output_validator/check.sh", checker)
                        .audit()))
                .anyMatch(fault -> fault.startsWith("output_validator: ") && fault.contains("pass-fail"));
    }

    private Draft newer(String groupB, int failsOn) {
        return draft("{problem_format_version: 2025-09, type: scoring}", failsOn)
                .with("data/secret/a/test_group.yaml", "max_score: 30")
                .with("data/secret/b/test_group.yaml", groupB);
    }

    private Draft draft(String settings, int failsOn) {
        return new Draft(root)
                .with("problem.yaml", settings)
                .cases("secret/a/1 1 1", "secret/a/2 2 2", "secret/b/3 3 3", "secret/b/4 4 4")
                .with("submissions/other/some.sh", "tr " + failsOn + " 0");
    }

    private static double points(Draft draft) throws IOException {
        return row(draft.audit(), "some.sh").score().orElseThrow().points();
    }
}
