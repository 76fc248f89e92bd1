package dev.solverkit.exec.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Runs the Java compiler in this JVM, and records the files that it reads.
 *
 * <p>It finds the sources that a file uses as {@code javac Main.java} does, except that a file may have any name, any
 * package, any line ends and a byte order mark.
 */
public final class SourcePath {

    private static final Pattern WILDCARD_IMPORT = Pattern.compile("\\bimport\\s+([\\w.]+)\\.\\*");

    private final Path folder;
    private final List<Path> roots;
    private final List<Path> libraries;
    private final List<Path> classPath;
    private final List<Path> inputs = new ArrayList<>();
    private final Map<String, byte[]> bytesRead = new LinkedHashMap<>();
    private Set<Path> hidden = Set.of();

    /**
     * All paths are absolute.
     *
     * @param folder file names in messages are relative to this
     * @param roots the source roots, in the order in which they are searched
     * @param libraries the folders that are also searched for {@link LooseClasses}
     */
    public SourcePath(Path folder, List<Path> roots, List<Path> libraries, List<Path> classPath) {
        this.libraries = libraries;
        this.folder = folder;
        this.roots = roots;
        this.classPath = classPath;
    }

    /** Keeps the compiler from finding the sources with these real paths. */
    public SourcePath hiding(Set<Path> files) {
        hidden = files;
        return this;
    }

    /** Creates a compilation task for the files, and returns what {@code work} makes of it. */
    public <R> R compile(
            List<Path> files,
            List<String> options,
            Writer messages,
            @Nullable DiagnosticListener<JavaFileObject> listener,
            Function<JavaCompiler.CompilationTask, R> work)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException(
                    "compiling Java needs a JDK, and this is a JRE. Install one, and point JAVA_HOME at it");
        }
        List<SourceFile> units =
                files.stream().map(file -> new SourceFile(file, "")).toList();
        try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            // Set even when empty, or the compiler would see SolverKit's own libraries.
            standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            JavaCompiler.CompilationTask task;
            try {
                task = compiler.getTask(messages, new SourceFinder(standard, units), listener, options, null, units);
            } catch (IllegalArgumentException e) {
                throw new UsageException("the options in java.compiler are wrong: " + e.getMessage());
            }
            R result = work.apply(task);
            // Checked only now, since the compiler would wrap an exception thrown while it reads.
            bytesRead.forEach(Encoding::requireUtf8);
            return result;
        }
    }

    /** Returns the files that were read and the folders that were searched. */
    public List<Path> inputs() {
        return inputs;
    }

    private final class SourceFinder extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<SourceFile> units;

        SourceFinder(JavaFileManager standard, List<SourceFile> units) {
            super(standard);
            this.units = units;
        }

        @Override
        public boolean hasLocation(JavaFileManager.Location location) {
            return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
        }

        @Override
        public boolean contains(JavaFileManager.Location location, FileObject file) throws IOException {
            return file instanceof SourceFile
                    ? location == StandardLocation.SOURCE_PATH
                    : super.contains(location, file);
        }

        @Override
        public Iterable<JavaFileObject> list(
                JavaFileManager.Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            if (location != StandardLocation.SOURCE_PATH) {
                return super.list(location, name, kinds, recurse);
            }
            Map<String, JavaFileObject> found = new LinkedHashMap<>();
            for (Path root : roots) {
                Path searched = root.resolve(name.replace('.', '/'));
                inputs.add(searched);
                for (Path file : Folders.listIfReadable(searched)) {
                    String type = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
                    if (file.toString().endsWith(".java")
                            && Files.isRegularFile(file)
                            && !type.contains(".")
                            && !hidden.contains(Folders.real(file))) {
                        found.putIfAbsent(type, new SourceFile(file, name.isEmpty() ? type : name + "." + type));
                    }
                }
            }
            if (name.isEmpty() && !libraries.isEmpty()) {
                Map<String, Path> loose = LooseClasses.in(libraries, inputs);
                // A class in some corner of a library must not shadow one from java.lang or a wildcard import.
                loose.keySet().removeAll(importedOnDemand());
                loose.forEach((type, file) -> found.putIfAbsent(type, new SourceFile(file, type)));
            }
            return found.values();
        }

        /** Returns the simple names that the compiled files get from {@code java.lang} and from wildcard imports. */
        private Set<String> importedOnDemand() throws IOException {
            Set<String> packages = new HashSet<>(Set.of("java.lang"));
            for (SourceFile unit : units) {
                WILDCARD_IMPORT
                        .matcher(JavaText.masked(unit.getCharContent(true).toString()))
                        .results()
                        .forEach(found -> packages.add(found.group(1)));
            }
            Set<String> names = new HashSet<>();
            for (String name : packages) {
                for (StandardLocation location : List.of(
                        StandardLocation.PLATFORM_CLASS_PATH,
                        StandardLocation.CLASS_PATH,
                        StandardLocation.SOURCE_PATH)) {
                    for (JavaFileObject file : list(location, name, Set.of(JavaFileObject.Kind.CLASS), false)) {
                        names.add(inferBinaryName(location, file).substring(name.length() + 1));
                    }
                }
            }
            return names;
        }

        @Override
        public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
            return file instanceof SourceFile source ? source.className : super.inferBinaryName(location, file);
        }
    }

    private final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String className;
        private @Nullable String text;

        SourceFile(Path file, String className) {
            // The URI of a file in a jar has no path, and the compiler needs one.
            super(file.toUri().isOpaque() ? URI.create("jar:" + file) : file.toUri(), JavaFileObject.Kind.SOURCE);
            this.file = file;
            this.className = className;
        }

        /** Reads the file once, so that a syntax tree's positions fit the text even if the file is saved meanwhile. */
        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            if (text == null) {
                inputs.add(file);
                byte[] bytes = Files.readAllBytes(file);
                bytesRead.put(getName(), bytes);
                text = Text.decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
            }
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
        }

        @Override
        public String getName() {
            return (file.startsWith(folder) ? folder.relativize(file) : file).toString();
        }
    }
}
