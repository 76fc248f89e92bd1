package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Log;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.exec.warm.InWorker;
import dev.solverkit.exec.workspace.Belongings;
import dev.solverkit.exec.workspace.Modules;
import dev.solverkit.inputs.choice.DrawnRandom;
import dev.solverkit.inputs.reads.PlannedInputs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Makes a {@link Program} ready to run. */
public final class Builder {
    private final BuildCache cache;
    private final Set<Path> hidden;
    private final Toolchain toolchain;
    private final Scratch scratch;

    /** What it builds lies in the scratch folder. */
    public Builder(Toolchain toolchain, Scratch scratch) {
        this(BuildCache.in(toolchain.cache()), Set.of(), toolchain, scratch);
    }

    Builder(BuildCache cache, Set<Path> hidden, Toolchain toolchain, Scratch scratch) {
        this.hidden = hidden;
        this.cache = cache;
        this.toolchain = toolchain;
        this.scratch = scratch;
    }

    /** Returns one for programs that will not be built again, which would only crowd others out of the cache. */
    public Builder uncached() {
        return new Builder(BuildCache.in(Optional.empty()), hidden, toolchain, scratch);
    }

    /** Returns one whose compilers cannot read the files with these real paths, unless they are the program's own sources. */
    public Builder hiding(Set<Path> files) {
        return new Builder(cache, files, toolchain, scratch);
    }

