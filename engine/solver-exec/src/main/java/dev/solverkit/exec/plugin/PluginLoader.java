package dev.solverkit.exec.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of a plugin. It sees the JDK, the host's API and game engine, an SLF4J, and the plugin's own files.
 * It never sees the host's libraries.
 */
final class PluginLoader extends ClassLoader {
    /** A class file's major version minus this is the Java release that it needs. */
    private static final int VERSION_OFFSET = 44;

    /** The class that replaces {@code Random} in a generator's rewritten classes. */
    private static final String DRAWN_RANDOM = "dev.solverkit.inputs.choice.DrawnRandom";

    private static final String LOGGING = "solver-logging";

    /**
     * An SLF4J that writes to {@code java.util.logging}, as {@code System.Logger} does. It is packed in our jar because
     * the host's SLF4J may be of any version.
     */
    private static final class Slf4j {
        static final ClassLoader LOADER = new URLClassLoader(
                LOGGING,
                new URL[] {requireNonNull(PluginLoader.class.getResource("/META-INF/for-solvers/"))},
                getPlatformClassLoader());
    }

    private final Plugin plugin;
    private final List<Class<?>> defined = new CopyOnWriteArrayList<>();

    PluginLoader(Plugin plugin) {
        super(getPlatformClassLoader());
        this.plugin = plugin;
    }

    static boolean isOfLogging(Class<?> type) {
        return type.getClassLoader() != null
                && LOGGING.equals(type.getClassLoader().getName());
    }

    List<Class<?>> definedClasses() {
        return defined;
    }

    /** Tells whether a class of this plugin has a static initialiser. */
    boolean hasStaticBlock(Class<?> type) throws ClassNotFoundException {
        return ISO_8859_1
                .decode(plugin.classFile(type.getName()).bytes().duplicate())
                .toString()
                .contains("<clinit>");
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // These come from the host even if the jar has copies, since the plugin's Solver must be the host's Solver.
        if (name.startsWith("dev.solverkit.api.")
                || name.startsWith("dev.solverkit.games.")
                || name.equals(DRAWN_RANDOM)) {
            return Class.forName(name, false, PluginLoader.class.getClassLoader());
        }
        if (name.startsWith("org.slf4j.")
                && !plugin.hasOwnLogging()
                && Slf4j.LOADER.getResource(name.replace('.', '/') + ".class") != null) {
            return Slf4j.LOADER.loadClass(name);
        }
        // Asking the JDK first for a class that is known to be the plugin's would cost an exception in every case.
        if (plugin.hasRead(name)) {
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Plugin.ClassFile file = plugin.classFile(name);
        try {
            Class<?> type = defineClass(name, file.bytes().duplicate(), file.origin());
            defined.add(type);
            return type;
        } catch (UnsupportedClassVersionError e) {
            int needed = file.bytes().getShort(6) - VERSION_OFFSET;
            int running = Runtime.version().feature();
            throw needed <= running
                    ? e
                    : new UnsupportedClassVersionError("it was compiled for Java " + needed + " and this is Java "
                            + running + ". Build it with --release 17");
        }
    }

    // The JDK is not asked for resources: searching its modules takes longer than loading a solver.

    @Override
    public @Nullable URL getResource(String name) {
        return plugin.files().findResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        // The folders around a source are on the class path only for its resources. A service file there belongs to
        // another build.
        URL own = plugin.source().isPresent() && name.equals(Plugin.SERVICE_FILE) ? getResource(name) : null;
        return own != null
                ? Collections.enumeration(List.of(own))
                : plugin.files().findResources(name);
    }
}
