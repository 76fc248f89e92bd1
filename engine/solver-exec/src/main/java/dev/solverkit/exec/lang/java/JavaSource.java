package dev.solverkit.exec.lang.java;

import static java.util.Objects.requireNonNull;

import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.program.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Java file, with the libraries that it may use.
 *
 * @param file an absolute path, with any links in its folder resolved
 * @param libraries jars, or folders of sources and jars
 */
public record JavaSource(Path file, List<Path> libraries) {
    public static JavaSource of(Path file, List<Path> libraries) throws IOException {
        Path absolute = file.toAbsolutePath();
        List<Path> real = new ArrayList<>();
        for (Path library : libraries) {
            real.add(library.toRealPath());
        }
        return new JavaSource(requireNonNull(absolute.getParent()).toRealPath().resolve(absolute.getFileName()), real);
    }

    /**
     * Tells whether a path is a Java file with {@code @SolverInfo} in its code, and so a solver and not a program with
     * a {@code main}.
     */
    public static boolean isSolver(Path path) throws IOException {
        if (!path.toString().endsWith(".java") || !Files.isRegularFile(path) || !Files.isReadable(path)) {
            return false;
        }
        String code = JavaText.masked(Text.decode(Files.readAllBytes(path)));
        return code.contains("@SolverInfo") || code.contains("@" + SolverInfo.class.getName());
    }

    public Path folder() {
        return requireNonNull(file.getParent());
    }

    /** Returns the folders in which sources are looked for. */
    public List<Path> roots() throws IOException {
        List<Path> roots = new ArrayList<>(SourceTree.rootsOf(file));
        for (Path library : libraries) {
            if (Files.isDirectory(library)) {
                roots.add(library);
            }
        }
        return roots;
    }

    /**
     * Returns the folders in which resources are looked for: the source roots, and Maven's {@code resources} beside
     * them.
     */
    public List<Path> resourceRoots() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Path root : roots()) {
            folders.add(root);
            if (root.endsWith("src/main/java") && Files.isDirectory(root.resolveSibling("resources"))) {
                folders.add(root.resolveSibling("resources"));
            }
        }
        return folders;
    }

    /** Returns the libraries that are jars, and the jars in those that are folders. */
    public List<Path> jars() throws IOException {
        List<Path> jars = new ArrayList<>();
        for (Path library : libraries) {
            for (Path entry : Files.isDirectory(library) ? Folders.list(library) : List.of(library)) {
                if (entry.toString().endsWith(".jar")) {
                    jars.add(entry);
                }
            }
        }
        return jars;
    }

    /** Returns what every solver is compiled against: the API, the engine, JSpecify's annotations and SLF4J. */
    public static List<Path> provided() {
        return OwnJars.ofSolver();
    }

    /** Returns the {@linkplain #provided provided} jars and the libraries' jars. */
    public List<Path> classPath() throws IOException {
        List<Path> classPath = new ArrayList<>(provided());
        classPath.addAll(jars());
        return classPath;
    }
}
