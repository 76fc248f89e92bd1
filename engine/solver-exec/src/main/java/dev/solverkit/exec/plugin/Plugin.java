package dev.solverkit.exec.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The class path of one solver jar or compiled source, with its libraries. It reads each class file once, and can then
 * create any number of fresh class loaders.
 */
public final class Plugin implements AutoCloseable {
    public static final String SERVICE_FILE = "META-INF/services/dev.solverkit.api.Solver";

    record ClassFile(ByteBuffer bytes, ProtectionDomain origin) {}

    private final List<Path> classPath;
    private final Optional<Path> source;
    private final Map<String, ClassFile> classFiles = new ConcurrentHashMap<>();

    /** Used only to find files. It defines no class. */
    private final URLClassLoader files;

    /** Takes jars, or folders of classes. */
    public Plugin(List<Path> classPath) {
        this(classPath, Optional.empty());
    }

    /** Also takes the source file from which the first entry of the class path was compiled. */
    public Plugin(List<Path> classPath, Optional<Path> source) {
        this.source = source;
        this.classPath = List.copyOf(classPath);
        files = new URLClassLoader(urlsOf(classPath), null);
    }

    public static URL[] urlsOf(List<Path> classPath) {
        URL[] urls = new URL[classPath.size()];
        try {
            for (int index = 0; index < urls.length; index++) {
                // "!/" would end the jar's part of a jar: URL.
                urls[index] = URI.create(classPath.get(index).toUri().toString().replace("!", "%21"))
                        .toURL();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return urls;
    }

    public List<Path> classPath() {
        return classPath;
    }

    public Optional<Path> source() {
        return source;
    }

    /** Returns a resource as text. */
    public Optional<String> text(String name) throws IOException {
        URL url = files.findResource(name);
        if (url == null) {
            return Optional.empty();
        }
        try (InputStream in = connect(url).getInputStream()) {
            return Optional.of(new String(in.readAllBytes(), UTF_8));
        }
    }

    /** Returns a new class loader, in which no static field has been set yet. */
    public ClassLoader newLoader() {
        return new PluginLoader(this);
    }

    URLClassLoader files() {
        return files;
    }

    /** Tells whether the plugin has its own SLF4J with a provider, which it then uses in place of ours. */
    boolean hasOwnLogging() {
        return Stream.of(
                                "META-INF/services/org.slf4j.spi.SLF4JServiceProvider",
                                "org/slf4j/impl/StaticLoggerBinder.class")
                        .anyMatch(provider -> files.findResource(provider) != null)
                && files.findResource("org/slf4j/LoggerFactory.class") != null;
    }

    boolean hasRead(String className) {
        return classFiles.containsKey(className);
    }

    ClassFile classFile(String className) throws ClassNotFoundException {
        ClassFile known = classFiles.get(className);
        if (known == null) {
            known = read(className);
            classFiles.put(className, known);
        }
        return known;
    }

    private ClassFile read(String className) throws ClassNotFoundException {
        URL url = files.findResource(className.replace('.', '/') + ".class");
        if (url == null) {
            throw new ClassNotFoundException(className);
        }
        try {
            URLConnection connection = connect(url);
            URL origin = connection instanceof JarURLConnection jar ? jar.getJarFileURL() : files.getURLs()[0];
            try (InputStream bytes = connection.getInputStream()) {
                return new ClassFile(
                        ByteBuffer.wrap(bytes.readAllBytes()),
                        new ProtectionDomain(new CodeSource(origin, (CodeSigner[]) null), null));
            }
        } catch (IOException e) {
            throw new ClassNotFoundException(className, e);
        }
    }

    private static URLConnection connect(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        // The JDK's cache would keep the jar open, and stale, for the life of the JVM.
        connection.setUseCaches(false);
        return connection;
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
