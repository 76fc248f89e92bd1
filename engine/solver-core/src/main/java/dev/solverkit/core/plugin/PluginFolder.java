package dev.solverkit.core.plugin;

import dev.solverkit.core.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the plugins in a folder. Each jar is a plugin, and so is each subfolder of jars or classes, and each solver's
 * source.
 */
public final class PluginFolder {
    private static final int MAX_PACKAGE_DEPTH = 8;

    private PluginFolder() {}

    /** Returns the class path of each plugin at a place, which is a jar or a folder. Folders of classes come last. */
    static List<List<Path>> classPaths(Path place, Consumer<Skipped> skipped) {
        if (!Files.isDirectory(place)) {
            return List.of(List.of(place));
        }
        List<List<Path>> classPaths = new ArrayList<>();
        List<List<Path>> ofClasses = new ArrayList<>();
        for (Path entry : list(place, skipped)) {
            List<Path> jars = ending(".jar", Files.isDirectory(entry) ? list(entry, skipped) : List.of(entry));
            if (!jars.isEmpty()) {
                classPaths.add(jars);
            } else if (hasServiceFile(entry)) {
                ofClasses.add(List.of(entry));
            }
        }
        // If the folder has nothing else, classes without a service file count too, so that the user gets a warning
        // about the missing file.
        if (hasServiceFile(place) || (classPaths.isEmpty() && ofClasses.isEmpty() && holdsOnlyClasses(place))) {
            ofClasses.add(List.of(place));
        }
        classPaths.addAll(ofClasses);
        return classPaths;
    }

    /**
     * Returns the Java files in a folder and its subfolders. A subfolder that is a plugin of jars or classes is left
     * out.
     */
    public static List<Path> sources(Path folder) {
        List<Path> sources = new ArrayList<>();
        for (Path entry : list(folder, unreadable -> {})) {
            List<Path> files = Files.isDirectory(entry) ? list(entry, unreadable -> {}) : List.of(entry);
            if (ending(".jar", files).isEmpty() && !hasServiceFile(entry)) {
                sources.addAll(ending(".java", files));
            }
        }
        return sources;
    }

    private static boolean hasServiceFile(Path folder) {
        return Files.isRegularFile(folder.resolve(Catalog.SERVICE_FILE))
                || (Files.isDirectory(folder) && ExtensionJar.hasExtensions(folder));
    }

    private static boolean holdsOnlyClasses(Path folder) {
        try (Stream<Path> files = Files.walk(folder, MAX_PACKAGE_DEPTH)) {
            return sources(folder).isEmpty()
                    && files.anyMatch(file -> file.toString().endsWith(".class"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    private static List<Path> ending(String ending, List<Path> files) {
        List<Path> found = new ArrayList<>();
        for (Path file : files) {
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
                found.add(file);
            }
        }
        return found;
    }

    private static List<Path> list(Path folder, Consumer<Skipped> skipped) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
            for (Path entry : all) {
                if (!entry.getFileName().toString().startsWith(".")) {
                    entries.add(entry);
                }
            }
        } catch (IOException e) {
            skipped.accept(new Skipped(folder, Text.reason(e)));
        }
        Collections.sort(entries);
        return entries;
    }
}
