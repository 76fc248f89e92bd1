package dev.solverkit.core.plugin;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.plugin.Plugin;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The class loader of a plugin that extends SolverKit itself. Unlike a solver, an extension sees SolverKit's classes
 * and libraries, which take precedence over its own.
 */
final class ExtensionJar extends URLClassLoader {
    private static final String SERVICES = "META-INF/services/";
    private static final String VERSION = "SolverKit-Version";

    private final Path jar;

    /** Takes a plugin's class path. Messages name the first entry that has extensions. */
    ExtensionJar(List<Path> classPath) {
        super(Plugin.urlsOf(classPath), ExtensionJar.class.getClassLoader());
        jar = classPath.stream().filter(ExtensionJar::hasExtensions).findFirst().orElseThrow();
    }

    /**
     * Tells whether a jar or a folder of classes has a service file for any SolverKit interface other than {@code
     * Solver}.
     */
    static boolean hasExtensions(Path entry) {
        Predicate<String> isOfExtension =
                name -> name.startsWith(SERVICES + "dev.solverkit.") && !name.equals(Plugin.SERVICE_FILE);
        try (ZipFile zip = Files.isDirectory(entry) ? null : new ZipFile(entry.toFile())) {
            return (zip != null
                            ? zip.stream().map(ZipEntry::getName)
                            : Folders.listIfReadable(entry.resolve(SERVICES)).stream()
                                    .map(file -> SERVICES + file.getFileName()))
                    .anyMatch(isOfExtension);
        } catch (IOException e) {
            // The search for solvers reports the unreadable jar.
            return false;
        }
    }

    Path jar() {
        return jar;
    }

    /** Returns the version of SolverKit that the jar's manifest asks for, if it is later than the running version. */
    Optional<String> laterVersion() throws IOException {
        String own = Extensions.class.getPackage().getImplementationVersion();
        try (JarFile file = Files.isDirectory(jar) ? null : new JarFile(jar.toFile())) {
            return Optional.ofNullable(file == null || own == null ? null : file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(VERSION))
                    .map(String::strip)
                    .filter(needed ->
                            ModuleDescriptor.Version.parse(needed).compareTo(ModuleDescriptor.Version.parse(own)) > 0);
        } catch (IllegalArgumentException e) {
            throw new IOException(VERSION + " in its manifest must be like " + own, e);
        }
    }

    /** Hides SolverKit's own service files, so that {@code ServiceLoader} finds only this jar's extensions. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return name.startsWith(SERVICES + "dev.solverkit.") ? findResources(name) : super.getResources(name);
    }
}
