package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static dev.solverkit.packages.Draft.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The problem is to double a number. */
class AuditTest {
    private static final String RIGHT = "read n; echo $((2 * n))";
    private static final String SQUARES = "read n; echo $((n * n))";
    private static final String CHECKER =
            "read n < $1; read said; [ \"$said\" = $((2 * n)) ] && exit 42; echo \"not double\" > $3/judgemessage.txt; exit 43";

    @TempDir
    Path root;

    @Test
    void aSoundPackagePassesAsAFolderAndAsAZip() throws IOException {
        Draft draft = sound("").with("submissions/run_time_error/crash.sh", "exit 1");
        for (Path path : List.of(draft.folder(), draft.zip())) {
            AuditReport report = Draft.audit(path);
            assertThat(report.findings()).isEmpty();
            assertThat(report.submissions())
                    .map(row -> row.verdict().orElseThrow())
                    .containsExactly(Verdict.AC, Verdict.RTE, Verdict.WA);
            assertThat(report.timeLimit().orElseThrow())
                    .returns(1000L, AuditReport.TimeLimit::millis)
                    .returns(true, AuditReport.TimeLimit::isDerived);
        }
    }

    @Test
    void aSubmissionIsHeldToItsFolder() throws IOException {
        AuditReport report = sound("")
                .with("submissions/accepted/moved.sh", SQUARES)
                .with("submissions/wrong_answer/fine.sh", RIGHT)
                .with("submissions/accepted/broken.c", "int main(")
                .audit();
        assertThat(faults(report))
                .satisfiesExactly(
                        fault -> assertThat(fault).isEqualTo("submissions/accepted/broken.c: it does not compile"),
                        fault -> assertThat(fault)
                                .startsWith("submissions/accepted/moved.sh: WA on secret/1, which must be AC"),
                        fault -> assertThat(fault).isEqualTo("submissions/wrong_answer/fine.sh: no case is WA"));
        assertThat(row(report, "moved.sh").results())
                .as("it stops once it is refuted")
                .hasSize(2);
    }

    @Test
    void aSpoiledInputIsBlamedAndNoSubmission() throws IOException {
        assertThat(faults(sound("").cases("secret/2 x 10").audit()))
                .containsExactly("secret/2: the input is invalid, says input_validators/range.sh");
    }

    @Test
    void aCaseThatLacksItsInputIsBlamedAndTheRestIsJudged() throws IOException {
        AuditReport report = sound("")
                .with("data/secret/3.ans", "4\n")
                .with("data/secret/4.in", "4\n")
                .audit();
        assertThat(faults(report)).map(fault -> fault.split(":")[0]).containsExactly("secret/3.ans");
        assertThat(report.madeAnswers()).containsValue(1);
        assertThat(row(report, "right.sh").verdict()).contains(Verdict.AC);
    }

