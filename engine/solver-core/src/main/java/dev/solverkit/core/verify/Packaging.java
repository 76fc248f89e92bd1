package dev.solverkit.core.verify;

import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.plugin.Plugin;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** Finds what a jar lacks, by reading its classes. None of the jar's code runs. */
final class Packaging {
    /** The tag of a class in a constant pool. */
    private static final int CLASS_TAG = 7;

    private Packaging() {}

    static List<Fault> faults(Path jar, Set<String> listedClasses, List<Path> dependencies) throws IOException {
        String name = String.valueOf(jar.getFileName());
        List<Fault> faults = new ArrayList<>();
        Set<String> missing = new TreeSet<>();
        try (ZipFile zip = new ZipFile(jar.toFile());
                Plugin plugin = new Plugin(List.of(jar))) {
            ClassLoader loader = plugin.newLoader();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                // An entry with a hyphen is no ordinary class: package-info, module-info, or a file in META-INF.
                if (entry.getName().endsWith(".class") && !entry.getName().contains("-")) {
                    missing.addAll(classesNamedBy(new ClassReader(zip.getInputStream(entry))));
                    load(loader, entry.getName().replaceFirst("\\.class$", ""))
                            .filter(type -> isMeantAsSolver(type) && !listedClasses.contains(type.getName()))
                            .ifPresent(type -> faults.add(unlisted(name, type)));
                }
            }
            missing.removeIf(type ->
                    zip.getEntry(type + ".class") != null || load(loader, type).isPresent());
        }
        // A missing class counts only if a dependency holds it. A bundled library may name optional classes that
        // nothing provides.
        for (Path library : dependencies) {
            firstHeldBy(library, missing).ifPresent(type -> faults.add(unbundled(name, type, library)));
        }
        return faults;
    }

    /**
     * Returns the classes that a class uses, such as {@code java/lang/String}. Annotations are left out, since they may
     * be missing at run time.
     */
    private static List<String> classesNamedBy(ClassReader reader) {
        char[] buffer = new char[reader.getMaxStringLength()];
        return IntStream.range(1, reader.getItemCount())
                .map(reader::getItem)
                .filter(at -> at > 0 && reader.readByte(at - 1) == CLASS_TAG)
                .mapToObj(at -> reader.readUTF8(at, buffer).replaceAll("^\\[+L|;$", ""))
                .toList();
    }

    private static Optional<String> firstHeldBy(Path library, Set<String> types) {
        try (Plugin files = new Plugin(List.of(library))) {
            ClassLoader loader = files.newLoader();
            return types.stream()
                    .filter(type -> loader.getResource(type + ".class") != null)
                    .findFirst();
        }
    }

    private static Fault unlisted(String jar, Class<?> type) {
        String message = type.getName() + " is a solver that cannot be found. Add a line with that name to "
                + Catalog.SERVICE_FILE;
        return new Fault(jar, "service file", message);
    }

    private static Fault unbundled(String jar, String type, Path library) {
        String message = "it uses " + type.replace('/', '.') + " from " + library.getFileName()
                + ", which will not be there once the jar is dropped in. Bundle it, as with maven-shade-plugin";
        return new Fault(jar, "libraries", message);
    }

    private static boolean isMeantAsSolver(Class<?> type) {
        int modifiers = type.getModifiers();
        return type.isAnnotationPresent(SolverInfo.class)
                || (Solver.class.isAssignableFrom(type)
                        && Modifier.isPublic(modifiers)
                        && !Modifier.isAbstract(modifiers));
    }

    private static Optional<Class<?>> load(ClassLoader loader, String path) {
        try {
            return Optional.of(loader.loadClass(path.replace('/', '.')));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
