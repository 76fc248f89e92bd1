package dev.solverkit.bundler;

import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the code to bundle is. A jar on the class path counts as source if it has its sources under {@code
 * META-INF/sources}.
 *
 * @param file the source to start from. With none, it is the source of the solver's class
 * @param roots the source roots
 */
public record SourceLocations(
        Optional<Path> file, List<Path> roots, List<Path> libraries, List<Path> resourceRoots, List<Path> classPath) {
    public static SourceLocations of(JavaSource source) throws IOException {
        return new SourceLocations(
                Optional.of(source.file()),
                source.roots(),
                source.libraries(),
                source.resourceRoots(),
                source.classPath());
    }

    /** Returns the locations for a compiled solver, whose sources are in its jar or in the given folders. */
    public static SourceLocations of(PluginSolver solver, List<Path> roots) {
        List<Path> own = solver.plugin().classPath();
        return new SourceLocations(
                Optional.empty(),
                roots,
                roots,
                own.stream().filter(Files::isDirectory).toList(),
                Stream.concat(JavaSource.provided().stream(), own.stream()).toList());
    }
}
