package dev.solverkit.runner.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A Maven dependency that the runner provides at run time.
 *
 * @param file the jar itself, or null for a SolverKit artifact, which 'mvn install' provides
 */
record Dependency(
        String groupId,
        String artifactId,
        String version,
        @Nullable Path file) {
    /** Uses the coordinates that Maven has recorded in the jar, if the jar holds exactly one artifact. */
    static Dependency on(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<String> records = zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("META-INF/maven/.*/pom\\.properties"))
                    .toList();
            Properties recorded = new Properties();
            if (records.size() == 1) {
                recorded.load(zip.getInputStream(zip.getEntry(records.get(0))));
            }
            return new Dependency(
                    recorded.getProperty("groupId", "local"),
                    recorded.getProperty("artifactId", "problem"),
                    recorded.getProperty("version", "1"),
                    "dev.solverkit".equals(recorded.getProperty("groupId")) ? null : jar);
        }
    }

    String xml() {
        return "    <dependency>\n"
                + element("groupId", groupId)
                + element("artifactId", artifactId)
                + element("version", version)
                + (file == null
                        ? element("scope", "provided")
                        : element("scope", "system") + element("systemPath", file.toString()))
                + "    </dependency>";
    }

    private static String element(String name, String text) {
        return "      <" + name + ">"
                + text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") + "</" + name + ">\n";
    }
}
