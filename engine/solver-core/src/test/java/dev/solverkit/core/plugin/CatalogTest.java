package dev.solverkit.core.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.judge.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest extends JudgingFixture {
    private static final String SOLVE = "public void solve(Input in, java.io.PrintWriter out) {}";

    private final List<Skipped> skipped = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @SolverInfo(id = "a") public class Main implements Solver {                   | ''         | has no solver. Name Main
            @SolverInfo(id = "a") public class Main implements Solver {                   | Absent     | Absent not found
            @SolverInfo(id = "a") public class Main implements Solver {                   | class Main | line 1
            public class Main implements Solver {                                         | Main       | no @SolverInfo
            @SolverInfo(id = "a") public class Main implements Solver { private Main() {} | Main       | no public constructor
            @SolverInfo(id = "a b") public class Main implements Solver {                 | Main       | has the id
            @SolverInfo(id = "a") public class Main extends Base implements Solver {      | Main       | needs Base. Bundle that library
            """)
    void aBrokenPluginCostsOneWarningThatSaysWhatToDo(String head, String serviceFile, String warning)
            throws IOException {
        compile("broken", head, serviceFile);
        Files.delete(folder.resolve("plugins/broken/Base.class"));

        try (Catalog catalog = Catalog.load(List.of(folder.resolve("plugins")), skipped::add)) {
            assertThat(catalog.solvers()).isEmpty();
        }
        assertThat(skipped)
                .singleElement()
                .extracting(Skipped::message)
                .asString()
                .contains(warning);
    }

    @Test
    void anIdInTwoPluginsAndAVariantWithoutItsProblemFailOnlyWhenUsed() throws IOException {
        compile("one", "@SolverInfo(id = \"twin\") public class Main implements Solver {", "Main");
        compile("two", "@SolverInfo(id = \"twin\") public class Main implements Solver {", "Main");
        compile("three", "@SolverInfo(id = \"absent/mine\") public class Main implements Solver {", "Main");

        try (Catalog catalog = Catalog.load(List.of(folder.resolve("plugins")), skipped::add)) {
            catalog.findUnlisted(skipped::add);

            assertThat(skipped).isEmpty();
            assertThatThrownBy(() -> catalog.find("twin")).hasMessageContainingAll("one", "two", "Remove one");
            assertThatThrownBy(() -> Subject.of(catalog, "absent/mine")).hasMessageContaining("which is not loaded");
        }
    }

    @Test
    void aPluginsJarMayAlsoBeALibraryOfAnotherPlugin() throws IOException {
        compile("base", "@SolverInfo(id = \"base\") public class Main implements Solver {", "Main");
        Path jar = Files.createDirectories(folder.resolve("jars/a-user")).resolveSibling("base.jar");
        tool("jar", "cMf", jar.toString(), "-C", folder + "/plugins/base", ".");
        Files.copy(jar, folder.resolve("jars/a-user/base.jar"));
        tool("jar", "cMf", folder + "/jars/a-user/user.jar", "-C", folder.toString(), "Main.java");

        try (Catalog catalog = Catalog.load(List.of(folder.resolve("jars")), skipped::add)) {
            assertThat(catalog.find("base").jar()).isEqualTo(jar.toRealPath());
            assertThatThrownBy(() -> catalog.find("unheard-of")).hasMessageEndingWith("The loaded ids are base");
        }
        tool("jar", "uMf", jar.toString(), "-C", folder.toString(), "Main.java");
        try (Catalog catalog = Catalog.load(List.of(folder.resolve("jars")), skipped::add)) {
            assertThatThrownBy(() -> catalog.find("base")).hasMessageContaining("Remove one");
        }
    }

    private void compile(String plugin, String head, String serviceFile) throws IOException {
        Path source = write("Main.java", "import dev.solverkit.api.*; " + head + SOLVE + "} class Base {}");
        write("plugins/" + plugin + "/" + Catalog.SERVICE_FILE, serviceFile);
        tool("javac", "-proc:none", "-d", folder + "/plugins/" + plugin, source.toString());
    }
}
