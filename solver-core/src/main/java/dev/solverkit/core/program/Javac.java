package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles Java in this JVM, as a judge would: a file may have any name, any package and a byte order mark. It finds
 * siblings and packages as {@code javac Main.java} does, and notes what it reads.
 */
final class Javac {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private final SourceTree sources;
    private final List<Path> inputs = new ArrayList<>();

    Javac(SourceTree sources) {
        this.sources = sources;
    }

    /** Tells whether it compiled. The arguments may name the sources. */
    boolean compile(List<String> arguments, OutputStream messages) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException(
                    "compiling Java needs a JDK, and this is a JRE. Install one, and point JAVA_HOME at it");
        }
        List<String> options = new ArrayList<>(arguments);
        options.removeAll(sources.files().stream().map(SourceTree::asWord).toList());
        List<SourceFile> units = sources.files().stream()
                .map(file -> new SourceFile(sources.root().resolve(file), ""))
                .toList();
        try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
                Writer out = new OutputStreamWriter(messages, UTF_8)) {
            // Or it would see the libraries of SolverKit.
            standard.setLocation(StandardLocation.CLASS_PATH, List.of());
            JavaCompiler.CompilationTask task;
            try {
                task = compiler.getTask(out, new Siblings(standard, roots(units.get(0))), null, options, null, units);
            } catch (IllegalArgumentException e) {
                throw new UsageException("the options in java.compiler are wrong: " + e.getMessage());
            }
            return task.call();
        }
    }

    /** Returns the files that were read and the folders that were searched. */
    List<Path> inputs() {
        return inputs;
    }

    /** A file that lies in the folder of its package finds other packages from the top of those folders. */
    private List<Path> roots(SourceFile unit) throws IOException {
        Matcher declared = PACKAGE.matcher(unit.getCharContent(true));
        Path folder = requireNonNull(unit.file.getParent());
        Path inner = Path.of(declared.find() ? declared.group(1).replace('.', '/') : "");
        if (!folder.endsWith(inner)) {
            return List.of(sources.root());
        }
        for (int level = 0; level < inner.getNameCount(); level++) {
            folder = requireNonNull(folder.getParent());
        }
        return List.of(folder, sources.root());
    }

    private final class Siblings extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<Path> roots;

        Siblings(JavaFileManager standard, List<Path> roots) {
            super(standard);
            this.roots = roots;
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
            List<JavaFileObject> found = new ArrayList<>();
            for (Path root : roots) {
                Path folder = root.resolve(name.replace('.', '/'));
                inputs.add(folder);
                for (Path file : Folders.listIfReadable(folder)) {
                    String type = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
                    if (sources.language().isSource(file) && Files.isRegularFile(file) && !type.contains(".")) {
                        found.add(new SourceFile(file, name.isEmpty() ? type : name + "." + type));
                    }
                }
            }
            return found;
        }

        @Override
        public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
            return file instanceof SourceFile source ? source.className : super.inferBinaryName(location, file);
        }
    }

    private final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String className;

        SourceFile(Path file, String className) {
            super(file.toUri(), JavaFileObject.Kind.SOURCE);
            this.file = file;
            this.className = className;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            inputs.add(file);
            return Text.decode(Files.readAllBytes(file));
        }

        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
        }

        @Override
        public String getName() {
            return sources.root().relativize(file).toString();
        }
    }
}
