package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.layout.Description;
import dev.solverkit.core.layout.PackageFormat;
import dev.solverkit.core.layout.SimpleFormat;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.packages.audit.AuditReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The task is to repeat a number. */
class CmsTest {
    private static final String TASK = "name: echo\ntitle: Echo\ntime_limit: 2\nmemory_limit: 64\n";
    private static final String STREAMS = TASK + "infile: ''\noutfile: ''\n";

    @TempDir
    Path root;

    @Test
    void testsAreGeneratedAndCopiedAndSubtasksAreScored() throws IOException {
        AuditReport report = draft().audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(Draft.warnings(report)).isEmpty();
        assertThat(report.timeLimit().orElseThrow().millis()).isEqualTo(2000);
        assertThat(scores(report, "solution.sh")).containsExactly(100.0, 30.0, 70.0);
        assertThat(scores(report, "partial.sh")).containsExactly(30.0, 30.0, 0.0);
        assertThat(draft().pairs()).containsExactly("1 > 1", "2 > 2", "3 > 3", "4 > 4");
    }

    @Test
    void withoutSubtasksEachTestHasTheSamePointsAndTheFilesAreTheDefault() throws IOException {
        Draft draft = new Draft(root)
                .with("task.yaml", TASK + "n_input: 2\ntotal_value: 50")
                .with("sol/solution.sh", "cp input.txt output.txt")
                .with("sol/streams.sh", "cat")
                .with("sol/more/half.sh", "echo 0 > output.txt");
        for (String number : List.of("0", "1")) {
            draft.with("input/input" + number + ".txt", number)
                    .with("output/output" + number + ".txt", number + " \r\n\r\n");
        }
        AuditReport report = draft.audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(Stream.of("solution.sh", "streams.sh", "half.sh").flatMap(file -> scores(report, file).stream()))
                .containsExactly(50.0, 0.0, 25.0);
    }

    @Test
    void lineBreaksCount() throws IOException {
        Draft draft = draft().with("sol/solution.sh", "echo a b").with("sol/partial.sh", "echo a; echo b");

        assertThat(Draft.row(draft.audit(), "partial.sh").verdict()).contains(Verdict.WA);
    }

    @Test
    void aSubtaskEarnsItsLeastShareAndOnlyTheWholeShareIsAccepted() throws IOException {
        Draft draft = draft().with(
                        "check/checker.sh",
                        "case $(cat $3) in $(cat $2)) echo 1.0;; 0) echo 0.5; echo translate:partial >&2;; *) echo 0;; esac");
        AuditReport report = draft.audit();

        assertThat(scores(report, "partial.sh")).containsExactly(65.0, 30.0, 35.0);
        assertThat(Draft.row(report, "partial.sh").results().get(2))
                .returns(Verdict.WA, CaseResult::verdict)
                .returns("the output is partially correct", CaseResult::message);
    }

    @Test
    void statedGroupsMayShareCases() throws IOException {
        Draft draft = draft().with(
                        "task.yaml",
                        STREAMS
                                + "n_input: 4\nscore_type: GroupMin\nscore_type_parameters: [[10, '00[01]'], [20, '0']]");

        assertThat(scores(draft.audit(), "partial.sh")).containsExactly(10.0, 10.0, 0.0);
    }

    @Test
    void gradersAreBuiltWithTheSolutionsAndEvalIsDefined() throws IOException {
        Draft.needs("gcc");
        Draft draft = new Draft(root)
                .with("task.yaml", STREAMS + "n_input: 1")
                .with("input/input0.txt", "7")
                .with("output/output0.txt", "7")
                .with("sol/echo.h", "int echo(int);")
                .with(
                        "sol/grader.c",
                        "#include <stdio.h>\n#include \"echo.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", echo(n)); }")
                .with(
                        "sol/solution.c",
                        "#if defined EVAL && !defined ONLINE_JUDGE\nint echo(int n) { return n; }\n#endif")
                .with("sol/grader.py", "from echo import echo\nif __name__ == '__main__': print(echo(input()))")
                .with("sol/solution.py", "def echo(n): return n")
                .with(
                        "sol/grader.java",
                        "class grader { public static void main(String[] words) { System.out.println(echo.echo(7)); } }")
                .with(
                        "sol/solution.java",
                        "public class echo { static int echo(int n) { return n; } public static void main(String[] words) {} }")
                .with("sol/template.c", "does not compile");
        AuditReport report = draft.audit();

