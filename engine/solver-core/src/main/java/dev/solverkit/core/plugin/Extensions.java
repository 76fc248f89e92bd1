package dev.solverkit.core.plugin;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Finds every kind of extension with {@link ServiceLoader}: first SolverKit's own on the class path, and then those in
 * the plugins. An extension that fails costs one warning, and stops no other.
 */
public final class Extensions implements AutoCloseable {
    /**
     * An extension that is in use.
     *
     * @param kind such as "command" or "format"
     */
    public record InUse(String kind, String name, Class<?> type) {
        public Path jar() {
            return jarOf(type);
        }

        /** Tells whether the extension came in a plugin, and not with SolverKit. */
        public boolean isFromPlugin() {
            return type.getClassLoader() instanceof ExtensionJar;
        }
    }

    private final List<ExtensionJar> jars = new ArrayList<>();
    private final Consumer<? super Skipped> skipped;
    private final Set<Skipped> warnings = ConcurrentHashMap.newKeySet();
    private final List<InUse> inUse = new CopyOnWriteArrayList<>();

    /** Searches the places that {@link Catalog#load} takes. */
    public Extensions(List<Path> places, Consumer<? super Skipped> skipped) {
        this.skipped = skipped;
        Set<Path> seen = new HashSet<>();
        for (Path place : places) {
            for (List<Path> classPath : PluginFolder.classPaths(place, unreadable -> {})) {
                if (classPath.stream().anyMatch(ExtensionJar::hasExtensions)
                        && seen.add(Folders.real(classPath.get(0)))) {
                    jars.add(new ExtensionJar(classPath));
                }
            }
        }
    }

    /** Hands each provider of a service to a consumer, which refuses a provider by throwing. */
    public <T> void offer(Class<T> service, Consumer<ServiceLoader.Provider<T>> taker) {
        offer(ServiceLoader.load(service, Extensions.class.getClassLoader()), jarOf(service), taker);
        for (ExtensionJar jar : jars) {
            try {
                jar.laterVersion()
                        .ifPresentOrElse(
                                version ->
                                        warn(jar.jar(), "it was built for SolverKit " + version + ". Update SolverKit"),
                                () -> offer(ServiceLoader.load(service, jar), jar.jar(), taker));
            } catch (IOException e) {
                warn(jar.jar(), Text.reason(e));
            }
        }
    }

    /** Notes an extension for {@link #inUse}. */
    public void use(String kind, String name, Class<?> type) {
        inUse.add(new InUse(kind, name, type));
    }

    /** Tells whether any plugin has extensions, in use or not. */
    public boolean hasPlugins() {
        return !jars.isEmpty();
    }

    public List<InUse> inUse() {
        return List.copyOf(inUse);
    }

    /** Warns that an extension has failed, and is left out from now on. */
    public void skip(Class<?> extension, Throwable fault) {
        warn(jarOf(extension), extension.getName() + " failed: " + reason(fault));
    }

    /** Describes in one line what went wrong in an extension. */
    public static String reason(Throwable fault) {
        Throwable cause = fault;
        while (cause.getCause() != null
                && !(cause instanceof NoClassDefFoundError || cause instanceof UsageException)) {
            cause = cause.getCause();
        }
        String words = Text.clip(String.valueOf(cause.getMessage()).strip().replaceAll("\\s+", " "), 300);
        if (cause instanceof UnsupportedClassVersionError) {
            return "it was compiled for a later Java than " + Runtime.version().feature()
                    + ". Build it with --release 17";
        } else if (cause instanceof LinkageError) {
            return "it needs " + words.replace('/', '.')
                    + ". It may be for another version of SolverKit, or lack a library";
        }
        return cause instanceof UsageException || cause instanceof ServiceConfigurationError
                ? words
                : "it threw " + Text.clip(cause.toString(), 300);
    }

    @Override
    public void close() {
        try {
            for (ExtensionJar jar : jars) {
                jar.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T> void offer(ServiceLoader<T> loader, Path jar, Consumer<ServiceLoader.Provider<T>> taker) {
        for (Iterator<ServiceLoader.Provider<T>> providers = loader.stream().iterator(); ; ) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                ServiceLoader.Provider<T> provider = providers.next();
                try {
                    taker.accept(provider);
                } catch (Exception | Error e) {
                    skip(provider.type(), e);
                }
            } catch (Exception | Error e) {
                // The iterator moves on after each fault.
                warn(jar, reason(e));
            }
        }
    }

    private void warn(Path jar, String reason) {
        Skipped warning = new Skipped(jar, reason);
        if (warnings.add(warning)) {
            skipped.accept(warning);
        }
    }

    private static Path jarOf(Class<?> type) {
        return type.getClassLoader() instanceof ExtensionJar jar
                ? jar.jar()
                : Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