    public Toolchain toolchain() {
        return toolchain;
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
            return new InWorker(plugin, toolchain, false);
        }
        if (program instanceof Program.Source source) {
            return build(source, included, false);
        }
        if (program instanceof Program.Packaged packaged) {
            return build(packaged, included, false);
        }
        if (program instanceof Build failed) {
            return failed;
        }
        if (program instanceof Program.Jar jar) {
            List<String> words =
                    List.of(Jvm.JAVA, "-jar", jar.path().toAbsolutePath().toString());
            Belongings belongings = new Belongings(
                    Belongings.startFor(jar.arguments()), false, List.of(), Optional.empty(), jar.arguments());
            return Executable.of(jar.name(), place -> words, jar.arguments(), belongings, toolchain);
        }
        return CommandBuild.build((Program.Command) program, toolchain);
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
            return new GeneratorBuild(build(program), Optional.of("it was not given as a source file"));
        }
        Build drawn = build(source, Map.of(), true);
        if (drawn instanceof CompileError error) {
            Log.debug(Builder.class, "fallback", "from", "supplied randomness", "to", "its own");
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
        boolean supplied = Supports.of(language).canSupplyRandomness(language);
        return new GeneratorBuild(
                drawn,
                supplied
                        ? Optional.empty()
                        : Optional.of("SolverKit supplies no random numbers to " + language.name()));
    }

    /**
     * Builds a validator that uses testlib so that it draws what it reads, as {@link PlannedInputs} needs. Returns none for any
     * other program, and for one that does not compile that way.
     */
    public Optional<Build.Built> buildBackwards(Program program) throws IOException {
        Optional<Build> build = Optional.empty();
        if (program instanceof Program.Source source
                && Files.isRegularFile(source.path())
                && usesTestlib(source.language(), List.of(() -> Files.newInputStream(source.path())))) {
            build = Optional.of(build(
                    new Program.Source(
                            source.name(),
                            source.path(),
                            backwards(source.language()),
                            source.arguments(),
                            source.libraries()),
                    Map.of(),
                    true));
        } else if (program instanceof Program.Packaged packaged
                && packaged.language().isPresent()
                && usesTestlib(packaged.language().get(), packaged.files().values())) {
            build = Optional.of(build(
                    new Program.Packaged(
                            packaged.name(),
                            packaged.files(),
                            packaged.language().map(Builder::backwards),
                            packaged.entry()),
                    Map.of(),
                    true));
        }
        return build.filter(Build.Built.class::isInstance).map(Build.Built.class::cast);
    }

    private static boolean usesTestlib(Language language, Collection<ByteSource> files) throws IOException {
        for (ByteSource file : language.words("backwards").isEmpty() ? List.<ByteSource>of() : files) {
            try (InputStream in = file.open()) {
                if (new String(in.readAllBytes(), ISO_8859_1).contains("registerValidation")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The header defines things, so no second source may be built with it. */
    private static Language backwards(Language language) {
        return language.with("draws", language.words("backwards")).with("linux", List.of());
    }

    private Build build(Program.Packaged program, Map<String, ByteSource> included, boolean drawn) throws IOException {
        // A generator may take its seed from the name of its folder.
        String name = program.name().replaceFirst(".*/", "");
        Path copy = Files.createDirectory(
                scratch.newBuildFolder().resolve(name.matches("\\w[\\w.-]{0,99}\\w|\\w") ? name : "program"));
        Running.whileNoneStarts(() -> SourceTree.copy(program.files(), copy));
        if (program.language().isEmpty()) {
            return Scripts.build(program.name(), copy, toolchain, scratch);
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
                Fingerprint.ofFolder(copy),
                drawn,
                isAlone);
    }

    private Build build(Program.Source source, Map<String, ByteSource> included, boolean drawn) throws IOException {
        Map<String, ByteSource> extra = filesFor(source.language(), included);
        SourceTree own = treeOf(source);
        SourceTree sources = extra.isEmpty() ? own : own.with(extra, scratch.newBuildFolder());
        return build(
                source,
                sources,
                own.root().toString(),
                drawn,
                sources.equals(own) && own.named().isPresent());
    }

    /**
     * Returns what the preprocessor makes of one file, with the directives that include others. Returns none if its
     * language has no preprocessor, or that fails.
     */
    public Optional<String> preprocess(Program.Source source) throws IOException {
        return new Compilation(source.name(), treeOf(source), false, scratch.newBuildFolder(), toolchain, scratch)
                .preprocess();
    }

    /** Its compiler is told of the folders among its libraries. */
    private static SourceTree treeOf(Program.Source source) throws IOException {
        Language language = source.language();
        List<String> words = source.libraries().stream()
                .filter(Files::isDirectory)
                .flatMap(folder ->
                        language
                                .command(
                                        "include",
                                        Map.of(
                                                "folder",
                                                List.of(folder.toAbsolutePath()
                                                        .normalize()
                                                        .toString())))
                                .stream())
                .toList();
        return SourceTree.of(new Program.Source(
                source.name(),
                source.path(),
                language.adding("compiler", words),
                source.arguments(),
                source.libraries()));
    }

    /** The origin tells this program from others in the cache. One that is not alone starts in its own folder. */
    private Build build(Program.Source source, SourceTree sources, String origin, boolean drawn, boolean isAlone)
            throws IOException {
        Language language = source.language();
        Optional<Build> interpreted = Supports.of(language)
                .interpret(source.name(), sources.root().resolve(sources.files().get(0)));
        if (interpreted.isPresent()) {
            return interpreted.get();
        }
        Path out = scratch.newBuildFolder();
        Compilation compilation = new Compilation(source.name(), sources, drawn, out, toolchain, scratch);
        List<Path> own = sources.files().stream()
                .map(sources.root()::resolve)
                .map(Folders::real)
                .toList();
        Optional<Set<Path>> read = Optional.empty();
        if (!language.words("build").isEmpty()) {
            String key = origin + "\n" + compilation.describe();
            Set<Path> foreign = new HashSet<>(hidden);
            own.forEach(foreign::remove);
            read = cache.restore(key, sources, foreign, out);
            Log.debug(Builder.class, read.isPresent() ? "cache.hit" : "cache.missed", "language", language.id());
            if (read.isEmpty()) {
                Instant start = Instant.now();
                Optional<String> errors = compilation.run(foreign);
                Log.debug(
                        Builder.class,
                        "build.finished",
                        "language",
                        language.id(),
                        "durationMillis",
                        Duration.between(start, Instant.now()).toMillis(),
                        "outcome",
                        errors.isEmpty() ? "built" : "failed");
                if (errors.isPresent()) {
                    return CompileError.of(source.name(), errors.get());
                }
                // Listing what the compiler has read runs it again, and only a cache needs that list.
                read = cache.exists() ? compilation.inputs() : Optional.empty();
                read.ifPresent(inputs -> cache.store(key, sources.root(), language, inputs, start, out));
            }
        }

        Belongings belongings = new Belongings(
                isAlone ? Belongings.startFor(source.arguments()) : Optional.of(sources.root()),
                !isAlone,
                own,
                language.runsItsSource()
                        ? Optional.of(Modules.of(language, compilation.standardModules()))
                        : Optional.empty(),
                source.arguments());
        return new Executable(
                source.name(),
                new BuiltSource(source.name(), compilation, read.orElse(Set.of()), scratch),
                source.arguments(),
                belongings,
                false,
                language.text("outOfMemory"),
                toolchain);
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
