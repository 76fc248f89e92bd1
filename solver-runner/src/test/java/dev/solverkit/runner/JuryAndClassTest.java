package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.cli.Csv;
import dev.solverkit.testing.Result;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JuryAndClassTest extends InProcess {
    private void problem(String name) throws IOException {
        write(name + "/problem.yaml", "limits: {time_limit: 5}");
        write(name + "/data/secret/1.in", "1\n");
        write(name + "/data/secret/1.ans", "1\n");
        write(name + "/submissions/accepted/cat.sh", "cat # " + folder.getFileName() + name);
    }

    @Test
    void aContestEndsWithALineForEachPackageAndASecondRunSaysWhatItReused() throws Exception {
        problem("contest/problems/a");
        problem("contest/problems/b");
        write("contest/problems/b/submissions/accepted/zero.sh", "echo '<b>0' # " + folder.getFileName());
        Files.createSymbolicLink(
                folder.resolve("contest/problems/a/submissions/accepted/shared.sh"),
                write("contest/shared.sh", "cat # " + folder.getFileName()));

        Result first = solver("verify contest --html report.html").assertExit(1);

        assertThat(first.out())
                .endsWith(
                        "\ncontest/problems/a  passed: all is as expected, but it is not ready to export (3 warnings)\ncontest/problems/b  failed: 1 not as expected\n")
                .contains("the package does not stand alone")
                .doesNotContain("earlier runs");
        assertThat(read("report.html"))
                .contains("accepted/zero.sh", "&lt;b&gt;0", "#problem-2")
                .doesNotContain("<b>", folder + "/contest");
        assertThat(solver("verify contest --html report.html").out())
                .contains("2 of 2 results came from earlier runs. verify --fresh runs them all");
        assertThat(solver("verify contest --json").json().path("reused").asInt())
                .isEqualTo(4);
        assertThat(solver("verify contest --json --fresh").json().path("reused").asInt())
                .isZero();
    }

    @Test
    void theLineOnMissingAnswersHasTheCommandThatKeepsThem() throws Exception {
        write("a/problem.yaml", "");
        write("a/data/secret/1.in", "21\n");
        write("a/submissions/accepted/twice.py", "print(2 * int(input()))");

        String line = solver("verify a")
                .assertExit(0)
                .linesWith("has made 1 missing answer")
                .get(0);

        assertThat(folder.resolve("a/data/secret/1.ans")).doesNotExist();
        follow(line.substring(line.indexOf("solver "))).assertExit(0);
        assertThat(read("a/data/secret/1.ans")).isEqualTo("42\n");
    }

    @Test
    void aClassGetsARowForEachProgramAndTotals() throws Exception {
        pair("A/1", "1", "1");
        pair("A/2", "2", "2");
        write("class/right.py", "print(input())");
        write("class/wrong.py", "print(1)");
        write("class/broken.py", "print(");
        write("class/essay.txt", "");

        Result result = solver("test class/essay.txt class/*.py --tests A --csv marks.csv --html marks.html");

        assertThat(result.out()
                        .replaceAll("\\d+ (ms|MB)", "")
                        .replaceAll(" +", " ")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("4 programs: 2 cases; limits 2 s"),
                        line -> assertThat(line).isEqualTo("program verdict passed time memory"),
                        line -> assertThat(line).startsWith("class/essay.txt JE 0/2 "),
                        line -> assertThat(line).startsWith("class/broken.py CE 0/2 "),
                        line -> assertThat(line).startsWith("class/right.py AC 2/2"),
                        line -> assertThat(line).isEqualTo("class/wrong.py WA 1/2 on 2"),
                        line -> assertThat(line)
                                .startsWith("failed: 4 programs")
                                .contains("1 AC", "1 WA", "1 CE", "1 JE"));
        assertThat(read("marks.csv"))
                .hasLineCount(5)
                .startsWith("program,verdict,score,passed,cases,")
                .containsPattern("wrong.py,WA,,1,2,\\d+,\\d*,on 2\n");
        assertThat(read("marks.html")).contains("wrong.py", "failed: 4 programs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--csv", "--html"})
    void aReportReplacesOnlyAnEarlierOne(String option) throws Exception {
        pair("A/1", "1", "1");
        write("own.txt", "program,verdict\n");

        solver("test --program cat --tests A " + option + " own.txt").assertRefused("own.txt exists");
        solver("test --program cat --tests A " + option + " report.txt").assertExit(0);
        solver("test --program true --tests A " + option + " report.txt").assertExit(1);

        assertThat(read("own.txt")).isEqualTo("program,verdict\n");
        assertThat(read("report.txt")).contains("WA");
    }

    @Test
    void aCellThatLooksLikeAFormulaStaysText() throws IOException {
        StringWriter out = new StringWriter();

        Csv.write(List.of(List.of("=1+1.py", "@a", " +b", "-2+3", "-2", "a,\"b\"")), out);

        assertThat(out).hasToString("'=1+1.py,'@a,' +b,'-2+3,-2,\"a,\"\"b\"\"\"\n");
    }

    @Test
    void noStudentGainsOrLosesByTheFileOfAnother() throws Exception {
        pair("A/1", "21", "42");
        write("class/random.py", "print(int(input()) + 1)");
        write("class/uses.py", "import random, shared\nprint(shared.twice(int(input())))");
        write("class/shared.py", "twice = lambda x: 2 * x");
        write("class/lazy.py", "import uses");

        assertThat(solver("test class/random.py class/uses.py class/lazy.py --tests A --json")
                        .json()
                        .findValuesAsText("verdict"))
                .containsExactly("WA", "AC", "RTE");
        solver("test class/uses.py --tests A").assertExit(0);
    }

    @Test
    void aWordThatIsAlsoAnotherProgramsNameChangesNothing() throws Exception {
        pair("A/1", "21", "42");
        write("class/mylib/ops.py", "twice = lambda x: 2 * x");
        write("class/a.py", "import mylib.ops\nb = int(input())\nprint(mylib.ops.twice(b))");
        write("class/b.py", "print(42)");
        write(
                "class/Scanner.java",
                "class Scanner { public static void main(String[] a) { System.out.println(42); } }");
        write(
                "class/C.java",
                "import java.util.*; class C { public static void main(String[] a) { System.out.println(2 * new Scanner(System.in).nextInt()); } }");

        solver("test class/a.py class/b.py class/Scanner.java class/C.java --tests A")
                .assertExit(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void solutionsWithinOneToleranceAgreeAndNoSavedTestFailsEither(boolean isInChecker) throws Exception {
        write(
                "p/problem.yaml",
                "limits: {time_limit: 5}\n"
                        + (isInChecker ? "validation: custom" : "validator_flags: float_absolute_tolerance 0.001"));
        if (isInChecker) {
            write(
                    "p/output_validators/near.sh",
                    "read got; read want < $2; awk \"BEGIN { d = $got - $want; exit d * d <= 0.000001 ? 42 : 43 }\"");
        }
        write("p/input_validators/n.ctd", "INT(1, 30) NEWLINE");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/above.py", "print(int(input()) + 0.0007)");
        write("p/submissions/accepted/below.py", "print(int(input()) - 0.0007)");

        assertThat(solver("stress p --count 3").assertExit(0).out()).contains("on 3 inputs the outputs differ by more");
        assertThat(solver("harden p --count 3 --duration 2s --save p/data/secret --json")
                        .json()
                        .findValuesAsText("kind"))
                .isNotEmpty()
                .doesNotContain("DISAGREEMENT", "disagreement");
        solver("verify p").assertExit(0);
    }

    @ParameterizedTest
    @CsvSource({"a, b", "b, a"})
    void aCheckerThatOnlyRejectsWorseOutputsStillFindsOneThatIsOffByOne(String right, String worse) throws Exception {
        write("p/problem.yaml", "{limits: {time_limit: 5}, validation: custom}");
        write(
                "p/output_validators/max.sh",
                "read got; read want < $2; [ ${got%.*} -ge ${want%.*} ] && exit 42; exit 43");
        write("p/input_validators/n.ctd", "INT(1, 3) NEWLINE");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/" + right + ".sh", "cat");
        write("p/submissions/accepted/" + worse + ".sh", "read n; echo $((n - (n == 3)))");

        assertThat(solver("stress p --count 3").assertExit(1).out()).contains("WA submissions/accepted/" + worse);
    }

    @Test
    void aGeneratorScriptThatCannotBeReadDoesNotPass() throws Exception {
        problem("p");
        write("p/generators/generators.yaml", "data: {secret: {data: {b: {in: '8'}, b: {in: '9'}}}}");

        assertThat(solver("test --program cat --tests p").assertExit(3).out())
                .contains("JE generators/generators.yaml", "1 AC");
    }

    @Test
    void hardenNamesTheInputsOnWhichTheCheckerFails() throws Exception {
        write("p/problem.yaml", "{limits: {time_limit: 5}, validation: custom}");
        write("p/output_validators/check.sh", "grep -q 2 $1 && exit 1; exit 42");
        write("p/input_validators/n.ctd", "INT(1, 3) NEWLINE");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/a.py", "print(input())");

        assertThat(solver("harden p --count 3 --duration 1s --json").toString())
                .contains("the first because the output validator failed");
    }

    @Test
    void aFolderOfAContestThatLacksItsDescriptorIsNamed() throws Exception {
        problem("contest/a");
        problem("contest/b");
        Files.delete(folder.resolve("contest/b/problem.yaml"));

        assertThat(solver("verify contest"))
                .returns(2, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("contest/b: this is not a package");
    }
}
