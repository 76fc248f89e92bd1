package dev.solverkit.runner.write;

import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A new solver's Maven project. */
final class MavenProject {

    private final String id;
    private final String className;
    private final String version;

    MavenProject(String id, String version) {
        if (!id.matches("([A-Za-z0-9][\\w.-]*/)?" + Template.NAME)) {
            throw new UsageException(
                    "an id must be like max-sum, 1194D or powers/mine: up to 64 letters, digits and hyphens. It is \""
                            + Text.clip(id, 80) + "\"");
        }
        this.id = id;
        this.version = version;
        className = Template.solverClassOf(id.substring(id.indexOf('/') + 1));
    }

    /** Returns the name of the project's folder and jar. */
    String name() {
        return id.replace('/', '-');
    }

    /** Returns the problem, if the id is a variant's. */
    Optional<String> problemId() {
        return id.contains("/") ? Optional.of(id.split("/")[0]) : Optional.empty();
    }

    String solverFile() {
        return "src/main/java/contest/" + className + ".java";
    }

    void writeProblem(Path folder, boolean game) throws IOException {
        String kind = game ? "game" : "problem";
        Dependency library = new Dependency("dev.solverkit", game ? "solver-games" : "solver-api", version, null);
        Map<String, String> files = commonFiles(kind, library.xml());
        files.put("src/test/java/contest/" + className + "Test.java", template("Test.java.txt", ""));
        write(folder, files);
        Files.createDirectories(folder.resolve("src/main/resources/examples/" + id));
    }

    void writeVariant(Path folder, PluginSolver problem) throws IOException {
        if (!problem.jar().toString().endsWith(".jar")) {
            throw new UsageException("a project can depend only on a jar, but " + problem.id() + " is in "
                    + problem.jar() + ". Write a source file, and give it the id " + id);
        }
        String api = new Dependency("dev.solverkit", "solver-api", version, null).xml();
        write(
                folder,
                commonFiles("variant", api + "\n" + Dependency.on(problem.jar()).xml()));
    }

    private Map<String, String> commonFiles(String kind, String dependencies) throws IOException {
        Map<String, String> files = new TreeMap<>();
        files.put("pom.xml", template("pom.xml", dependencies));
        files.put(".gitignore", "target/\n");
        files.put(solverFile(), "package contest;\n\n" + template(kind + "/Solver.java.txt", ""));
        files.put("src/main/resources/" + Catalog.SERVICE_FILE, "contest." + className + "\n");
        return files;
    }

    private String template(String file, String dependencies) throws IOException {
        return new Template(id, className)
                .fill(
                        Template.text(MavenProject.class, file),
                        Map.of("name", name(), "version", version, "dependencies", dependencies));
    }

    private static void write(Path folder, Map<String, String> files) {
        try {
            if (Files.exists(folder) && !Folders.list(folder).isEmpty()) {
                throw new UsageException(folder + " is not empty. Name another folder with --dir");
            }
        } catch (IOException e) {
            throw new UsageException("cannot write a project into " + folder, e);
        }
        files.forEach((name, text) -> UserFile.create(folder.resolve(name), ByteSource.of(text)));
    }
}
