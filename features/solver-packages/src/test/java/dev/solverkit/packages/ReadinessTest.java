package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a judge demands of a Kattis package. Each breach is a warning that stops an export. */
class ReadinessTest {
    private static final String LEGACY = "name: Echo\n";
    private static final String NEWER = "problem_format_version: 2025-09\nuuid: 0b5f4a52-7f0c-4d6b-9a35-3c1d8e2f6a10\n";

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {name: E}                                             |
        {name: E, license: cc0, credits: A. Setter}           |
        {}                                                    | it has no name
        {name: {en: E, de: D}}                                | name is given in de, en, but the statements are in en
        {name: E, limits: {time_limit: 1.5}}                  | must be a multiple of limits.time_resolution
        {name: E, limits: {time_limit: 0.3, time_resolution: 0.1}} |
        {name: E, limits: {memory: 99.5}}                     | limits.memory must be a positive whole number
        {name: E, limits: {validation_passes: 2}}             | only for a multi-pass problem
        {name: E, limits: {time_multipliers: {ac_to_time_limit: 0.5}}} | must be at least 1
        {name: E, license: mit, rights_owner: X}              | license must be one of
        {name: E, license: cc0}                               | its license needs a rights_owner
        {name: E, license: public domain, rights_owner: X}    | has no rights_owner
        {name: E, type: [pass-fail, scoring]}                 | type cannot be both
        {name: E, type: [pass-fail, pass-fail]}               | twice
        {name: E, languages: []}                              | must not be an empty list
        {name: E, validator_flags: case_sensitive}            | belongs to the legacy format
        {name: E, keywords: graphs}                           | keywords must be a list
        {name: E, allow_file_writing: sure}                   | true or false
        {name: E, embargo_until: soon}                        | embargo_until must be like
        {name: E, credits: {author: X}}                       | Did you mean authors?
        {name: E, credits: {testers: [{email: x}]}}           | each person in credits needs a name
        {name: E, source: {url: x}}                           | each source needs a name
        {name: E, constants: {1st: 1}}                        | a constant cannot be named 1st
        {name: E, constants: {k: {tex: 1}}}                   | needs a value
        """)
    void theMetadataOfTheNewerFormat(String yaml, String reason) throws IOException {
        String all = yaml.replaceFirst("\\{", "{" + NEWER.replace("\n", ", "));

        assertStopsExport(newer().with("problem.yaml", all), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        problem.yaml                      | {problem_format_version: 2025-09, name: E} | it has no uuid
        statement/problem.en.md           | ' '                      | the statement is empty
        statement/problem.en.md           | ![a](https://x.test/a)   | no image from another site
        statement/problem.en.md           | ![a](../generators/a.png) | must be in the statement
        statement/problem.en.tex          | Echo.                    | one language may have one statement
        attachments/tool/a.py             | pass                     | an attachment must be a file
        solution/notes.txt                | Echo.                    | it must hold solution.en.tex
        attachments/my tool.py            | pass                     | a judge ignores this file
        statement/Echo.png~x              | x                        | a judge ignores this file
        data/secret/1.in                  | 1                        | no newline at the end
        data/secret/1.in.statement        | 1                        | needs .in.download
        data/secret/1.interaction         | <1                       | only an interactive or multi-pass problem
        data/secret/1/notes.txt           | x                        | a case and a folder cannot have one name
        data/secret/testdata.yaml         | {}                       | must be in test_group.yaml
        data/test_group.yaml              | {}                       | may have a test_group.yaml
        data/secret/test_group.yaml       | 'output_validator_flags: case_sensitive' | no key of an earlier format
        data/secret/test_group.yaml       | 'output_validator_args: [float_tolerance, "1", float_tolerance, "1"]' | only once
        data/secret/test_group.yaml       | 'static_validation_score: 1' | needs a static_validator
        submissions/accepted/log.sh       | tee log.txt              | it writes a file on secret/1
        submissions/accepted/gone.sh      | touch a; rm a; cat       | it writes a file on secret/1
        """)
    void theFilesOfTheNewerFormat(String file, String text, String reason) throws IOException {
        assertStopsExport(newer().with(file, text), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        problem.yaml                          | {name: {fr: Écho}}           |
        submissions/accepted/log.sh           | tee log.txt                  |
        problem_statement/problem.tex         | \\problemname{E} \\constant{n} | can use no constant
        data/test_group.yaml                  | {}                           | no test_group.yaml
        output_validator/any.sh               | exit 42                      | the legacy format has output_validators/
        problem.yaml                          | {source_url: x}              | source_url needs a source
        problem.yaml                          | {grading: {objective: min}}  | grading is only for
        problem.yaml                          | {validation: score}          | validation must be default
        problem.yaml                          | {credits: X}                 | belongs to another version
        problem_statement/problem.tex         | Echo.                        | it must name the problem
        submissions/partially_accepted/a.sh   | cat                          | only a problem of the type scoring
        data/secret/testdata.yaml             | 'grader_flags: ignore_sample' | only for data/testdata.yaml
        """)
    void theLegacyFormat(String file, String text, String reason) throws IOException {
        assertStopsExport(legacy().with(file, text), reason);
    }

    @Test
    void aProblemInTheMakingPassesButIsNotReady() throws IOException {
        AuditReport report = new Draft(root)
                .with("problem.yaml", NEWER)
                .cases("secret/1 1 1")
                .with("submissions/accepted/a.sh", "cat")
                .audit();

        assertThat(report.passed()).isTrue();
        assertThat(Draft.told(report))
                .contains(
                        "statement/, which stops an export: there is no statement",
                        "it has no name",
                        "it has no input validator",
                        "not ready to export (3 warnings)");
    }

    @Test
    void aFileThatIsWrittenIsNamedAgainWhenResultsAreReusedUnlessItIsAllowed() throws IOException {
        Draft draft = newer().with("submissions/accepted/log.sh", "tee log.txt");
        Path folder = draft.folder();
        Draft.audit(folder);

        assertThat(Draft.audit(folder).warningsThatStopExport()).isOne();
        assertStopsExport(draft.with("problem.yaml", NEWER + "name: E\nallow_file_writing: true"), null);
    }

    @Test
    void aSubmissionMustKeepTheLimitOnCode() throws IOException {
        assertStopsExport(
                legacy().with("problem.yaml", "limits: {code: 1}")
                        .with("submissions/accepted/long.sh", "cat #" + "x".repeat(1024)),
                "larger than limits.code");
    }

    @Test
    void groupsMustHoldAllCasesAndRequireOnlyEarlierGroups() throws IOException {
        Draft draft = newer().cases("secret/a/1 2 2", "secret/b/1 3 3").with("data/secret/b/test_group.yaml", "{}");

        assertStopsExport(draft.with("data/secret/a/test_group.yaml", "{}"), "each case must be in one: secret/1");
        assertStopsExport(draft.with("data/secret/a/test_group.yaml", "require_pass: secret/b"), "or an earlier group");
    }

    @Test
    void theSkeletonOf2022HasItsBadCasesCheckedAndItsUnusedValidatorNamed() throws IOException {
        Draft draft = legacy().with("output_validators/unused.sh", "exit 43")
                .with("data/bad/word.in", "x\n")
                .with("data/bad/output.in", "1\n")
                .with("data/bad/output.ans", "1\n")
                .with("data/bad/output.out", "2\n");
        AuditReport report = draft.audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(Draft.warnings(report))
                .containsExactly(
                        "output_validators/: it is not run or exported, since the problem has the default validation");
        assertThat(Draft.faults(draft.with("data/bad/legal.in", "1\n")
                        .with("data/bad/output.out", "1\n")
                        .audit()))
                .containsExactly(
                        "bad/legal: every input validator accepts it",
                        "the default checker: bad/output.out must be rejected, but gets AC");
    }

    @Test
    void generatedCasesThatAreEqualOrNotInTheZipAreNamed() throws IOException {
        Draft draft = legacy().with("generators/two.sh", "echo 2")
                .with("generators/generators.yaml", "data: {secret: {data: {a: two.sh 1, b: two.sh 2}}}");

        assertThat(Draft.warnings(draft.audit()))
                .containsExactly("data: equal inputs that are not links: secret/a = secret/b");
        assertThat(Draft.warnings(Draft.audit(draft.zip())))
                .anyMatch(warning -> warning.startsWith("tests: these are not in the zip"));
    }

    private static void assertStopsExport(Draft draft, String reason) throws IOException {
        List<String> reasons = draft.audit().findings().stream()
                .filter(Finding::stopsExport)
                .map(Finding::message)
                .toList();
        if (reason == null) {
            assertThat(reasons).isEmpty();
        } else {
            assertThat(reasons).anyMatch(message -> message.contains(reason));
        }
    }

    private Draft newer() {
        return common().with("problem.yaml", NEWER + "name: Echo").with("statement/problem.en.md", "Echo.\n");
    }

    private Draft legacy() {
        return common().with("problem.yaml", LEGACY).with("problem_statement/problem.tex", "\\problemname{Echo}\n");
    }

    private Draft common() {
        return new Draft(root)
                .cases("secret/1 1 1")
                .with("input_validators/digit.sh", "grep -qx '[0-9]' && exit 42")
                .with("submissions/accepted/a.sh", "cat");
    }

    @Test
    void looseCasesAndSamplesWithNothingToShowAreNotReady() throws IOException {
        assertStopsExport(
                new Draft(root, "1.in", "1.out").with("domjudge-problem.ini", "timelimit = 1"),
                "the cases must be in data/sample");
        assertStopsExport(
                legacy().with("problem.yaml", "ans_is_output: false").cases("sample/1 2 2"),
                "a sample needs a file .out");
    }
}
