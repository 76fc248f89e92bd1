package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.FileIo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private static final String POLYGON = """
            <problem><judging input-file="" output-file=""><testset name="tests">
              <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>2</test-count>
              <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
            </testset></judging><assets><checker name="std::rcmp6.cpp"/></assets></problem>
            """;

    @TempDir
    Path root;

    @Test
    void aKattisPackageKeepsItsOwnOrderAndItsBytes() throws IOException {
        Draft data = new Draft(
                        root,
                        "data/secret/2.in",
                        "data/secret/2.ans",
                        "data/secret/10.in",
                        "data/secret/10.out",
                        "data/sample/1.ans",
                        "data/invalid_input/1.in",
                        "attachments/1.in")
                .with("data/sample/1.in", "a\r\nb")
                .with("problem.yaml", "");

        assertThat(data.pairs())
                .containsExactly(
                        "a\r\nb > data/sample/1.ans",
                        "data/secret/10.in > none",
                        "data/secret/2.in > data/secret/2.ans");
    }

    @Test
    void legacyFlagsOfTheProblemAndOfTheNearestGroupAddUp() throws IOException {
        Draft data = new Draft(root, "data/sample/1.in", "data/secret/g/h/1.in")
                .with(
                        "problem.yaml",
                        "\uFEFFvalidator_flags: float_absolute_tolerance 1e-3\r\nlimits:\r\n  memory: 64\r\n  output: 1\r\n")
                .with(".timelimit", "1.5\r\n")
                .with("data/secret/g/testdata.yaml", "output_validator_flags: case_sensitive");

        assertThat(rules(data.problem()))
                .containsExactly(
                        "tokens, ignoring case, numbers within 0.001 absolute",
                        "tokens, with case, numbers within 0.001 absolute");
        assertThat(data.problem().rules().limits()).isEqualTo(new Limits(1500, 64 << 20, 1 << 20));
        assertThat(rules(Draft.problemAt(data.folder().resolve("data/secret"))))
                .containsExactly("tokens, with case, numbers within 0.001 absolute");
    }

    @Test
    void newerArgumentsComeFromTheCaseOrItsGroup() throws IOException {
        Problem problem = new Draft(root, "data/secret/g/1.in", "data/secret/g/2.in")
                .with(
                        "problem.yaml",
                        "problem_format_version: 2025-09\nlimits: {time_limit: 0.5}\nconstants: {eps: 1e-4}")
                .with("data/secret/test_group.yaml", "output_validator_args: [float_relative_tolerance, '{{eps}}']")
                .with("data/secret/g/2.yaml", "output_validator_args: [space_change_sensitive]")
                .problem();

        assertThat(rules(problem))
                .containsExactly(
                        "tokens, ignoring case, numbers within 0.0001 relative",
                        "tokens and all white space, ignoring case");
        assertThat(problem.rules().limits().timeMillis()).isEqualTo(500);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: submit-answer            | submit-answer judging
            validator_flags: any_order     | no such flag
            validator_flags: float_tolerance x | must be followed by a number
            problem_format_version: 2031-01 | format version
            limits: {memory: lots}         | must be a positive number
            limits: [                      | problem.yaml, line 1
            """)
    void aKattisPackageThatWeCannotFollowIsRefused(String yaml, String cause) {
        assertThatThrownBy(new Draft(root, "data/secret/1.in").with("problem.yaml", yaml)::problem)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCheckerThatThePackageLacksIsAskedFor() throws IOException {
        assertThat(new Draft(root, "data/secret/1.in")
                        .with("problem.yaml", "validation: custom")
                        .problem()
                        .rules()
                        .checking())
                .isInstanceOf(Checking.Custom.class)
                .asString()
                .contains("GIVE_OUTPUT_VALIDATOR");
        assertThat(polygon(POLYGON.replace("std::rcmp6", "std::uncmp"))
                        .problem()
                        .rules()
                        .checking())
                .asString()
                .contains("GIVE_CHECKER");
    }

    @Test
    void aPolygonPackageGivesItsLimitsAndItsStockChecker() throws IOException {
        Draft data = polygon(POLYGON);

        assertThat(data.pairs()).containsExactly("tests/01 > tests/01.a", "tests/02 > none");
        assertThat(data.problem().rules().limits()).isEqualTo(new Limits(1500, 64 << 20, 0));
        assertThat(polygon(POLYGON.replace("output-file=\"", "output-file=\"b"))
                        .problem()
                        .rules()
                        .io())
                .contains(new FileIo("stdin", "b"));
        assertThat(rules(data.problem()))
                .containsOnly("tokens, with case, numbers within 0.000001 absolute or 0.000001 relative");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input-file="" | input-file="../in.txt" | plain file names
            <judging  | <judging run-count="2" | several runs
            >2< | >3< | lacks tests/03
            %02d< | %s< | input-path-pattern
            <problem> | <!DOCTYPE p [<!ENTITY x SYSTEM "tests/01">]><problem>&x; | DOCTYPE
            """)
    void aPolygonPackageThatWeCannotFollowIsRefused(String from, String to, String cause) {
        assertThatThrownBy(polygon(POLYGON.replace(from, to))::problem)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void polygonsTestsLoseTheirCrAndOneThatItDoesNotListCannotPass() throws IOException {
        assertThat(polygon(POLYGON)
                        .with("tests/01", "a\r\nb\r\n")
                        .with("tests/03", "")
                        .pairs())
                .containsExactly("a\nb > tests/01.a", "tests/02 > none", "JE");
    }

    @Test
    void aCaseThatWasSavedIntoAPackageWithOutStillOpens() throws IOException {
        assertThat(new Draft(root, "data/secret/stress-1.in", "data/secret/stress-1.out")
                        .with("problem.yaml", "")
                        .pairs())
                .containsExactly("data/secret/stress-1.in > data/secret/stress-1.out");
    }

    @Test
    void kattisIgnoresIllegalNamesButNotWhatLooksLikeACase() throws IOException {
        Draft data = new Draft(
                        root,
                        "data/secret/-old.in",
                        "data/secret/1 (copy).in",
                        "data/secret/1.in",
                        "data/secret/1.ans",
                        "data/secret/2.ans",
                        "data/secret/3.in.txt",
                        "data/stray.in")
                .with("problem.yaml", "");

        assertThat(data.pairs()).containsExactly("data/secret/1.in > data/secret/1.ans", "JE", "JE", "JE");
        assertThat(data.pairs(data.folder().resolve("data/secret/1.in"))).hasSize(1);
        assertThat(Formats.installed().answerEnding(data.folder().resolve("data/secret/new"))
                        + Formats.installed().answerEnding(root))
                .isEqualTo(".ans.out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "output_validator_flags: {name: default, flags: 'float_absolute_tolerance {{eps}}'}",
                "output_validator_flags: {default: 'float_absolute_tolerance {{eps.value}}'}",
                "output_validator_args: [float_absolute_tolerance, '{{eps.plain}}']"
            })
    void flagsAndConstantsMayBeMaps(String settings) throws IOException {
        Draft data = new Draft(root, "data/secret/1.in")
                .with("problem.yaml", "problem_format_version: draft\nconstants: {eps: {value: 1e-2, plain: 0.01}}")
                .with("data/testdata.yaml", settings);

        assertThat(rules(data.problem())).containsExactly("tokens, ignoring case, numbers within 0.01 absolute");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        `; timelimit = 1`                    | 0    | false
        timelimit = '2.5' ; a comment        | 2500 | false
        timelimit=3;1                        | 3000 | false
        special_compare = "compare"          | 0    | false
        special_compare = boolfind_cmp       | 0    | true
        """)
    void aDomjudgeFileAloneMakesAPackage(String line, long millis, boolean custom) throws IOException {
        for (String input : List.of("data/secret/1.in", "1.in")) {
            Rules rules = new Draft(root, input)
                    .with("domjudge-problem.ini", "\uFEFF" + line + "\r\n")
                    .problem()
                    .rules();

            assertThat(rules.limits().timeMillis()).isEqualTo(millis);
            assertThat(rules.checking()).isInstanceOf(custom ? Checking.Custom.class : Checking.Comparing.class);
        }
    }

    private Draft polygon(String xml) {
        return new Draft(root, "tests/01", "tests/01.a", "tests/02", "files/tests/01").with("problem.xml", xml);
    }

    private static List<String> rules(Problem problem) {
        return problem.tests().cases().stream()
                .map(test -> test.rule().comparison().describe())
                .toList();
    }
}
