package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.data.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the variables of the environment decide. */
class EnvironmentIT extends Sandbox {
    @Test
    void aGridFitsTheTerminal() throws Exception {
        String grid = sh("COLUMNS=40 solver table dirichlet A B 1000 --for A=1..3 --for B=1..30")
                .out();

        assertThat(grid.lines())
                .allMatch(line -> line.length() <= 40)
                .contains("Mi = Missing")
                .anyMatch(line -> line.endsWith(" 30"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void aNameNeedNotBeAsciiInAnyLocale(String locale) throws Exception {
        environment.put("LOCALE", locale);
        Result result = sh(
                "mkdir cases; name=cases/$(printf 'caf\\303\\251'); echo 1 | tee $name.in > $name.out; env -u LC_ALL -u LC_CTYPE $LOCALE solver test --program cat --tests cases --json; rm -r cases");

        assertThat(result.verdicts()).isEqualTo(Map.of("caf\u00E9", "AC"));
    }

    @Test
    void theCacheIsShownAndClearedButNothingElseInItsFolder() throws Exception {
        write("c/solverkit/builds/0123456789abcdef.jar", "x".repeat(2048));
        write("c/solverkit/tests/0123456789abcdef/a.in", "x".repeat(5120));
        write("c/solverkit/123.jsa/base", "x".repeat(3072));
        Path log = write("c/solverkit/solver.log", "mine");
        // The launcher would first make a start-up cache there.
        String cache = "XDG_CACHE_HOME=$HERE/c java -cp \"$DIST/lib/*\" dev.solverkit.runner.Main cache";

        assertThat(sh(cache).out()).containsPattern("(?s)builds +2 KB.*tests +5 KB.*jsa +3 KB");
        assertThat(sh(cache + " --clear").exit()).isZero();
        assertThat(Folders.list(log.getParent())).containsExactly(log);
    }

    @Test
    void theUsersInterpreterGoesBeforePyPy() throws Exception {
        needs("python3");
        write(".config/solverkit/languages.properties", "python3.compiler = python3");
        write("pkg/problem.yaml", "");
        write("pkg/data/secret/1.in", "");
        write("pkg/data/secret/1.ans", "");
        write("pkg/submissions/accepted/a.py", "raise SystemExit(1)");

        assertThat(sh("solver verify pkg").out()).contains("(run by python3)");
    }

    @Test
    void solversAreSearchedWhereTheVariableSaysAndNotInTheWorkingDirectory() throws Exception {
        for (String jar : List.of("here.jar", "plugins/here.jar", "p!/here.jar")) {
            Files.createDirectories(folder.resolve(jar).getParent());
            Files.copy(Path.of("src/test/released/0.1.0/solvers.jar"), folder.resolve(jar));
        }

        sh("SOLVER_PLUGINS=: solver run old-pile 3").assertRefused("no solver has the id");
        sh("SOLVER_PLUGINS=':p!' solver run old-pile 3").assertPrinted("second\n");
    }

    @Test
    void theUsersJavaOptionsDoNotChangeHowASolutionPrintsNumbers() throws Exception {
        writeSolver("Half.java", "half", "out.printf(\"%.1f%n\", 0.5);");
        write(
                "plain/Main.java",
                "class Main { public static void main(String[] args) { System.out.printf(\"%.1f%n\", 0.5); } }");
        pair("tests/1", "", "0.5");
        pair("tests/2", "", "0.5");
        environment.put("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE");

        Result result =
                sh("solver test --program Half.java --program plain/Main.java --tests tests --time-limit 30s --json");

        assertThat(result.json().findValuesAsText("verdict"))
                .as(result.toString())
                .containsExactly("AC", "AC", "AC", "AC");
    }
}
