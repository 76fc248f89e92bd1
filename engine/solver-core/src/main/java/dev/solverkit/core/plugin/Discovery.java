package dev.solverkit.core.plugin;

import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.Text;
import dev.solverkit.exec.plugin.AnnotatedClass;
import dev.solverkit.exec.plugin.Crash;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipFile;

/**
 * Asks {@link ServiceLoader} for one plugin's solvers, and describes what is wrong with each solver that cannot be
 * loaded.
 */
final class Discovery {
    private final Plugin plugin;
    private final List<PluginSolver> solvers = new ArrayList<>();
    private final Set<String> faults = new LinkedHashSet<>();

    Discovery(Plugin plugin) {
        this.plugin = plugin;
        for (Path entry : plugin.classPath()) {
            requireReadable(entry);
        }
        if (faults.isEmpty()) {
            loadProviders();
        }
        if (faults.isEmpty()
                && solvers.isEmpty()
                && plugin.classPath().stream().noneMatch(ExtensionJar::hasExtensions)) {
            Set<String> unlisted = unlisted();
            faults.add("it has no solver. Name " + (unlisted.isEmpty() ? "the class" : String.join(" and ", unlisted))
                    + " in " + Catalog.SERVICE_FILE
                    + (unlisted.isEmpty() ? ", or put a library in a subfolder together with its solver" : ""));
        }
    }

    List<PluginSolver> solvers() {
        return solvers;
    }

    Set<String> faults() {
        return faults;
    }

    /**
     * Returns the classes with {@code @SolverInfo} that no service file names. This reads every class, and so is slow.
     */
    Set<String> unlisted() {
        Set<String> names = new TreeSet<>();
        for (Path entry : plugin.source().isPresent() ? List.<Path>of() : plugin.classPath()) {
            try {
                names.addAll(AnnotatedClass.namesIn(entry));
            } catch (IOException | UncheckedIOException e) {
                // An unreadable entry is reported when its solvers are loaded.
            }
        }
        solvers.forEach(solver -> names.remove(solver.type().getName()));
        return names;
    }

    /** A class loader would treat a file that is not a zip as an empty jar. */
    private void requireReadable(Path entry) {
        try {
            if (!Files.isDirectory(entry)) {
                new ZipFile(entry.toFile()).close();
            }
        } catch (IOException e) {
            faults.add(entry.getFileName() + " is not a readable jar (" + Text.reason(e) + "). Build or copy it again");
        }
    }

    private void loadProviders() {
        Iterator<ServiceLoader.Provider<Solver>> providers =
                ServiceLoader.load(Solver.class, plugin.newLoader()).stream().iterator();
        while (true) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                add(providers.next().type());
            } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
                // The iterator moves on after each fault, so one bad class costs no other.
                faults.add(describe(e));
            }
        }
    }

    private void add(Class<? extends Solver> type) {
        SolverInfo info = type.getAnnotation(SolverInfo.class);
        if (info == null) {
            faults.add(type.getName() + " has no @SolverInfo. Add @SolverInfo(id = \"...\") to the class");
        } else if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
            faults.add(type.getName() + " cannot be created. Make the class public and not abstract");
        } else if (!PluginSolver.isLegalId(info.id())) {
            faults.add(type.getName() + " has the id \"" + info.id()
                    + "\". Use letters, digits and -_., and at most one /");
        } else {
            URL origin = type.getProtectionDomain().getCodeSource().getLocation();
            Path holder = plugin.source().orElse(Path.of(URI.create(origin.toString())));
            solvers.add(new PluginSolver(info, type, holder, plugin, info.multiTest()));
        }
    }

    private String describe(Throwable fault) {
        String message = String.valueOf(fault.getMessage()).replace(Solver.class.getName() + ": ", "");
        Throwable cause = fault.getCause() == null || fault instanceof LinkageError ? fault : fault.getCause();
        if (cause instanceof UnsupportedClassVersionError) {
            return String.valueOf(cause.getMessage());
        }
        if (cause instanceof NoClassDefFoundError) {
            return "it needs " + String.valueOf(cause.getMessage()).replace('/', '.') + ". " + Crash.WHERE_LIBRARIES_GO;
        }
        if (cause instanceof NoSuchMethodException) {
            return message.split(" ")[0] + " has no public constructor without arguments. Add one, in a public class";
        }
        if (message.contains("\uFEFF")) {
            return Catalog.SERVICE_FILE + " starts with a byte order mark (BOM). Save it as UTF-8 without one";
        }
        String fact = message.replaceFirst("^\\S+:(\\d+): ", "line $1: ");
        if (plugin.source().isPresent()) {
            return fact + ". A class with @SolverInfo must be public and implement Solver";
        }
        return fault instanceof ServiceConfigurationError
                ? fact + ". Each line of " + Catalog.SERVICE_FILE + " must be the full name of a Solver in the jar"
                : fact + ". Build the jar again";
    }
}
