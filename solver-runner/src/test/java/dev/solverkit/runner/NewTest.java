package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewTest extends InProcess {
    @Test
    void newRefusesABadIdAndAFolderInUse() throws Exception {
        write("used/notes", "mine");

        solver("new mine --dir used").assertRefused("not empty");
        solver("new ../escape --dir ./project").assertRefused("an id must be");
        solver("new absent/mine --dir ./project").assertRefused("absent");
    }

    @Test
    void aProjectHasItsSolverItsTestAndItsServiceFile() throws Exception {
        assertThat(solver("new max-sum --dir ./project").assertExit(0).out())
                .containsSubsequence("cd ./project", "mvn verify", "cp target/max-sum.jar", "solver test max-sum");

        assertThat(read("project/pom.xml")).contains("<artifactId>max-sum<", "<artifactId>solver-api<");
        assertThat(read("project/src/main/resources/" + Jar.SERVICE_FILE)).isEqualTo("contest.MaxSumSolver\n");
        assertThat(folder.resolve("project/src/test/java/contest/MaxSumSolverTest.java"))
                .exists();
        solver("run project/src/main/java/contest/MaxSumSolver.java 2 3 4").assertPrinted("7\n");
    }

    @Test
    void aVariantDependsOnTheJarOfItsProblem() throws Exception {
        Jar.solver("theirs", "", "")
                .with(
                        "META-INF/maven/org.example/theirs/pom.properties",
                        "groupId=org.example\nartifactId=theirs\nversion=7")
                .writeTo(folder.resolve("a&b.jar"));

        assertThat(solver("new theirs/mine --dir ./project --plugins 'a&b.jar'")
                        .assertExit(0)
                        .out())
                .contains("Write solve() in src/main/java/contest/MineSolver.java");

        assertThat(read("project/pom.xml"))
                .containsSubsequence(">org.example<", ">theirs<", ">7<", ">system<", "/a&amp;b.jar<");
    }

    @Test
    void aVariantIsNoGameAndNeedsAJar() throws Exception {
        solver("new Coins.java --game").assertExit(0);

        solver("new powers/mine --game --dir ./project").assertRefused("the id of a variant");
        solver("new coins/mine --plugins Coins.java --dir ./project").assertRefused("only on a jar");
        assertThat(folder.resolve("project")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "max-sum, maxsum, MaxSumSolver",
        "1194D, problem1194d, Problem1194DSolver",
        "int, problemint, IntSolver",
        "game, game, MyGameSolver"
    })
    void aModuleAddsOneLineToTheRootPom(String id, String folderName, String className) throws Exception {
        String root = writeCheckout();

        solver("new " + id + " --module --dir checkout/solver-runner").assertExit(0);

        assertThat(read("checkout/pom.xml"))
                .isEqualTo(root.replace(
                        "    <!-- A new problem", "    <module>solver-" + id + "</module>\n    <!-- A new problem"));
        solver("run checkout/solver-" + id + "/src/main/java/dev/solverkit/problems/" + folderName + "/" + className
                        + ".java 2 3 4")
                .assertPrinted("7\n");
    }

    @ParameterizedTest
    @CsvSource({
        "core, already has a module",
        "Runner, already has a module",
        "octal, already has the id",
        "powers/mine, id must be",
        "A.java, id must be"
    })
    void aModuleWithABadOrTakenNameChangesNothing(String id, String message) throws Exception {
        String root = writeCheckout();

        solver("new " + id + " --module --dir checkout").assertRefused(message);

        assertThat(read("checkout/pom.xml")).isEqualTo(root);
        assertThat(folder.resolve("checkout").toFile().list()).containsOnly("pom.xml", "solver-runner");
    }

    @Test
    void aModuleNeedsACheckout() throws Exception {
        solver("new mine --module --dir ./elsewhere").assertRefused("needs a checkout");
    }

    private String writeCheckout() throws Exception {
        write("checkout/solver-runner/pom.xml", "");
        // Problems that someone has added to this checkout are left out.
        String root = Files.readString(CHECKOUT.resolve("pom.xml"))
                .replaceAll(" *<module>solver-(?!api<|powers<|runner<).*\\R", "");
        write("checkout/pom.xml", root);
        return root;
    }

    @Test
    void anIdThatIsTakenGetsAWarning() throws Exception {
        Result result = solver("new powers --dir ./project");

        assertThat(result.exit()).isZero();
        assertThat(result.err()).contains("has the id powers already");
    }

    @Test
    void aFileNeedsTheNameOfAClassAndAFolderToLieIn() throws Exception {
        write("notes", "mine");

        solver("new ./a.b.java").assertRefused("a file's name must be like");
        solver("new notes/A.java").assertRefused("cannot write notes/A.java");
        solver("new mine --dir notes").assertRefused("cannot write a project into notes");
        assertThat(read("notes")).isEqualTo("mine");
    }
}
