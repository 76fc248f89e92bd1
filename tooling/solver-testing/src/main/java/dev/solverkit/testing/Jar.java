package dev.solverkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.data.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds a real plugin jar from source. */
public final class Jar {
    public static final String SERVICE_FILE = "META-INF/services/dev.solverkit.api.Solver";

    private static final String IMPORTS = "import dev.solverkit.api.*; import java.io.*; import java.util.*;\n";
    private static final Pattern CLASS = Pattern.compile("class (\\w+)");

    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    /** Compiles one file in the default package, and lists its first class as a solver. */
    public static Jar of(String source) throws IOException {
        String name = CLASS.matcher(source).results().findFirst().orElseThrow().group(1);
        return new Jar().compile(name, IMPORTS + source).listing(name);
    }

    /** A solver of the class {@code Main}, with this body of {@code solve} and these other members. */
    public static Jar solver(String id, String solve, String members) throws IOException {
        return of(
                "@SolverInfo(id = \"%s\") public class Main implements Solver { public void solve(Input in, PrintWriter out) { %s } %s }"
                        .formatted(id, solve, members));
    }

    public Jar compile(String className, String source) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path work = scratch.newFolder();
            Path file = Files.writeString(work.resolve(className + ".java"), source);
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int exit = ToolProvider.getSystemJavaCompiler()
                    .run(null, errors, errors, "-proc:none", "-d", work.toString(), file.toString());
            assertThat(exit).as(errors.toString(UTF_8)).isZero();
            return withFilesOf(work, name -> name.endsWith(".class"));
        }
    }

    public Jar listing(String services) {
        return with(SERVICE_FILE, services);
    }

    public Jar with(String name, String text) {
        entries.put(name, text.getBytes(UTF_8));
        return this;
    }

    /** Copies in the classes of the library that has this class. */
    public Jar bundling(Class<?> member) throws Exception {
        return withFilesOf(
                Path.of(member.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                name -> name.endsWith(".class"));
    }

    /** Copies in files of a jar or a folder. */
    public Jar withFilesOf(Path place, Predicate<String> names) throws IOException {
        if (Files.isRegularFile(place)) {
            try (FileSystem jar = FileSystems.newFileSystem(place)) {
                return withFilesOf(jar.getPath("/"), names);
            }
        }
        try (Stream<Path> files = Files.walk(place)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = place.relativize(file).toString();
                if (names.test(name)) {
                    entries.put(name, Files.readAllBytes(file));
                }
            }
        }
        return this;
    }

    public Jar keeping(Predicate<String> names) {
        entries.keySet().removeIf(names.negate());
        return this;
    }

    public Jar forJava(int release) {
        requireNonNull(entries.get("Main.class"))[7] = (byte) (release + 44);
        return this;
    }

    public void writeTo(Path jar) throws IOException {
        Files.createDirectories(requireNonNull(jar.getParent()));
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
    }
}
