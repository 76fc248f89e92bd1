package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.ByteSource;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.data.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes a {@link Program} ready to run. */
public final class Builder {
    /** Leaves an interpreter some of its stack for its own frames, and a collector some room for garbage. */
    private static final double USABLE_SHARE = 0.9;

    private final BuildCache cache;
    private final Scratch scratch;

    /** What it builds lies in the scratch folder. */
    public Builder(Scratch scratch) {
        this(new BuildCache(Folders.cache().map(folder -> folder.resolve("builds")), BuildCache.MAX_BYTES), scratch);
    }

    Builder(BuildCache cache, Scratch scratch) {
        this.cache = cache;
        this.scratch = scratch;
    }

    public Build build(Program program) throws IOException {
        return build(program, Map.of());
    }

    /**
     * Builds it together with a package's files.
     *
     * @param included by names such as {@code cpp/grader.h} or {@code default/words.txt}
     * @throws UsageException if its compiler is not installed
     * @throws NoVerdictException if the compiler or the disk fails
     */
    public Build build(Program program, Map<String, ByteSource> included) throws IOException {
        if (program instanceof Program.Plugin plugin) {
            return new Build.InWorker(plugin);
        }
        if (program instanceof Program.Source source) {
            return build(source, included);
        }
        if (program instanceof Program.Jar jar) {
            List<String> words = new ArrayList<>(
                    List.of(Jvm.JAVA, "-jar", jar.path().toAbsolutePath().toString()));
            words.addAll(jar.arguments());
            return new Executable(
                    jar.name(), limits -> new Executable.Command(words, Map.of()), home(jar.arguments()), "");
        }
        List<String> words = ((Program.Command) program).words();
        return new Executable(
                program.name(), limits -> new Executable.Command(words, Map.of()), Optional.of(Path.of("")), "");
    }

    private Build build(Program.Source source, Map<String, ByteSource> included) throws IOException {
        Language language = source.language();
        Map<String, ByteSource> extra = filesFor(language.id(), included);
        extra = extra.isEmpty() ? filesFor("default", included) : extra;
        SourceTree own = SourceTree.of(source);
        SourceTree sources = extra.isEmpty() ? own : own.with(extra, scratch.newFolder());
        Path out = scratch.newFolder();
        Compilation compilation = new Compilation(source.name(), sources, out, scratch);
        if (!language.words("build").isEmpty()) {
            String key = own.root() + "\n" + compilation.describe();
            if (!cache.restore(key, sources, out)) {
                Instant start = Instant.now();
                Optional<String> errors = compilation.run();
                if (errors.isPresent()) {
                    return new Build.CompileError(source.name() + " does not compile", errors.get());
                }
                compilation.inputs().ifPresent(inputs -> cache.store(key, sources, inputs, start, out));
            }
        }
        Map<String, List<String>> filling = compilation.fillingToRun();
        Optional<Path> home =
                sources.equals(own) && own.named().isPresent() ? home(source.arguments()) : Optional.of(sources.root());
        return new Executable(
                source.name(), limits -> command(source, filling, limits), home, language.text("outOfMemory"));
    }

    private static Executable.Command command(Program.Source source, Map<String, List<String>> paths, Limits limits) {
        Map<String, List<String>> filling = new HashMap<>(paths);
        filling.put("memoryMB", List.of(String.valueOf(limits.memoryBytes() / Limits.MEGABYTE)));
        filling.put("usableKB", List.of(String.valueOf((long) (USABLE_SHARE * limits.memoryBytes() / 1024))));
        List<String> words = source.language().command("run", filling);
        Compilation.requireInstalled(words.get(0), source.name(), source.language());
        words.addAll(source.arguments());
        Map<String, String> environment = new HashMap<>();
        for (String assignment : source.language().command("environment", filling)) {
            environment.put(assignment.replaceFirst("=.*", ""), assignment.substring(assignment.indexOf('=') + 1));
        }
        return new Executable.Command(words, environment);
    }

    /** A file alone starts in an empty folder, as on a judge. Arguments may be paths, which need the current one. */
    private static Optional<Path> home(List<String> arguments) {
        return arguments.isEmpty() ? Optional.empty() : Optional.of(Path.of(""));
    }

    private static Map<String, ByteSource> filesFor(String folder, Map<String, ByteSource> included) {
        Map<String, ByteSource> files = new TreeMap<>();
        included.forEach((name, file) -> {
            if (name.startsWith(folder + "/")) {
                files.put(name.substring(folder.length() + 1), file);
            }
        });
        return files;
    }
}
