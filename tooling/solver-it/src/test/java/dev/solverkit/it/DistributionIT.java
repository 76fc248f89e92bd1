package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.plugin.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Order(1)
class DistributionIT extends Sandbox {
    @Test
    void theArchivesWorkUnderAnyPathThroughALinkAndAfterAnUpgrade() throws Exception {
        environment.put("XDG_CACHE_HOME", folder.resolve("it's cache").toString());

        sh("""
                set -e
                mkdir "Ada's files" links zip && tar xzf "$DIST"/../solverkit-*.tar.gz -C "Ada's files" --strip-components 1
                (cd zip && jar xf "$DIST"/../solverkit-*.zip) && diff -r zip/* "Ada's files"
                ln -s "../Ada's files/bin/solver" links/one && ln -s "$PWD/links/one" two
                chmod -R a-w "Ada's files"
                ./two run powers 10 > first & ./two run powers 10 > second; wait $!
                cat first second; ./two run powers 2; ./two test stones > report
                ls "$XDG_CACHE_HOME/solverkit" | wc -l | tr -d ' '
                chmod -R u+w "Ada's files"
                printf 'Implementation-Version: 9.9.9\\n' > manifest
                jar ufm "Ada's files"/lib/solver-cli-*.jar manifest 2> jar.log
                ./two --version
                """).assertPrinted("Vasya\nVasya\nPetya\n1\nsolver 9.9.9\n");
    }

    @Test
    void thePluginsAreExactlyTheModulesThatHaveSolvers() throws Exception {
        List<String> problems = Pattern.compile("<module>(.+?)</module>")
                .matcher(Files.readString(CHECKOUT.resolve("pom.xml")))
                .results()
                .map(module -> CHECKOUT.resolve(module.group(1)))
                .filter(module -> Files.exists(module.resolve("src/main/resources/" + Catalog.SERVICE_FILE)))
                .map(module -> module.getFileName().toString())
                .toList();

        assertThat(DIST.resolve("plugins").toFile().list())
                .extracting(jar -> jar.replaceFirst("-[0-9.]+\\.jar$|\\.module$", ""))
                .containsExactlyInAnyOrderElementsOf(problems);
    }

    @Test
    void theRunnersJarsFindThePluginsWithoutTheLauncher() throws Exception {
        sh("""
        for jar in "$DIST/lib/solver-runner.jar" "$(ls -t "$DIST"/../solver-runner-*[0-9].jar | head -n 1)"; do
          java -XX:TieredStopAtLevel=1 -jar "$jar" run powers 10
        done
        """).assertPrinted("Vasya\nVasya\n");
    }

    @Test
    void theThirdPartyNoticeNamesEveryLibrary() throws Exception {
        try (Stream<Path> jars = Files.list(DIST.resolve("lib"))) {
            List<String> libraries = jars.map(jar -> jar.getFileName().toString())
                    .filter(name -> !name.startsWith("solver-"))
                    .map(name -> name.replaceFirst("(.*?)-(\\d.*)\\.jar", "$1:$2"))
                    .toList();

            assertThat(libraries).hasSizeGreaterThan(20);
            assertThat(Files.readString(DIST.resolve("THIRD-PARTY.txt")))
                    .doesNotContain("junit", "dev.solverkit")
                    .contains(libraries);
        }
    }

    @Test
    void aRunTakesItsLibrariesFromTheCacheAndLoadsNoJsonLibrary() throws Exception {
        sh("JAVA_OPTS=-Xlog:class+load:file=loaded solver run powers 10").assertPrinted("Vasya\n");

        assertThat(read("loaded"))
                .contains("classic.LoggerContext source: shared", "com.google.inject.Guice source: shared")
                .doesNotContain("com.fasterxml", "com.sun.jna", "TestCommand", "GuessCommand", "VerifyCommand");
    }

    @Test
    void aDamagedCacheOrAHomeThatCannotBeWrittenChangesNothing() throws Exception {
        sh("""
                solver --version > version && cp -R "$XDG_CACHE_HOME" cache && export XDG_CACHE_HOME=$PWD/cache
                for layer in lower upper; do
                  for file in cache/solverkit/*.jsa/$layer; do head -c 1000000 $file > cut; mv -f cut $file; done
                  solver run powers 10
                done
                HOME=/dev/null XDG_CACHE_HOME= XDG_STATE_HOME= solver run powers 10
                """).assertPrinted("Vasya\nVasya\nVasya\n");
    }

    @Test
    void theCheckoutsScriptBuildsOnlyWhenItHasToAndKeepsMavenQuiet() throws Exception {
        write("bin/mvn", """
                #!/bin/sh
                echo noise; echo built >> ../builds; mkdir -p solver-runner/target
                cp -R "$DIST" solver-runner/target; : > solver-runner/target/solverkit-1.tar.gz
                """).toFile().setExecutable(true);
        write("checkout/pom.xml", "<module>solver-runner</module>\n");
        write("checkout/solver-runner/pom.xml", "<artifactId>solver-runner</artifactId>");
        write("checkout/solver-runner/src/main/A.java", "");
        writeSolver("checkout/plugins/Mine.java", "mine", "out.println(7);");

        sh("""
                cp "$CHECKOUT/solver" checkout; PATH=$PWD/bin:$PATH; XDG_CACHE_HOME=/dev/null
                checkout/solver run powers 10; checkout/solver run mine; cat builds
                sleep 1; rm checkout/solver-runner/src/main/A.java; checkout/solver run mine; cat builds
                rm builds checkout/solver-runner/target/dist/lib/solver-runner.jar; checkout/solver run mine; cat builds
                """).assertPrinted("Vasya\n7\nbuilt\n7\nbuilt\nbuilt\n7\nbuilt\n");
    }
}
