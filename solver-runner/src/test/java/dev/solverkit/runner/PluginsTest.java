package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Solver;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PluginsTest extends InProcess {
    private static final String SOLVE = "public void solve(Input in, PrintWriter out) {}";

    @Test
    void eachBadJarCostsOneWarningAndStopsNoOther() throws Exception {
        write("p/text.jar", "not a zip");
        Jar.solver("a", "", "").keeping(name -> name.endsWith(".class")).writeTo(folder.resolve("p/no-service.jar"));
        Jar.solver("good", "", "").listing("Absent\nMain\n").writeTo(folder.resolve("p/absent.jar"));
        Jar.of("public class Main implements Solver {" + SOLVE + "}").writeTo(folder.resolve("p/no-info.jar"));
        Jar.solver("b", "", "private Main() {}").writeTo(folder.resolve("p/private.jar"));
        Jar.solver("c", "", "").forJava(99).writeTo(folder.resolve("p/newer.jar"));
        Jar.solver("d", "", "").listing("\uFEFFMain").writeTo(folder.resolve("p/bom.jar"));
        Jar.solver("e", "", "").listing("Main\nclass Main").writeTo(folder.resolve("p/malformed.jar"));
        Jar.solver("no spaces", "", "").writeTo(folder.resolve("p/id.jar"));
        Jar.of("@SolverInfo(id = \"f\") public class Main extends Base implements Solver {" + SOLVE + "} class Base {}")
                .keeping(name -> !name.startsWith("Base"))
                .writeTo(folder.resolve("p/library.jar"));
        Map<String, String> causes = Map.of(
                "text",
                "not a readable jar",
                "no-service",
                "has no solver",
                "absent",
                "Absent not found",
                "no-info",
                "no @SolverInfo",
                "private",
                "no public constructor",
                "newer",
                "compiled for Java 99",
                "bom",
                "byte order mark",
                "malformed",
                "line 2",
                "id",
                "has the id",
                "library",
                "needs Base");

        Result result = solver("list --plugins p --json");

        assertThat(result.exit()).isZero();
        assertThat(result.json().findValuesAsText("id"))
                .contains("good", "powers")
                .hasSize(9);
        assertThat(result.err()).hasLineCount(causes.size());
        causes.forEach(
                (jar, cause) -> assertThat(result.err()).containsPattern("skipped p/" + jar + ".jar: .*" + cause));
    }

    @Test
    void aStaticBlockHarmsOnlyItsOwnRuns() throws Exception {
        Jar.solver("throws", "", "static { if (true) throw new ArithmeticException(); }")
                .writeTo(folder.resolve("p/throws.jar"));
        Jar.solver("hangs", "", "static { while (System.nanoTime() != 0) {} }").writeTo(folder.resolve("p/hangs.jar"));

        assertThat(solver("list --plugins p").assertExit(0).linesWith("throws", "hangs"))
                .hasSize(2);
        solver("run powers 1 --plugins p").assertPrinted("Vasya\n");
        assertThat(solver("run throws 1 --plugins p"))
                .returns(1, Result::exit)
                .extracting(Result::err)
                .asString()
                .contains("ArithmeticException", "static block");
    }

    @Test
    void anIdInTwoJarsIsAnErrorOnlyWhenUsed() throws Exception {
        Jar.solver("twin", "out.println(1);", "").writeTo(folder.resolve("a/one.jar"));
        Jar.solver("twin", "out.println(2);", "").writeTo(folder.resolve("b/two.jar"));

        solver("--plugins a run twin 1 --plugins b").assertRefused("one.jar", "two.jar");
        solver("run powers 1 --plugins a --plugins b").assertPrinted("Vasya\n");
        solver("run twin 1 --plugins a --plugins ./a/one.jar").assertPrinted("1\n");
    }

    @Test
    void eachPluginSeesItsOwnClassesAndNoneOfTheHosts() throws Exception {
        Jar.solver(
                        "bundles",
                        "out.println(jakarta.inject.Inject.class.getClassLoader() == getClass().getClassLoader());",
                        "")
                .bundling(Solver.class)
                .bundling(jakarta.inject.Inject.class)
                .writeTo(folder.resolve("p!/bundles.jar"));
        Jar.solver(
                        "peeks",
                        "try { Class.forName(\"com.google.inject.Guice\"); } catch (ClassNotFoundException e) { out.println(\"hidden\"); }",
                        "")
                .writeTo(folder.resolve("p!/peeks.jar"));
        String split = "@SolverInfo(id = \"split\") public class Main implements Solver {"
                + " public void solve(Input in, PrintWriter out) { out.println(new Library().name); } } class Library { String name = \"library\"; }";
        Jar.of(split).keeping(name -> !name.startsWith("Library")).writeTo(folder.resolve("p!/split/solver.jar"));
        Jar.of(split).keeping(name -> name.startsWith("Library")).writeTo(folder.resolve("p!/split/library.jar"));
        pair("cases/1", "", "library");

        assertThat(solver("run split --plugins p!/split/solver.jar").err())
                .contains("NoClassDefFoundError: Library", "put both jars in one subfolder of plugins/");
        solver("run bundles --plugins p!").assertPrinted("true\n");
        solver("run peeks --plugins p!").assertPrinted("hidden\n");
        solver("run split --plugins p!").assertPrinted("library\n");
        solver("test split --tests cases --plugins p!").assertExit(0);
    }

    @Test
    void listNamesBothJarsOfAnId() throws Exception {
        Jar twin = Jar.solver("twin", "", "");
        twin.writeTo(folder.resolve("p/one.jar"));
        twin.writeTo(folder.resolve("p/two.jar"));

        Result result = solver("list --plugins p");

        assertThat(result.linesWith("twin")).hasSize(2);
        assertThat(result.err())
                .contains("the id twin is in", "p/one.jar", "p/two.jar")
                .hasLineCount(1);
    }
}
