package dev.solverkit.bundler;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.lang.java.SourcePath;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds sources and resources in the {@link SourceLocations}. It opens the jars, so that a file in a jar is read like
 * any other.
 */
final class SourceFinder implements Closeable {
    private static final String SOURCES = "META-INF/sources";

    private final SourceLocations locations;
    private final List<FileSystem> jars = new ArrayList<>();
    private final List<Path> roots = new ArrayList<>();
    private final List<Path> resourceRoots;

    /** The root folder of each entry of the class path. */
    private final Map<Path, Path> tops = new LinkedHashMap<>();

    SourceFinder(SourceLocations locations) throws IOException {
        this.locations = locations;
        roots.addAll(locations.roots());
        resourceRoots = new ArrayList<>(locations.resourceRoots());
        for (Path entry : locations.classPath()) {
            Path top = entry;
            if (Files.isRegularFile(entry)) {
                jars.add(FileSystems.newFileSystem(entry));
                top = jars.get(jars.size() - 1).getPath("/");
            }
            tops.put(entry, top);
            resourceRoots.add(top);
            roots.add(top.resolve(SOURCES));
        }
    }

    SourcePath sourcePath(Path start) {
        return new SourcePath(
                locations.file().map(Path::getParent).orElse(start),
                roots,
                locations.libraries(),
                locations.classPath());
    }

    /** Returns the source of a class, by its binary name. */
    Path sourceOf(String className) {
        return find(roots, className.replaceFirst("\\$.*", "").replace('.', '/') + ".java")
                .orElseThrow(() -> withoutSource(className));
    }

    Optional<Path> resource(String name) {
        return find(resourceRoots, name);
    }

    UsageException withoutSource(String className) {
        String classFile = className.replace('.', '/') + ".class";
        String holder = tops.entrySet().stream()
                .filter(top -> Files.exists(top.getValue().resolve(classFile)))
                .map(top -> String.valueOf(top.getKey().getFileName()))
                .findFirst()
                .orElse("a jar");
        return new UsageException(
                "cannot bundle " + className + ": only its class file is here, in " + holder
                        + ". A judge takes only source",
                Remedy.GIVE_LIBRARY);
    }

    @Override
    public void close() throws IOException {
        for (FileSystem jar : jars) {
            jar.close();
        }
    }

    private static Optional<Path> find(List<Path> folders, String name) {
        return folders.stream()
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
