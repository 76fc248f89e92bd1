package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorsTest {
    @TempDir
    Path root;

    private Draft scripted(String script) {
        return new Draft(root)
                .with(
                        "problem.yaml",
                        "{problem_format_version: 2023-07-draft, constants: {MAX: 099}, limits: {time_limit: 5}}")
                .with("generators/generators.yaml", script)
                .with("generators/echo.sh", "echo \"$@\"")
                .with("input_validators/any.sh", "grep -q no && exit 43; exit 42")
                .with("submissions/accepted/cat.sh", "cat");
    }

    private List<String> names(Draft draft) throws IOException {
        try (Problem problem = draft.problem()) {
            return problem.tests().cases().stream().map(TestCase::name).toList();
        }
    }

    @Test
    void casesAreNumberedAcrossListsAndGroupsWithinEach() throws IOException {
        Draft draft = scripted("""
                data:
                  secret:
                    data:
                      - small:
                          data:
                            - a: {in: '1'}
                            - '': {in: '2', count: 2}
                      - large:
                          include: [small, first]
                          data:
                            - b: {in: '3', count: -1..=5}
                      - named:
                          data:
                            z: {in: '4', count: [10, 2]}
                  sample:
                    data:
                      - first: {in: '0'}
                """);

        assertThat(names(draft))
                .containsExactly(
                        "sample/01-first",
                        "secret/1-small/02-a",
                        "secret/1-small/03-1",
                        "secret/1-small/04-2",
                        "secret/2-large/01-first",
                        "secret/2-large/02-a",
                        "secret/2-large/03-1",
                        "secret/2-large/04-2",
                        "secret/2-large/05-b--1",
                        "secret/2-large/06-b-00",
                        "secret/2-large/07-b-01",
                        "secret/2-large/08-b-02",
                        "secret/2-large/09-b-03",
                        "secret/2-large/10-b-04",
                        "secret/2-large/11-b-05",
                        "secret/3-named/z-10",
                        "secret/3-named/z-2");
    }

    @Test
    void oneIncludeNeedsNoListAndAKeyMayOverrideAMergedOne() throws IOException {
        Draft draft = scripted("""
                data:
                  sample:
                    data: {a: &first {in: '1', ans: '2'}}
                  secret:
                    include: sample
                    data: {b: {in: '3', <<: *first}, c: {<<: *first, ans: '4'}}
                """);

        assertThat(draft.pairs()).containsExactly("1 > 2", "1 > 2", "3 > 2", "1 > 4");
    }

    @Test
    void pythonsCacheIsNoProgram() throws IOException {
        AuditReport report = scripted("")
                .cases("secret/1 1 1")
                .with("submissions/accepted/__pycache__/a.cpython-311.pyc", "")
                .with("input_validators/__pycache__/a.cpython-311.pyc", "")
                .audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(Draft.told(report)).doesNotContain("pycache");
    }

    /** The seeds are those that BAPCtools gives. */
    @Test
    void aGeneratorGetsTheArgumentsAndSeedsOfBapcTools() throws IOException {
        Draft draft = scripted("""
                random_salt: abc
                data:
                  secret:
                    data:
                      a: echo.sh {seed}
                      b: {generate: 'echo.sh {count} {seed:7}', count: 2}
                      c: {generate: 'echo.sh {seed}', random_salt: other}
                      d: echo.sh {name} 'x  y' {{MAX}}
                      e: {generate: 'third.sh {seed}', retries: 3}
                """).with("generators/third.sh", "[ $1 = 1951629864 ] && echo $1");

        assertThat(draft.pairs())
                .map(pair -> pair.split(" > ")[0])
                .containsExactly(
                        "503905293", "1 1840339073", "2 1882871073", "2038311718", "testcase x  y 99", "1951629864");
    }

    @Test
    void textsGoBeforeCopiesAndThoseBeforeWhatAGeneratorWritesButACommittedFileStays() throws IOException {
        Draft draft = scripted("""
                solution: /generators/double.sh
                generators:
                  pair: [start.py, library.py]
                data:
                  secret:
                    data:
                      a: both.sh {name}
                      b: {generate: 'both.sh {name}', copy: manual/answer}
                      c: {copy: manual/whole, ans: text}
                      d: {in: script, ans: script}
                      e: pair
                """)
                .with("generators/both.sh", "echo own > $1.in; echo written > $1.ans; echo ignored")
                .with("generators/double.sh", "read x; echo $x$x")
                .with("generators/start.py", "import library")
                .with("generators/library.py", "print(7)")
                .with("generators/manual/answer.ans", "copied\n")
                .with("generators/manual/whole.in", "whole\n")
                .with("generators/manual/whole.ans", "copied\n")
                .cases("secret/d committed too");

        assertThat(draft.pairs())
                .containsExactly("own > written", "own > copied", "whole > text", "committed > too", "7 > 77");
    }

    @Test
    void whatIsMadeIsCheckedAndThePackageStaysAsItIs() throws IOException {
        Path folder = scripted("""
                data:
                  invalid_input:
                    data: {a: {in: 'no'}, b: {in: fine}}
                  secret:
                    test_group.yaml: {output_validator_args: [case_sensitive]}
                    data: {a: echo.sh word, b: broken.sh, c: {copy: lost}, d: {in: x, mach: x}}
                """)
                .with("generators/broken.sh", "echo why: permission denied >&2; exit 3")
                .with("submissions/wrong_answer/upper.sh", "tr a-z A-Z")
                .folder();

        AuditReport report = Draft.audit(folder);

        assertThat(Draft.faults(report))
                .containsExactlyInAnyOrder(
                        "invalid_input/b: every input validator accepts it",
                        "secret/b: the input cannot be made, since generators/broken.sh ended with exit code 3: why: permission denied",
                        "secret/c: the input cannot be made, since the package lacks generators/lost.in");
        assertThat(Draft.warnings(report)).contains("generators/generators.yaml: keys that are not read: mach");
        assertThat(Draft.row(report, "upper.sh").verdict()).contains(Verdict.WA);
        assertThat(report.madeAnswers()).isEqualTo(Map.of("submissions/accepted/cat.sh", 2));
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aGeneratorRunsAgainOnlyAfterAnEditOfTheGenerators() throws IOException {
        Draft draft = scripted("data: {secret: {data: {a: clock.sh}}}")
                .with("generators/clock.sh", "date +%s%N # " + root.getFileName());
        List<String> first = draft.pairs();

        assertThat(draft.with("submissions/accepted/cat.sh", "cat # edited").pairs())
                .isEqualTo(first);
        assertThat(draft.with("submissions/accepted/cat.sh", "echo other")
                        .pairs()
                        .get(0))
                .endsWith("> other");
        assertThat(draft.with("generators/clock.sh", "echo new").pairs()).containsExactly("new > other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: {in: x, count: 0}}       | a count must be like 3
            {a: {in: x, count: 1..=5000}}| for up to 1000 cases
            {../a: {in: x}}              | cannot be named "../a"
            {a: {include: [b]}}          | it includes b, which must be the key of one earlier case or group
            {a: {in: x}, a: {in: y}}     | line 1: the key "a" is there twice
            {a: {in: x, count: 1}, a-1: {in: y}} | two cases are named secret/a-1
            {a: {in: x}, b: {include: a, data: {a: {in: y}}}} | two cases are named secret/b/a
            {a: lost.py}                 | since generators/lost.py cannot be run: it is not in the package
            """)
    void aFaultOfTheScriptIsNamed(String cases, String message) throws IOException {
        assertThat(Draft.faults(
                        scripted("data: {secret: {data: " + cases + "}}").audit()))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void anAcceptedSolutionMakesTheAnswersThatAreMissing() throws IOException {
        AuditReport report = scripted("")
                .cases("secret/1 1 1")
                .with("data/secret/2.in", "2\n")
                .with("submissions/wrong_answer/one.sh", "echo 1")
                .audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(report.madeAnswers()).isEqualTo(Map.of("submissions/accepted/cat.sh", 1));
    }

    @Test
    void answerValidatorsSeeEachAnswerWithItsInputAndMustRejectTheInvalidOnes() throws IOException {
        AuditReport report = scripted("data: {secret: {test_group.yaml: {answer_validator_args: ['5']}}}")
                .cases("secret/1 1 1", "secret/2 7 7", "invalid_answer/other 1 2", "invalid_answer/fine 1 1")
                .with(
                        "answer_validators/same.sh",
                        "read x; [ $x = $(cat $1) ] && [ $x -le ${2:-9} ] && exit 42; exit 43")
                .with("answer_validators/number.ctd", "INT(0, 9) NEWLINE")
                .audit();

        assertThat(Draft.faults(report))
                .containsExactly(
                        "secret/2: the answer is invalid, says answer_validators/same.sh",
                        "invalid_answer/fine: every answer validator accepts it");
    }

    @Test
    void aScriptThatCannotBeReadOnlyMakesTheCheckOfCommittedTestsPartial() throws IOException {
        AuditReport report = scripted("data: [").cases("secret/1 1 1").audit();

        assertThat(report.findings())
                .filteredOn(finding -> finding.kind() != Finding.Kind.WARNING)
                .singleElement()
                .returns(Finding.Kind.SKIPPED, Finding::kind);
        assertThat(Draft.row(report, "cat.sh").verdict()).contains(Verdict.AC);
    }

    @Test
    void aTextStaysAsItIsWrittenAndAnAnswerIsTakenForItsOwnInputAlone() throws IOException {
        Draft draft = scripted(
                        "data: {secret: {data: {a: {in: 0101, ans: YES}, b: {in: 1.50, ans: 0.00001}, c: {in: new, ans: own}}}}")
                .with("data/secret/b.in", "1.50\n")
                .with("data/secret/c.in", "old\n");

        assertThat(draft.pairs()).containsExactly("0101 > YES", "1.50 > 0.00001", "old > none");
    }

    @Test
    void generatorsWithTheSameCodeEachSeeTheirOwnName() throws IOException {
        String code = "import pathlib, sys; print(pathlib.Path(sys.argv[0]).parent.name)";
        Draft draft = scripted("data: {secret: {data: {a: one, b: two}}}")
                .with("generators/one/main.py", code)
                .with("generators/two/main.py", code);

        assertThat(draft.pairs()).containsExactly("one > one", "two > two");
    }
}
