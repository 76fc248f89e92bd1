package dev.solverkit.core.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.choice.DrawnRandom;
import dev.solverkit.core.data.ByteSource;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.process.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes a {@link Program} ready to run. */
public final class Builder {
    private final BuildCache cache;
    private final Scratch scratch;

    /** What it builds lies in the scratch folder. */
    public Builder(Scratch scratch) {
        this(BuildCache.ofUser(), scratch);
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
            return build(source, included, false);
        }
        if (program instanceof Program.Packaged packaged) {
            return build(packaged, included);
        }
        if (program instanceof Program.Uncompiled uncompiled) {
            return uncompiled.error();
        }
        if (program instanceof Program.Jar jar) {
            List<String> words =
                    List.of(Jvm.JAVA, "-jar", jar.path().toAbsolutePath().toString());
            return Executable.of(jar.name(), words, jar.arguments(), home(jar.arguments()));
        }
        List<String> words = ((Program.Command) program).words();
        return Executable.of(
                program.name(), words.subList(0, 1), words.subList(1, words.size()), Optional.of(Path.of("")));
    }

    /**
     * A generator, built.
     *
     * @param obstacle why its randomness cannot be supplied, if the build shows that
     */
    public record GeneratorBuild(Build build, Optional<String> obstacle) {}

    /** Builds it so that its randomness comes from the recipe that {@link DrawnRandom#RECIPE} names, if its language allows. */
    public GeneratorBuild buildGenerator(Program program) throws IOException {
        if (!(program instanceof Program.Source source)) {
            return new GeneratorBuild(
                    build(program),
                    program instanceof Program.Plugin
                            ? Optional.empty()
                            : Optional.of("it was not given as a source file"));
        }
        Build drawn = build(source, Map.of(), true);
        if (drawn instanceof Build.CompileError error) {
            // Our files may clash with a generator's own names.
            String words = error.compilerOutput()
                    .lines()
                    .filter(line -> line.contains("error") || line.contains("multiple definition"))
                    .findFirst()
                    .map(line -> ": " + line)
                    .orElse("");
            return new GeneratorBuild(
                    build(program), Optional.of("it does not compile with SolverKit's random numbers" + words));
        }
        Language language = source.language();
        boolean supplied = List.of("python3", "java").contains(language.id())
                || !language.words("draws").isEmpty();
        return new GeneratorBuild(
                drawn,
                supplied
                        ? Optional.empty()
                        : Optional.of("SolverKit supplies no random numbers to " + language.name()));
    }

    private Build build(Program.Packaged program, Map<String, ByteSource> included) throws IOException {
        Path copy = scratch.newFolder();
        Running.whileNoneStarts(() -> SourceTree.copy(program.files(), copy));
        if (program.language().isEmpty()) {
            return Scripts.build(program.name(), copy);
        }
        Language language = program.language().get();
        Map<String, ByteSource> extra = filesFor(language, included);
        SourceTree.copy(extra, copy);
        SourceTree sources = SourceTree.ofFolder(copy, language, program.entry().map(Path::of), List.of());
        boolean isAlone = extra.isEmpty()
                && (program.files().size() == 1 || !language.words("build").isEmpty())
                && program.files().keySet().stream()
                        .map(Path::of)
                        .allMatch(file -> language.isSource(file) || language.isSibling(file));
        return build(
                new Program.Source(program.name(), copy, language, List.of(), List.of()),
                sources,
                BuildCache.fingerprintOfAll(copy),
                false,
                isAlone ? Optional.empty() : Optional.of(copy));
    }

    private Build build(Program.Source source, Map<String, ByteSource> included, boolean drawn) throws IOException {
        Map<String, ByteSource> extra = filesFor(source.language(), included);
        SourceTree own = SourceTree.of(source);
        SourceTree sources = extra.isEmpty() ? own : own.with(extra, scratch.newFolder());
        Optional<Path> home =
                sources.equals(own) && own.named().isPresent() ? home(source.arguments()) : Optional.of(sources.root());
        return build(source, sources, own.root().toString(), drawn, home);
    }

    /** The origin tells this program from others in the cache. */
    private Build build(Program.Source source, SourceTree sources, String origin, boolean drawn, Optional<Path> home)
            throws IOException {
        Language language = source.language();
        Path out = scratch.newFolder();
        Compilation compilation = new Compilation(source.name(), sources, drawn, out, scratch);
        if (!language.words("build").isEmpty()) {
            String key = origin + "\n" + compilation.describe();
            if (!cache.restore(key, sources, out)) {
                Instant start = Instant.now();
                Optional<String> errors = compilation.run();
                if (errors.isPresent()) {
                    return new Build.CompileError(source.name() + " does not compile", errors.get());
                }
                compilation
                        .inputs()
                        .ifPresent(inputs -> cache.store(key, sources.root(), language, inputs, start, out));
            }
        }
        return new BuiltSource(source, compilation.fillingToRun(), out, drawn).executable(home, scratch);
    }

    /** A file alone starts in an empty folder, as on a judge. An argument that is a path needs the current one. */
    private static Optional<Path> home(List<String> arguments) {
        return arguments.stream().anyMatch(word -> new File(word.replaceFirst("^-[\\w-]+=", "")).exists())
                ? Optional.of(Path.of(""))
                : Optional.empty();
    }

    private static Map<String, ByteSource> filesFor(Language language, Map<String, ByteSource> included) {
        Map<String, ByteSource> own = filesFor(language.id(), included);
        return own.isEmpty() ? filesFor("default", included) : own;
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
