package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Reads the BOM as it is installed. {@code src/it/good/library} imports it. */
class BomIT {
    @Test
    void theBomHasEveryPublishedModuleAndNothingElse() throws IOException {
        String root = Files.readString(Sandbox.CHECKOUT.resolve("pom.xml"));
        String version = texts(root, "version").get(0);
        List<String> published = new ArrayList<>();
        for (String module : texts(root, "module")) {
            String pom = Files.readString(Sandbox.CHECKOUT.resolve(module).resolve("pom.xml"));
            // A problem that someone has added needs no line in the BOM.
            boolean isAddedProblem =
                    !module.contains("/") && !module.matches("solver-(api|dirichlet|powers|stones|runner)");
            if (!texts(pom, "maven.install.skip").contains("true") && !isAddedProblem) {
                published.add(Path.of(module).getFileName().toString());
            }
        }

        String bom = Files.readString(
                Path.of("target/repository/dev/solverkit/solver-bom", version, "solver-bom-" + version + ".pom"));

        assertThat(texts(bom, "artifactId")).containsExactlyInAnyOrderElementsOf(published);
        assertThat(texts(bom, "version")).hasSameSizeAs(published).isSubsetOf(version, "${project.version}");
    }

    private static List<String> texts(String xml, String element) {
        return Pattern.compile("<" + element + ">(.*?)<")
                .matcher(xml)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
