package dev.solverkit.exec.build;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.JavaClasses;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.lang.java.LooseClasses;
import dev.solverkit.exec.lang.java.SourcePath;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles Java files that hold a {@code @SolverInfo} class into plugins, which work until this is closed. */
public final class SolverSources implements AutoCloseable {
    private static final Language JAVA = new Language("java", Map.of("endings", List.of(".java")));
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xmaxerrs", "5", "-XDstringConcat=inline", "-Xprefer:source");

    /**
     * The file for a failed build's messages. Failures are cached too, or a broken source among the plugins would slow
     * every command.
     */
    private static final String ERRORS = "META-INF/errors";

    private final BuildCache cache;
    private @Nullable Scratch scratch;

    public SolverSources(Optional<Path> cacheFolder) {
        cache = BuildCache.in(cacheFolder);
    }

    /**
     * Compiles a file and the sources that it uses, unless the cache has that build.
     *
     * @throws CompileError.Thrown if a source does not compile
     */
    public Plugin compile(JavaSource source) throws IOException {
        List<Path> classPath = source.classPath();
        String key = "solver\n" + source.file() + "\n" + source.roots() + LooseClasses.folders(source.libraries())
                + classPath + OPTIONS + Runtime.version();
        Optional<Path> cached = cache.find(key, source.folder(), JAVA);
        BuildCache.logLookup(SolverSources.class, JAVA, cached.isPresent());
        Path classes = cached.isPresent() ? cached.get() : build(source, key);

        List<Path> entries = new ArrayList<>(List.of(classes));
        entries.addAll(source.jars());
        entries.addAll(source.resourceRoots());
        try (Plugin own = new Plugin(List.of(classes))) {
            Optional<String> errors = own.text(ERRORS);
            if (errors.isPresent()) {
                throw new CompileError.Thrown(
                        CompileError.of(String.valueOf(source.file().getFileName()), errors.get()));
            }
        }
        return new Plugin(entries, Optional.of(source.file()));
    }

    @Override
    public synchronized void close() {
        if (scratch != null) {
            scratch.close();
        }
    }

    private synchronized Scratch scratch() {
        scratch = scratch == null ? new Scratch() : scratch;
        return scratch;
    }

    private Path build(JavaSource source, String key) throws IOException {
        Path out = scratch().newFolder();
        Instant start = Instant.now();
        SourcePath path = new SourcePath(source.folder(), source.roots(), source.libraries(), source.classPath());
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of("-d", out.toString()));
        StringWriter messages = new StringWriter();
        boolean compiled = path.compile(List.of(source.file()), options, messages, null, task -> task.call());
        BuildCache.logBuild(SolverSources.class, JAVA, start, compiled);
        if (!compiled) {
            scratch().requireRoom();
        }
        Files.createDirectories(out.resolve(Plugin.SERVICE_FILE).getParent());
        if (compiled) {
            Files.write(out.resolve(Plugin.SERVICE_FILE), new JavaClasses(out).solversIn(source.file()));
        } else {
            Files.writeString(out.resolve(ERRORS), messages.toString());
        }
        Set<Path> inputs = new HashSet<>(path.inputs());
        inputs.addAll(source.classPath());
        cache.store(key, source.folder(), JAVA, inputs, start, out);
        return out;
    }
}
