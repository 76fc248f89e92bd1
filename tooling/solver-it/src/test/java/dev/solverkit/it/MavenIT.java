package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads what the invoker plugin's builds of {@code src/it} left, and takes a new project through real Maven. */
@Order(1)
class MavenIT extends Sandbox {
    private static final Path BUILT = Path.of("target/it");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no-solver       | has no solver
            unlisted        | Second is a solver that cannot be found
            missing-library | from picocli
            wrong-example   | WA examples/double/1
            wrong-case      | WA big
            stray-case      | nothing would run it
            counterexample  | input:    37
            stateful        | differently the second time
            unchecked       | nothing to be checked against
            exits           | exit code 0
            never-ends      | TLE
            wrong-variant   | input:    4
            """)
    void aBadProjectFailsAndSaysWhy(String project, String cause) throws IOException {
        String log = Files.readString(BUILT.resolve("bad/build.log"));
        String failure = Arrays.stream(log.split("Failed to execute goal"))
                .filter(part -> part.contains("on project " + project + ":"))
                .findFirst()
                .orElseThrow();

        assertThat(failure).contains("is not fit to ship", cause);
        assertThat(BUILT.resolve("bad/" + project + "/target/solver-reports/TEST-solvers.xml"))
                .content()
                .contains("<failure");
    }

    @Test
    void aFaultInPackagingIsLoggedWhenItIsFound() throws IOException {
        assertThat(Files.readString(BUILT.resolve("bad/build.log")).split("Reactor Summary")[0])
                .containsPattern("ERROR.*Second is a solver that cannot be found");
    }

    @Test
    void everyPluginThatRunsTestsObeysSkipTests() throws IOException {
        // Failsafe no longer reads the property by itself. Running this build inside itself would take minutes.
        assertThat(Files.readString(Path.of("pom.xml")))
                .contains("<invoker.skip>${skipTests}<")
                .containsPattern("(?s)maven-failsafe-plugin.*<skipTests>\\$\\{skipTests}<");
    }

    @Test
    void theGoodProjectsWereCheckedAndTheirTestsRan() throws IOException {
        assertThat(Files.readString(BUILT.resolve("good/build.log")))
                .contains(
                        "powers/mine: 3 cases",
                        "powers/mine: stress with seed 1",
                        "in LibraryTest",
                        "in EmbeddingTest");
        assertThat(BUILT.resolve("good/variant/target/solver-reports/TEST-solvers.xml"))
                .content()
                .contains("tests=\"4\" failures=\"0\"");
    }

    @Test
    void aNewProjectPassesRunsAndThenShowsAPlantedBug() throws Exception {
        Result result = maven("""
                set -e
                solver new max-sum > next; cd max-sum; mvn verify > ../good.log
                mvn -q solver:bundle > ../bundle.log; echo 2 3 5 | java target/Main.java
                mkdir ../plugins; cp target/max-sum.jar ../plugins; solver run max-sum 2 3 4 --plugins ../plugins
                sed -i.bak 's/best = Long.MIN_VALUE/best = 0/' src/main/java/contest/*.java
                mvn -q solver:run -Dsolver.input='1 -5' > ../run.log
                if mvn verify > ../bad.log; then exit 1; fi
                mvn solver:help solver:verify -Dsolver.skip > ../skip.log; mvn solver:verify -DskipTests >> ../skip.log
                """);

        assertThat(result.out()).as(result.toString()).isEqualTo("8\n7\n");
        assertThat(read("run.log").replace("\u001B[0m", "")).isEqualTo("0\n");
        assertThat(result.exit()).isZero();
        assertThat(read("next")).contains("mvn install", "mvn verify");
        assertThat(read("good.log")).contains("Tests run: 1,", "passed: 500 cases");
        assertThat(read("bad.log")).containsPattern("input: +1\n.* +-1\n.*expected: -1\n.*actual: +0");
        assertThat(read("skip.log")).contains("solver:run", "Solvers are not checked");
    }

    @Test
    void aNewGamePassesAndANewVariantIsJudgedByItsProblem() throws Exception {
        maven(
                "solver new coins --game; solver new powers/mine; for project in coins powers-mine; do (cd $project; mvn verify > ../$project.log) & done; wait");

        assertThat(read("coins.log")).contains("BUILD SUCCESS", "passed: 1 AC");
        assertThat(read("powers-mine.log")).contains("BUILD FAILURE", "RTE examples/powers/1", "write solve()");
    }

    private Result maven(String script) throws Exception {
        environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        environment.put("MAVEN", System.getProperty("maven.home") + "/bin/mvn");
        environment.put("BUILT", BUILT.toAbsolutePath().toString());
        return sh("""
                mvn() { "$MAVEN" -B -s "$BUILT/interpolated-settings.xml" -Dmaven.repo.local="$BUILT/../repository" "$@"; }
                """ + script);
    }
}
