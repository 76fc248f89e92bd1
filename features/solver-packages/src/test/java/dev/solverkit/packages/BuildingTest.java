package dev.solverkit.packages;

import static dev.solverkit.packages.Draft.faults;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.process.Platform;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A package's program is built and started as the package says. The problem is to print 1. */
class BuildingTest {
    @TempDir
    Path root;

    @Test
    void javaStartsAtTheStatedClass() throws IOException {
        String main = " { public static void main(String[] words) { System.out.println(%d); } }";
        Draft draft = kattis("""
                accepted/file: {entrypoint: Sol}
                accepted/inner.java: {entrypoint: Sol}
                accepted/none.java: {entrypoint: Sol}
                """)
                .with("submissions/accepted/file/Main.java", "public class Main" + main.formatted(0))
                .with("submissions/accepted/file/Sol.java", "public class Sol" + main.formatted(1))
                .with(
                        "submissions/accepted/inner.java",
                        "class Main" + main.formatted(0) + "class Sol" + main.formatted(1))
                .with("submissions/accepted/none.java", "class Main" + main.formatted(1));
        assertThat(faults(draft.audit()))
                .containsExactly("submissions/accepted/none.java: the entry point Sol has no main method");
    }

    @Test
    void aScriptStartsAtTheStatedFileWhichMustBeThere() throws IOException {
        Draft draft = kattis("accepted/two: {entrypoint: sol}")
                .with("submissions/accepted/two/main.sh", "echo 0")
                .with("submissions/accepted/two/sol.sh", "echo 1");
        assertThat(faults(draft.audit())).isEmpty();
        assertThat(faults(draft.with("submissions/submissions.yaml", "accepted/two: {entrypoint: gone.sh}")
                        .audit()))
                .containsExactly("submissions/accepted/two: it lacks its entry point gone.sh");
    }

    @Test
    void aKattisSubmissionRunsOnPyPy() throws IOException {
        Draft.needs("pypy3");
        Draft draft = kattis("")
                .with("submissions/accepted/a.py", "import sys\nprint(int(sys.implementation.name == 'pypy'))");
        assertThat(faults(draft.audit())).isEmpty();
    }

    @Test
    void aTimeoutNamesTheInterpreter() throws IOException {
        Draft.needs("python3");
        Draft draft = kattis("")
                .with("problem.yaml", "limits: {time_limit: 0.2}")
                .with("submissions/accepted/a.py", "while True: pass");
        assertThat(faults(draft.audit()))
                .singleElement()
                .asString()
                .contains("TLE")
                .endsWith("(run by " + (Platform.current().find("pypy3").isPresent() ? "pypy3" : "python3") + ")");
    }

    @ParameterizedTest
    @CsvSource({
        "cpp.g++11, 2011",
        "cpp.ms2017, 2017",
        "cpp.msys2-mingw64-9-g++17, 2017",
        "cpp.gcc13-64-winlibs-g++20, 2020"
    })
    void polygonsCppIsOfTheStatedStandard(String type, int year) throws IOException {
        Draft.needs("g++");
        String source = "extern \"C\" int printf(const char*, ...);\nint main() { printf(\"%d\", __cplusplus / 100 == "
                + year + "); }";
        assertThat(faults(polygon("a.cpp", type, source).audit())).isEmpty();
    }

    @Test
    void polygonsJavaIsOfTheStatedRelease() throws IOException {
        String source = "class var { public static void main(String[] words) { System.out.println(1); } }";
        assertThat(faults(polygon("a.java", "java8", source).audit())).isEmpty();
    }

    private Draft kattis(String rules) {
        return new Draft(root)
                .with("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 10}")
                .cases("secret/1 0 1")
                .with("submissions/submissions.yaml", rules);
    }

    private Draft polygon(String file, String type, String source) {
        return new Draft(root, "tests/01")
                .with("tests/01.a", "1")
                .with(file, source)
                .with("problem.xml", """
            <problem><judging><testset name="tests"><time-limit>10000</time-limit><test-count>1</test-count>
              <input-path-pattern>tests/%%02d</input-path-pattern><answer-path-pattern>tests/%%02d.a</answer-path-pattern>
            </testset></judging><assets><checker name="std::wcmp.cpp"/>
              <solutions><solution tag="main"><source path="%s" type="%s"/></solution></solutions></assets></problem>
            """.formatted(file, type));
    }
}
