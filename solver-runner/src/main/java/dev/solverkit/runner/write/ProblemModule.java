package dev.solverkit.runner.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.data.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** A new problem as a module of SolverKit's own repository. The build then puts the problem into the distribution. */
final class ProblemModule {
    /** The runner packs only the modules that are built before it, so a new line goes above the runner's line and its comment. */
    private static final Pattern RUNNER_LINE =
            Pattern.compile("(?m)^(?:\\h*<!--.*-->\\R)?(\\h*)<module>solver-runner</module>(\\R)");

    private static final Pattern VERSION = Pattern.compile("<version>(.+?)</version>");

    private final Template template;
    private final Path checkout;
    private final String packageName;

    /** Takes the top of a checkout. Throws a {@link UsageException} if the id cannot name a module. */
    ProblemModule(String id, Path checkout) {
        if (!id.matches("[A-Za-z0-9][A-Za-z0-9-]{0,39}")) {
            throw new UsageException(
                    "a module's id must be like max-sum or 1194D: up to 40 letters, digits and hyphens. It is \""
                            + Text.clip(id, 80) + "\"");
        }
        template = new Template(id, Template.solverClassOf(id));
        this.checkout = checkout;
        // An id such as "int" or "1194D" is no legal name for a package.
        String word = id.replace("-", "").toLowerCase(Locale.ROOT);
        packageName = "dev.solverkit.problems." + (SourceVersion.isName(word) ? word : "problem" + word);
    }

    /** Returns the nearest of a folder and its parents that is the top of a checkout. */
    static Optional<Path> checkoutAround(Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(top -> Files.isRegularFile(top.resolve("pom.xml"))
                        && Files.isRegularFile(top.resolve("solver-runner/pom.xml")))
                .findFirst();
    }

    Path solverFile() {
        return sources("main").resolve(template.className() + ".java");
    }

    /** Writes the module, and then adds its line to the root POM. Changes nothing if the module's name is taken. */
    void write(boolean isGame) throws IOException {
        Path rootPom = checkout.resolve("pom.xml");
        String root = Files.readString(rootPom);
        Matcher runner = RUNNER_LINE.matcher(root);
        Matcher version = VERSION.matcher(root);
        if (!runner.find() || !version.find()) {
            throw new UsageException(
                    rootPom + " is not SolverKit's root POM, since it has no module solver-runner or no version");
        } else if (Files.exists(folder(), NOFOLLOW_LINKS)
                || Pattern.compile("(?i)[>/]" + name() + "</module>")
                        .matcher(root)
                        .find()) {
            throw new UsageException(
                    "this checkout already has a module or a folder " + name() + ". Choose another id");
        }
        Map<String, String> values = Map.of(
                "name",
                name(),
                "version",
                version.group(1),
                "package",
                packageName,
                "library",
                isGame ? "solver-games" : "solver-api");
        String packageLine = "package " + packageName + ";\n\n";
        create(folder().resolve("pom.xml"), fill("module-pom.xml", values));
        create(solverFile(), packageLine + fill((isGame ? "game" : "problem") + "/Solver.java.txt", values));
        create(
                sources("main").resolve("package-info.java"),
                "@NullMarked\n" + packageLine + "import org.jspecify.annotations.NullMarked;\n");
        create(
                folder().resolve("src/main/resources/" + Catalog.SERVICE_FILE),
                packageName + "." + template.className() + "\n");
        create(sources("test").resolve(template.className() + "Test.java"), fill("ModuleTest.java.txt", values));
        String line = runner.group(1) + "<module>" + name() + "</module>" + runner.group(2);
        Files.writeString(rootPom, root.substring(0, runner.start()) + line + root.substring(runner.start()));
    }

    private String name() {
        return "solver-" + template.id();
    }

    private Path folder() {
        return checkout.resolve(name());
    }

    private Path sources(String kind) {
        return folder().resolve("src/" + kind + "/java/" + packageName.replace('.', '/'));
    }

    private String fill(String file, Map<String, String> values) throws IOException {
        return template.fill(Template.text(ProblemModule.class, file), values);
    }

    private static void create(Path file, String text) {
        UserFile.create(file, ByteSource.of(text));
    }
}