        assertThat(Draft.faults(report)).isEmpty();
        assertThat(report.submissions())
                .map(row -> row.verdict().orElseThrow())
                .containsExactly(Verdict.AC, Verdict.AC, Verdict.AC);
        Path namesake = Files.writeString(root.resolve("grader.py"), "def echo(n): return n");
        try (SolverKit kit = SolverKit.create()) {
            assertThatThrownBy(() -> kit.test(namesake, draft.folder())).hasMessageContaining("Rename your file");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        brute.py | def echo(n): return n
        brute.c  | int echo(int n) { return n; }
        brute.c  | int scanf(const char *, ...), printf(const char *, ...), n; int main() { scanf("%d", &n); printf("%d", n); }
        """)
    void aReferenceGetsTheGraderUnlessItHasItsOwnMain(String name, String source) throws IOException {
        Draft.needs("gcc");
        Path task = new Draft(root)
                .with("task.yaml", STREAMS + "n_input: 1")
                .with("input/input0.txt", "7")
                .with("output/output0.txt", "7")
                .with(
                        "sol/grader.c",
                        "#include <stdio.h>\nint echo(int); int main() { int n; scanf(\"%d\", &n); printf(\"%d\", echo(n)); }")
                .with("sol/grader.py", "from echo import echo\nif __name__ == '__main__': print(echo(input()))")
                .folder();
        Job job = Job.of(Files.writeString(root.resolve("sol.py"), "def echo(n): return 7"))
                .tests(task)
                .bounds("7 <= k <= 8")
                .reference(Files.writeString(root.resolve(name), source));

        try (SolverKit kit = SolverKit.create()) {
            Counterexample found = kit.stress(job).counterexample();

            assertThat(found.input().strip() + " " + found.expected().strip()).isEqualTo("8 8");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        task.yaml          | output_only: true           | has the type OutputOnly
        task.yaml          | output_only_testcases: '1'  | has the type BatchAndOutput
        check/manager.cpp  | x                           | has the type Communication
        task.yaml          | n_input: 5                  | n_input 5, but gen/GEN lists 4 tests
        task.yaml          | {n_input: 4, score_type: GroupMul, score_type_parameters: []} | the score type GroupMul
        gen/GEN            | #ST: 99;1                   | must have 100 points
        gen/GEN            | 1;#ST: 100;2                | a test before its first subtask
        gen/GEN            | #ST: 100;1;#ST: 0           | each subtask needs a test
        gen/GEN            | 1 #ST: 100                  | has both
        gen/GEN            | #COPY: absent               | 000: the task lacks absent
        gen/GEN            | #COPY: ../secret            | 000: the task lacks ../secret
        gen/generatore.sh  | exit 3                      | gen/generatore.sh ended with exit code 3
        gen/valida.sh      | test $2 = 1                 | 002: the input is invalid
        cor/correttore     | ELF                         | it has no source
        cor/correttore.sh  | echo right                  | must print a number from 0 to 1
        """)
    void eachFaultIsNamed(String file, String text, String fault) throws IOException {
        assertThat(Draft.faults(draft().with(file, text.replace(';', '\n')).audit()))
                .anyMatch(found -> found.contains(fault));
    }

    @Test
    void aFormatThatIsKnownButNotReadIsNamed() throws IOException {
        Draft tps = new Draft(root, "problem.json", "subtasks.json", "tests/1.in", "tests/1.out");

        assertThat(Draft.faults(Draft.audit(tps.zip())))
                .singleElement()
                .asString()
                .contains("a TPS problem");
        assertThatThrownBy(tps::problem).hasMessageContaining("a TPS problem").hasMessageContaining("its folder tests");
        try (Problem dmoj = new Draft(root, "init.yml", "1.in", "1.out").problem()) {
            assertThat(dmoj.rules().origins()).singleElement().asString().contains("a DMOJ problem");
        }
    }

    private static List<Double> scores(AuditReport report, String file) {
        return Draft.row(report, file).scores().stream()
                .map(Scoring.Score::points)
                .toList();
    }

    private Draft draft() {
        return new Draft(root)
                .with("task.yaml", "\uFEFF" + STREAMS + "token_mode: disabled")
                .with(
                        "gen/GEN",
                        "# N\r\n#ST: 30\r\n#COPY: testo/example.txt\r\n\r\n 2 # small\r\n# ST: 70\r\n3\r\ngen/four.txt")
                .with("gen/four.txt", "4\n")
                .with("testo/example.txt", "1\n")
                .with("gen/generatore.sh", "cat $1 2> /dev/null || echo $1")
                .with("gen/valida.sh", "test $(cat $1) -le $(($2 * 2))")
                .with("sol/solution.sh", "cat")
                .with("sol/partial.sh", "tr 3 0");
    }

    @Test
    void aByteOrderMarkIsNamedAndExamplesAreUnscored() throws IOException {
        Draft draft = draft().with("gen/GEN", "#ST: 0\n1\n#ST: 100\n2").with("output/output0.txt", "\uFEFF1\n");

        assertThat(Draft.warnings(draft.audit()))
                .anyMatch(warning -> warning.endsWith("CMS does not ignore: output/output0.txt"));
        try (Problem problem = draft.problem()) {
            assertThat(Stream.of("000", "001").map(problem.rules().scoring().orElseThrow()::isUnscored))
                    .containsExactly(true, false);
        }
    }

    /** A user's own format for the file name that CMS uses. */
    public static final class OwnTask extends SimpleFormat {
        public OwnTask() {
            super("task.yaml", "cases");
        }

        @Override
        protected void describe(Description task) {
            task.memoryLimitMegabytes(99);
        }
    }

    @Test
    void anExtensionForTheSameFileReplacesThisFormat() throws IOException {
        Path plugins = new Draft(root)
                .with("own/META-INF/services/" + PackageFormat.class.getName(), OwnTask.class.getName())
                .folder();
        Path task = draft().with("cases/1.in", "1").with("cases/1.out", "1").folder();

        try (SolverKit kit = SolverKit.configure().plugins(plugins).create()) {
            assertThat(kit.test(Job.empty().program("cat").tests(task))
                            .conditions()
                            .limits()
                            .memoryBytes())
                    .isEqualTo(99 << 20);
        }
    }
}
