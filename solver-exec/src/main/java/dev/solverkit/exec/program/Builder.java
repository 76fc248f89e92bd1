package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.inputs.choice.DrawnRandom;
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
    private final Platform platform;
    private final Scratch scratch;
    private final NativeHost nativeHost;

    /** What it builds lies in the scratch folder. */
    public Builder(Toolchain toolchain, Scratch scratch) {
        this(BuildCache.in(toolchain.cache()), toolchain.platform(), scratch);
    }

    Builder(BuildCache cache, Platform platform, Scratch scratch) {
        this.cache = cache;
        this.platform = platform;
        this.scratch = scratch;
        nativeHost = new NativeHost(this::build, platform);
    }

    public Platform platform() {
        return platform;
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
            return new Build.InWorker(plugin, platform);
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
        if (program instanceof Program.Unusable unusable) {
            return new Build.Unusable(unusable.reason());
        }
        if (program instanceof Program.Jar jar) {
            List<String> words =
                    List.of(Jvm.JAVA, "-jar", jar.path().toAbsolutePath().toString());
            Belongings belongings = new Belongings(
                    Belongings.startFor(jar.arguments()), false, List.of(), Optional.empty(), jar.arguments());
            return Executable.of(jar.name(), place -> words, jar.arguments(), belongings, platform);
        }
        return Commands.build((Program.Command) program, platform);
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
        boolean supplied = BuiltSource.canSupplyRandomness(language);
        return new GeneratorBuild(
                drawn,
                supplied
                        ? Optional.empty()
                        : Optional.of("SolverKit supplies no random numbers to " + language.name()));
    }

    private Build build(Program.Packaged program, Map<String, ByteSource> included) throws IOException {
        Path copy = scratch.newBuildFolder();
        Running.whileNoneStarts(() -> SourceTree.copy(program.files(), copy));
        if (program.language().isEmpty()) {
            return Scripts.build(program.name(), copy, platform, scratch);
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
                isAlone);
    }

    private Build build(Program.Source source, Map<String, ByteSource> included, boolean drawn) throws IOException {
        Map<String, ByteSource> extra = filesFor(source.language(), included);
        SourceTree own = SourceTree.of(source);
        SourceTree sources = extra.isEmpty() ? own : own.with(extra, scratch.newBuildFolder());
        return build(
                source,
                sources,
                own.root().toString(),
                drawn,
                sources.equals(own) && own.named().isPresent());
    }

    /** The origin tells this program from others in the cache. One that is not alone starts in its own folder. */
    private Build build(Program.Source source, SourceTree sources, String origin, boolean drawn, boolean isAlone)
            throws IOException {
        Language language = source.language();
        Path out = scratch.newBuildFolder();
        Compilation compilation = new Compilation(source.name(), sources, drawn, out, platform, scratch);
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

        Belongings belongings = new Belongings(
                isAlone ? Belongings.startFor(source.arguments()) : Optional.of(sources.root()),
                !isAlone,
                sources.files().stream()
                        .map(sources.root()::resolve)
                        .map(Folders::real)
                        .toList(),
                language.runsItsSource() ? Optional.of(Modules.of(language)) : Optional.empty(),
                source.arguments());
        return new Executable(
                source.name(),
                new BuiltSource(source.name(), compilation, nativeHost, scratch),
                source.arguments(),
                belongings,
                false,
                language.text("outOfMemory"),
                platform);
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