    @Test
    void aCheckerThatCrashesOnJunkGetsAWarning() throws IOException {
        AuditReport report = sound("validation: custom")
                .with(
                        "output_validators/check.sh",
                        "read n; test \"$n\" -eq \"$(cat $2)\"; case $? in 0) exit 42;; 1) exit 43;; esac; exit 1")
                .audit();

        assertThat(Draft.warnings(report)).anyMatch(warning -> warning.contains("it fails on a line of junk"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        exit 42 | it accepts a line of junk
        exit 43 | it rejects every submission
        exit 1  | is an error
        """)
    void aBrokenCheckerIsBlamedAndNoSubmission(String checker, String blame) throws IOException {
        assertThat(faults(sound("validation: custom")
                        .with("output_validators/check.sh", checker)
                        .audit()))
                .anyMatch(fault -> fault.contains(blame))
                .allMatch(fault -> fault.startsWith("output_validators/check.sh: "));
    }

    @Test
    void aValidatorGetsTheFlagsOfEachGroup() throws IOException {
        assertThat(faults(sound("")
                        .with("data/secret/testdata.yaml", "input_validator_flags: 4")
                        .audit()))
                .containsExactly("secret/2: the input is invalid, says input_validators/range.sh");
    }

    @Test
    void inputsAndOutputsThatMustFailOrPassAreTried() throws IOException {
        Draft draft = sound("problem_format_version: 2025-09")
                .with("output_validator/check.sh", CHECKER)
                .with("data/invalid_input/word.in", "x\n")
                .with("data/invalid_input/legal.in", "7\n")
                .cases("invalid_output/a 1 2", "invalid_output/b 1 2", "valid_output/c 1 2")
                .with("data/invalid_output/a.out", "3\n")
                .with("data/invalid_output/b.out", "2\n")
                .with("data/valid_output/c.out", "02\n");
        assertThat(faults(draft.audit()))
                .containsExactly(
                        "invalid_input/legal: every input validator accepts it",
                        "output_validator: invalid_output/b.out must be rejected, but gets AC",
                        "output_validator: valid_output/c.out must be accepted, but gets WA");
    }

    @Test
    void submissionsYamlNarrowsWhatIsExpected() throws IOException {
        Draft draft = sound("problem_format_version: 2025-09")
                .with("output_validator/check.sh", CHECKER)
                .with("submissions/wrong_answer/zero.sh", "echo 0")
                .with("submissions/wrong_answer/quiet.sh", "echo 4")
                .with("submissions/submissions.yaml", """
                wrong_answer/{squares, zero}.sh:
                  message: not double
                  sample: {permitted: [AC]}
                wrong_answer/q*:
                  message: too large
                """);
        assertThat(faults(draft.audit()))
                .containsExactly(
                        "submissions/wrong_answer/quiet.sh: no case has the judge message \"too large\"",
                        "submissions/wrong_answer/zero.sh: WA on sample/1, which must be AC: not double");
    }

    @Test
    void scriptsIncludesAndConstantsAreUsedAndThePackageIsLeftAlone() throws IOException {
        Path folder = sound("problem_format_version: 2025-09\nconstants: {factor: 2}")
                .with("output_validator/build", "#!/bin/sh\n{ echo '#!/bin/bash'; cat text; } > run; chmod +x run")
                .with("output_validator/text", CHECKER)
                .with("submissions/accepted/two/main.sh", ". ./rest.sh")
                .with("submissions/accepted/two/rest.sh", RIGHT)
                .with("include/c/factor.h", "#define FACTOR {{factor}}\n")
                .with(
                        "submissions/accepted/a.c",
                        "#include <stdio.h>\n#include \"factor.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", (char) -1 < 0 ? n * FACTOR : 0); }")
                .folder();
        assertThat(faults(Draft.audit(folder))).isEmpty();
        assertThat(folder.resolve("output_validator/run")).doesNotExist();
    }

    @Test
    void tooMuchOutputIsACrashAndAWaitIsTooSlow() throws IOException {
        AuditReport report = sound("limits: {time_limit: 0.2, output: 1}")
                .with("submissions/run_time_error/talks.sh", "yes")
                .with("submissions/time_limit_exceeded/loops.sh", "while :; do :; done")
                .audit();
        assertThat(faults(report)).isEmpty();
        assertThat(row(report, "talks.sh").verdict()).contains(Verdict.OLE);
        assertThat(row(report, "loops.sh").results()).map(CaseResult::verdict).containsExactly(Verdict.TLE);
        assertThat(report.timeLimit().orElseThrow().fastestTooSlow())
                .contains(new AuditReport.Near("submissions/time_limit_exceeded/loops.sh", 400, true));
    }

    @Test
    void anInputThatGroupsShareRunsOnce() throws IOException {
        AuditReport report = sound("").cases("secret/again/1 3 6").audit();
        List<CaseResult> results = row(report, "right.sh").results();
        assertThat(results).map(CaseResult::name).containsExactly("sample/1", "secret/1", "secret/2", "secret/again/1");
        assertThat(results.get(3).usage()).isSameAs(results.get(1).usage());
    }

    @Test
    void anAcceptedSubmissionThatTimesOutIsTheSlowest() throws IOException {
        AuditReport report = sound("limits: {time_limit: 0.2}")
                .with("submissions/accepted/loops.sh", "while :; do :; done")
                .audit();
        assertThat(Draft.told(report)).contains("the slowest accepted takes over 100% of it");
    }

    @Test
    void theStripSaysHowManyCasesAMarkIs() {
        List<String> cases = IntStream.range(0, 63).mapToObj(String::valueOf).toList();
        List<CaseResult> results = cases.stream()
                .limit(7)
                .map(name -> CaseResult.notRun(name, name.equals("4") ? Verdict.WA : Verdict.AC, ""))
                .toList();
        AuditReport.Row row =
                new AuditReport.Row("a.py", Optional.of(Verdict.WA), List.of(), Optional.of(true), results, 0);

        assertThat(Draft.told(
                        new AuditReport("p", cases, Optional.empty(), List.of(), List.of(row), List.of(), Map.of(), 0)))
                .contains("cases, 3 to a mark\n", " .W" + "-".repeat(19) + "\n");
    }

    @Test
    void whatHasNoLanguageIsSkippedAndTheRestJudged() throws IOException {
        AuditReport report = sound("")
                .with("input_validators/range.viva", "")
                .with("submissions/accepted/a.cob", "")
                .audit();
        assertThat(report.findings()).map(Finding::kind).containsExactly(Finding.Kind.SKIPPED, Finding.Kind.SKIPPED);
        assertThat(report.passed()).isFalse();
        assertThat(row(report, "right.sh").asExpected()).contains(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/secret/9.in", "submissions/accepted/outside.sh", "input_validators/outside.sh"})
    void aLinkThatLeavesThePackageIsRefusedForThatFileAlone(String link) throws IOException {
        Path folder = sound("").folder();
        Files.createSymbolicLink(folder.resolve(link), Files.writeString(root.resolve("outside"), RIGHT));
        AuditReport report = Draft.audit(folder);
        assertThat(faults(report)).singleElement().asString().contains(link, "leads out");
        assertThat(row(report, "right.sh").verdict()).contains(Verdict.AC);
    }

    private Draft sound(String settings) {
        return new Draft(root)
                .with("problem.yaml", settings)
                .with("problem_statement/problem.tex", "\\problemname{Double}")
                .cases("sample/1 2 4", "secret/1 3 6", "secret/2 5 10")
                .with("input_validators/range.sh", "read n; [ \"$n\" -le ${1:-100} ] && exit 42; exit 43")
                .with("submissions/accepted/right.sh", RIGHT)
                .with("submissions/wrong_answer/squares.sh", SQUARES);
    }
}
