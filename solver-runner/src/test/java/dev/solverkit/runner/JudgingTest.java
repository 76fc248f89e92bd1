package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class JudgingTest extends InProcess {
    @Test
    void aGridHasAColumnForEachProgram() throws Exception {
        pair("tests/1", "1", "1");
        pair("tests/2", "2", "3");

        assertThat(solver("test --program false --program cat --tests tests")
                        .out()
                        .lines())
                .map(line -> line.replaceAll(" \\d+ ms(, \\d+ [KM]B)?", "").replaceAll(" +", " "))
                .endsWith("case false cat", "1 RTE AC", "2 RTE WA", " failed failed");
    }

    @Test
    void withNoArgumentsEverySolversExamplesRun() throws Exception {
        assertThat(solver("test"))
                .returns(0, Result::exit)
                .returns("", Result::err)
                .extracting(Result::out)
                .asString()
                .hasLineCount(16)
                .contains("powers/sieve: 3 cases; limits 2 s, 256 MB; checked by tokens, with case");
    }

    @Test
    void everyOutputGivesTheSameVerdicts() throws Exception {
        pair("cases/1", "\uFEFFa\r", "a");
        pair("cases/2<&\u001B", "a\nb\u00A0\u001B", "a\nb");

        Result result = solver("test --program cat --tests cases --junit-xml reports/r.xml --log-file ./log");

        assertThat(result.exit()).isOne();
        assertThat(result.out())
                .contains("WA 2<&\\u001B", "line 2: expected \"b\", but found \"b\\u00A0\\u001B\"", "1 AC, 1 WA")
                .doesNotContain("\u001B");
        Element xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("reports/r.xml").toFile())
                .getDocumentElement();
        assertThat(xml.getAttribute("tests") + xml.getAttribute("failures")).isEqualTo("21");
        assertThat(read("log")).containsSubsequence("\"verdict\":\"AC\"", "\"verdict\":\"WA\"");
        assertThat(solver("test --program cat --tests cases --junit-xml reports/r.xml --json")
                        .verdicts()
                        .values())
                .containsExactly("AC", "WA");
        solver("test --program cat --tests cases --junit-xml cases/1.in").assertRefused("exists");
    }

    @Test
    void expectAndFailFastDecideWhatPassesAndWhatRuns() throws Exception {
        pair("cases/1", "a", "a");
        pair("cases/2", "a", "A");
        pair("cases/3", "1.0", "1");

        String test = "test --program cat --tests cases ";

        solver(test + "--expect WA").assertExit(0);
        solver(test + "--expect TLE").assertExit(1);
        solver(test + "--ignore-case --float-tolerance 1e-9").assertExit(0);
        solver(test + "--ignore-case --float-tolerance 0 --expect wa").assertExit(1);
        assertThat(solver("test --program cat --tests cases --fail-fast --jobs 3 --json")
                        .verdicts()
                        .values())
                .containsExactly("AC", "WA");
    }

    @Test
    void whatCannotBeJudgedIsNeverAPass() throws Exception {
        write("cases/1.in", "1");
        write("cases/2.in", "2");
        Files.writeString(folder.resolve("cases/2.out"), "2", UTF_16);
        Jar.solver("bare", "", "").writeTo(folder.resolve("p/bare.jar"));
        Jar.solver("absent/mine", "", "").writeTo(folder.resolve("p/orphan.jar"));

        Result result = solver("test --program cat --tests cases");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("has no answer", "UTF-16", "failed: 1 JE, 1 UNCHECKED");
        solver("test bare --plugins p").assertRefused("no examples");
        solver("test absent/mine --plugins p --tests cases").assertRefused("not loaded");
        assertThat(solver("test powers --program ./absent"))
                .returns(2, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("cannot start ./absent");
    }

    @Test
    void aLimitComesFromTheFlagThenThePackageThenTheSolver() throws Exception {
        Jar.of(
                        "@SolverInfo(id = \"s\", timeLimitMillis = 7000, memoryLimitMegabytes = 70) public class S implements Solver { public void solve(Input in, PrintWriter out) { out.print(\"YES\"); } }")
                .writeTo(folder.resolve("s.jar"));
        write("pkg/problem.yaml", "limits: {memory: 80}");
        write("pkg/data/secret/1.in", "");
        write("pkg/data/secret/1.ans", "yes");

        assertThat(solver("test s --plugins s.jar --tests pkg").out())
                .contains("limits 7 s, 80 MB", "ignoring case", "passed");
        assertThat(solver("test s --plugins s.jar --tests pkg --memory-limit 90m")
                        .out())
                .contains("limits 7 s, 90 MB");
    }

    @Test
    void aCheckerThatFailsIsNeverTheSolversFault() throws Exception {
        write(
                "checker.py",
                "import sys\nassert open(sys.argv[3]).read() == 'answer\\n'\nsys.exit(int(open(sys.argv[2]).read()))");
        for (String output : List.of("0", "1", "2", "3", "crash")) {
            pair("cases/" + output, output, "answer");
        }

        Result result = solver("test --program cat --tests cases --checker 'python3 checker.py' --json");

        assertThat(result.verdicts().values()).containsExactly("AC", "WA", "WA", "JE", "JE");
        assertThat(result.exit()).isEqualTo(3);
    }

    @Test
    void aCustomValidatorIsAskedForAndThenGetsThePackagesFlags() throws Exception {
        write("pkg/problem.yaml", "validation: custom\nvalidator_flags: flag");
        write(
                "validator.sh",
                "test -f \"$1\" || exit 1; read code; echo \"got $4\" > ${3}judgemessage.txt; exit $code");
        for (String code : List.of("0", "42", "43")) {
            write("pkg/data/secret/" + code + ".in", code + "\n");
            write("pkg/data/secret/" + code + ".ans", "");
        }

        solver("test --program cat --tests pkg").assertRefused("--validator");
        Result result = solver("test --program cat --tests pkg --validator 'sh validator.sh' --json");

        assertThat(result.verdicts().values()).containsExactly("JE", "AC", "WA");
        assertThat(result.out()).contains("got flag");
    }

    @Test
    void anInputValidatorIsNotTakenForAnOutputValidator() throws Exception {
        write("legal.sh", "read n && test $n -le 9 && exit 42; exit 43");
        write("even.sh", "read n && test $((n % 2)) = 0 && exit 42; exit 43");
        pair("tests/1", "3", "6");

        Result mistaken = solver("test --program cat --tests tests --validator 'sh legal.sh'");
        assertThat(mistaken.exit()).isEqualTo(2);
        assertThat(mistaken.err()).hasLineCount(1).contains("looks like an input validator");
        solver("test --program 'echo 8' --tests tests --validator 'sh even.sh'").assertExit(0);
    }

    @Test
    void aProblemsOwnCheckerJudgesItsVariantsAndPrograms() throws Exception {
        Jar.of("""
                @SolverInfo(id = "even") public class Even implements Solver, Checker {
                    public void solve(Input in, PrintWriter out) {}
                    public void check(Input input, Input output, Input answer) {
                        answer.nextInt();
                        if (output.nextInt() % 2 != 0) output.reject("it is odd");
                    }
                }
                """).writeTo(folder.resolve("p/even.jar"));
        Jar.solver("even/echo", "out.println(in.nextLine());", "").writeTo(folder.resolve("p/echo.jar"));
        pair("cases/1", "4", "2");
        pair("cases/2", "3", "2");
        pair("cases/3", "4 more", "2");
        pair("cases/4", "4", "no number");

        for (String subject : List.of("even/echo", "even --program cat")) {
            assertThat(solver("test " + subject + " --plugins p --tests cases --json")
                            .verdicts()
                            .values())
                    .containsExactly("AC", "WA", "WA", "JE");
        }
    }

    @Test
    void aProgramThatCannotRunCostsOnlyItsOwnCases() throws Exception {
        write("notes.txt", "");
        pair("tests/1", "1", "1");

        Result result = solver("test --program notes.txt --program cat --tests tests --json");

        assertThat(result.json().findValuesAsText("verdict")).containsExactly("JE", "AC");
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void aSolverThatCannotBeTestedStopsNoOther() throws Exception {
        Jar.solver("bare", "", "").writeTo(folder.resolve("bare.jar"));

        Result result = solver("test --plugins bare.jar");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("bare", "no examples").hasLineCount(1);
        assertThat(result.linesWith("passed")).hasSize(8);
    }

    @Test
    void programsAreComparedOnTheTestsBesideThemAndMayUseFiles() throws Exception {
        write("a.py", "open('result', 'w').write(open('task').read())");
        write("b.py", "open('result', 'w').write('0')");
        pair("tests/1", "1", "1");

        Result result =
                solver("test a.py --program b.py --files task,result --json").assertExit(1);

        assertThat(result.json().findValuesAsText("verdict")).containsExactly("AC", "WA");
    }
}
