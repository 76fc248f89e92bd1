package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static dev.solverkit.packages.Draft.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.packages.audit.AuditReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An audit names what it does not read or run in a Kattis package. The problem is to repeat a number. */
class UncheckedTest {
    private static final String NEWER =
            "problem_format_version: 2025-09\nname: Echo\nuuid: 0b5f4a52-7f0c-4d6b-9a35-3c1d8e2f6a10\n";

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"", NEWER})
    void statementsAttachmentsAndNotesAreNoNoise(String settings) throws IOException {
        Draft draft = sound(settings + "limits: {time_limit: 1}").with(".timelimit", "1.0\r\n");
        Stream.of(
                        "statement/a.tex",
                        "problem_statement/a b.png",
                        "attachments/tool.py",
                        "solution/solution.md",
                        "README.md",
                        "problem.pdf",
                        "data/secret/1.desc",
                        "data/secret/1.png")
                .forEach(file -> draft.with(file, ""));
        assertThat(draft.audit().findings()).isEmpty();
    }

    @Test
    void samplesAloneDoNotPass() throws IOException {
        Draft draft = new Draft(root)
                .with("problem.yaml", "")
                .cases("sample/1 1 1")
                .with("submissions/accepted/a.sh", "echo 1");
        assertThat(faults(draft.audit()))
                .containsExactly("data/secret: it has no test case, and the format demands one");
    }

    @Test
    void aSamplesAnswerMustPassTheCheckerUnlessAnotherIsShown() throws IOException {
        Draft draft = sound(NEWER)
                .cases("sample/1 1 9", "secret/1 2 hint")
                .with("output_validator/check.sh", "cmp -s - $1 && exit 42; exit 43");
        assertThat(faults(draft.audit()))
                .containsExactly("output_validator: sample/1.ans must be accepted, but gets WA");
        assertThat(draft.with("data/sample/1.out", "1\n").audit().findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        problem.yaml                | memory_limit: 64                 | no key memory_limit. Did you mean limits.memory?
        problem.yaml                | limits: {memory_limit: 64}       | no key memory_limit. Did you mean limits.memory?
        problem.yaml                | time_limit: 1                    | Did you mean limits.time_limit?
        problem.yaml                | validator_flag: case_sensitive   | no key validator_flag. Did you mean validator_flags?
        problem.yaml                | limits: 5                        | expected keys with values, but found 5
        problem.yaml                | type: scorring                   | type cannot be scorring. Did you mean scoring?
        data/testdata.yaml          | on_reject: contine               | Did you mean continue?
        data/secret/testdata.yaml   | accept_score: 5                  | the problem's type is not scoring
        submissions/submissions.yaml | accepted: {permited: [AC]}      | Did you mean permitted?
        """)
    void whatTheLegacyFormatForbidsIsAFault(String file, String text, String fault) throws IOException {
        assertThat(faults(sound("").with(file, text).audit()))
                .singleElement()
                .asString()
                .contains(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        data/secret/1.yaml               | arg: [x]  | no key arg. Did you mean args?
        data/secret/none/test_group.yaml | args: []  | data/secret/none: the group has no test case
        problem.yaml | {problem_format_version: 2025-09, limits: {time_multiplier: 3}} | belongs to another version
        """)
    void whatTheNewerFormatForbidsIsAFault(String file, String text, String fault) throws IOException {
        assertThat(faults(sound(NEWER).with(file, text).audit()))
                .singleElement()
                .asString()
                .contains(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        submissions/wrong-answers/a.sh      | cat  | nothing is expected of a.sh. Did you mean wrong_answer?
        submissions/run_time_exception/a.sh | cat  | Did you mean run_time_error?
        submissions/submissions.yaml | accepted/b*: {permitted: [AC]}             | match nothing: accepted/b*
        submissions/submissions.yaml | accepted: {secrets: {permitted: [AC]}}    | match nothing: secrets under accepted
        submissions/submissions.yaml | accepted: {secret: {require: [WA]}}       | Did you mean required?
        data/secret/test_group.yaml  | output_validator_arg: [case_sensitive]     | Did you mean output_validator_args?
        data/secret/test_group.yaml  | input_validator_args: {digit: ['1']}       | no input validator. Did you mean digits?
        domjudge-problem.ini         | time_limit = 3                             | Did you mean timelimit?
        .timelimit                   | 3                                          | 3 s is not used, since problem.yaml has 1 s
        input_validators/digits.sh   | exit 42                                    | it accepts junk as an input
        """)
    void whatHasNoEffectIsAWarning(String file, String text, String warning) throws IOException {
        AuditReport report =
                sound(NEWER + "limits: {time_limit: 1}").with(file, text).audit();
        assertThat(warnings(report)).singleElement().asString().contains(warning);
        assertThat(report.passed()).isTrue();
    }

    @Test
    void filesThatAreNotUsedAreNamedInOneLine() throws IOException {
        Draft draft = sound(NEWER);
        Stream.of(
                        "answers/a.py",
                        "answers/b/c.py",
                        "submissions/accepted/a.cpp.template",
                        "data/hidden/1.in",
                        "data/secret/1 (copy).in",
                        "data/secret/test_groups.yaml",
                        "graders/g.sh",
                        "include/python/a.py",
                        "submissions/loose.sh")
                .forEach(file -> draft.with(file, ""));
        assertThat(warnings(draft.audit()))
                .containsExactly(
                        "tests: not run or exported, since the format forbids their names: data/secret/1 (copy).in",
                        "files: not read or run: answers/, data/hidden/,"
                                + " data/secret/test_groups.yaml, graders/, include/, submissions/accepted/a.cpp.template, submissions/loose.sh");
    }

    @Test
    void dataThatIsNotUnixTextIsNamed() throws IOException {
        Draft draft = sound(NEWER).with("data/sample/1.ans", "1\r\n").with("data/secret/1.in", "2");
        assertThat(warnings(draft.audit()))
                .containsExactly(
                        "data: a CR, as in CRLF line ends: data/sample/1.ans",
                        "data: no newline at the end: data/secret/1.in");
    }

    @Test
    void equalInputsAreNamedUnlessTheyAreLinks() throws IOException {
        Path folder = sound(NEWER)
                .cases("secret/2 2 2")
                .with("data/secret/3.ans", "1\n")
                .folder();
        Files.createSymbolicLink(folder.resolve("data/secret/3.in"), Path.of("../sample/1.in"));
        assertThat(warnings(Draft.audit(folder)))
                .containsExactly("data: equal inputs that are not links: secret/1 = secret/2");
    }

    @Test
    void outputsThatAnInteractorCannotBeAskedAboutAreNamed() throws IOException {
        Draft draft = sound(NEWER + "type: interactive")
                .with("output_validator/jury.sh", "exit 42")
                .with("submissions/accepted/right.sh", "")
                .cases("invalid_output/a 1 1")
                .with("data/invalid_output/a.out", "2\n");
        assertThat(warnings(draft.audit())).singleElement().asString().contains("not tried", "invalid_output/a.out");
    }

    @Test
    void anAliasInYamlIsRead() throws IOException {
        Draft draft = sound(NEWER + "limits: {memory: &size 64, output: *size}")
                .with("submissions/other/a.sh", "echo 0")
                .with("submissions/other/b.sh", "cat")
                .with("submissions/other/c.sh", "cat")
                .with("submissions/submissions.yaml", """
                other/a.sh: &same
                  required: [WA]
                other/b.sh: *same
                other/c.sh:
                  <<: *same
                  authors: Ann
                """);
        assertThat(faults(draft.audit()))
                .containsExactly("submissions/other/b.sh: no case is WA", "submissions/other/c.sh: no case is WA");
        assertThat(draft.problem().rules().limits().outputBytes()).isEqualTo(64 << 20);
        assertThat(faults(draft.with("submissions/submissions.yaml", "other: *none")
                        .audit()))
                .singleElement()
                .asString()
                .contains("submissions.yaml", "none");
    }

    private Draft sound(String settings) {
        return new Draft(root)
                .with("problem.yaml", settings)
                .with(
                        settings.startsWith(NEWER) ? "statement/problem.en.tex" : "problem_statement/problem.tex",
                        "\\problemname{Echo}")
                .cases("sample/1 1 1", "secret/1 2 2")
                .with("input_validators/digits.sh", "grep -qx '[0-9]' && exit 42; exit 43")
                .with("submissions/accepted/right.sh", "cat");
    }
}
