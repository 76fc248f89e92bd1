package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Log;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceFiles;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.exec.warm.BuiltPlugin;
import dev.solverkit.exec.workspace.Modules;
import dev.solverkit.exec.workspace.ProgramFiles;
import dev.solverkit.inputs.choice.DrawnRandom;
import dev.solverkit.inputs.reads.PlannedInputs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Makes a {@link Program} ready to run. What it builds lies in the scratch folder, and lasts until that is closed. */
public final class Builder {
    /**
     * A built generator.
     *
     * @param obstacle why SolverKit cannot supply the generator's random numbers, if the build shows that
     */
    public record GeneratorBuild(Build build, Optional<String> obstacle) {}

    private final BuildCache cache;
    private final Set<Path> hidden;
    private final Toolchain toolchain;
    private final Scratch scratch;

    public Builder(Toolchain toolchain, Scratch scratch) {
        this(BuildCache.in(toolchain.cache()), Set.of(), toolchain, scratch);
    }

    Builder(BuildCache cache, Set<Path> hidden, Toolchain toolchain, Scratch scratch) {
        this.cache = cache;
        this.hidden = hidden;
        this.toolchain = toolchain;
        this.scratch = scratch;
    }

    /** Returns a builder for programs that are built only once, and so would only push others out of the cache. */
    public Builder uncached() {
        return new Builder(BuildCache.in(Optional.empty()), hidden, toolchain, scratch);
    }

    /** Returns a builder whose compilers cannot read these real paths, other than the program's own sources. */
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
     * Builds a program together with the files that a package adds to every solution.
     *
     * @param included those files, by names such as {@code cpp/grader.h} or {@code default/words.txt}
     * @throws UsageException if the compiler is not installed
     * @throws NoVerdictException if the compiler or the disk fails
     */
    public Build build(Program program, Map<String, ByteSource> included) throws IOException {
        if (program instanceof Program.Source source) {
            return buildSource(source, filesFor(source.language(), included), false);
        } else if (program instanceof Program.Plugin plugin) {
            return new BuiltPlugin(plugin, toolchain, false);
        } else if (program instanceof Program.Scripted scripted) {
            return ScriptedBuild.build(scripted, toolchain, scratch);
        } else if (program instanceof Program.Jar jar) {
            return CommandBuild.build(jar, toolchain);
        } else if (program instanceof Program.Command command) {
            return CommandBuild.build(command, toolchain);
        }
        return (Build) program;
    }

    /** Builds a generator to take its random numbers from the file that {@link DrawnRandom#RECIPE} names, if its language allows. */
    public GeneratorBuild buildGenerator(Program program) throws IOException {
        if (!(program instanceof Program.Source source) || source.place().isEmpty()) {
            return new GeneratorBuild(build(program), Optional.of("it was not given as a source file"));
        }
        Build build = buildSource(source, Map.of(), true);
        if (build instanceof CompileError error) {
            // The names in our support files may clash with the generator's own.
            Log.fallback(Builder.class, "supplied randomness", "its own");
            String firstError = error.compilerOutput()
                    .lines()
                    .filter(line -> line.contains("error") || line.contains("multiple definition"))
                    .findFirst()
                    .map(line -> ": " + line)
                    .orElse("");
            return new GeneratorBuild(
                    build(program), Optional.of("it does not compile with SolverKit's random numbers" + firstError));
        }
        Language language = source.language();
        return new GeneratorBuild(
                build,
                LanguageSupports.of(language).canSupplyRandomness(language)
                        ? Optional.empty()
                        : Optional.of("SolverKit supplies no random numbers to " + language.name()));
    }

    /**
     * Builds a testlib validator to run backwards: each read draws a value and prints it, as {@link PlannedInputs} needs.
     * Returns none for any other program, and for a validator that does not compile that way.
     */
    public Optional<Build.Built> buildBackwards(Program program) throws IOException {
        if (!(program instanceof Program.Source source) || !isTestlibValidator(source)) {
            return Optional.empty();
        }
        // The header holds definitions, so no second source file may be linked with it.
        Language language = source.language();
        Language backwards = language.with("draws", language.words("backwards")).with("linux", List.of());
        return buildSource(source.with(backwards), Map.of(), true) instanceof Build.Built built
                ? Optional.of(built)
                : Optional.empty();
    }

    /**
     * Returns the preprocessor's output for one file, with the {@code #include} directives left in. Returns none if the
     * language has no preprocessor, or it fails.
     */
    public Optional<String> preprocess(Program.Source source) throws IOException {
        SourceTree tree = source.files().stage(source, Map.of(), scratch).tree();
        Compiler compiler = new Compiler(source.name(), tree, false, toolchain, scratch);
        compiler.prepare();
        return compiler.outputOf(compiler.command("preprocess"));
    }

    private Build buildSource(Program.Source source, Map<String, ByteSource> included, boolean suppliesRandomness)
            throws IOException {
        SourceFiles.Staged staged = source.files().stage(source, included, scratch);
        SourceTree tree = staged.tree();
        Language language = source.language();
        Optional<Build> interpreted = LanguageSupports.of(language)
                .interpret(source.name(), tree.root().resolve(tree.files().get(0)));
        if (interpreted.isPresent()) {
            return interpreted.get();
        }
        Compiler compiler = new Compiler(source.name(), tree, suppliesRandomness, toolchain, scratch);
        List<Path> sources = tree.files().stream()
                .map(tree.root()::resolve)
                .map(Folders::real)
                .toList();
        Optional<Set<Path>> inputs = Optional.empty();
        if (!language.words("build").isEmpty()) {
            // With the sources' text in the key, the lookup after an edit fails without reading any header.
            StringBuilder texts = new StringBuilder();
            for (Path file : sources) {
                texts.append(Fingerprint.quick(Files.readAllBytes(file)));
            }
            String key = staged.cacheName() + "\n" + texts + "\n" + BuildInputs.settings(compiler);
            Set<Path> unreadable = new HashSet<>(hidden);
            sources.forEach(unreadable::remove);
            inputs = cache.restore(key, tree, unreadable, compiler.out());
            BuildCache.logLookup(Builder.class, language, inputs.isPresent());
            if (inputs.isEmpty()) {
                Instant start = Instant.now();
                Compilation compilation = new Compilation(compiler, unreadable, cache.exists());
                Optional<String> errors = compilation.run();
                BuildCache.logBuild(Builder.class, language, start, errors.isEmpty());
                if (errors.isPresent()) {
                    return CompileError.of(source.name(), errors.get());
                }

                inputs = cache.exists() ? BuildInputs.files(compilation) : Optional.empty();
                inputs.ifPresent(files -> cache.store(key, tree.root(), language, files, start, compiler.out()));
            }
        }
        BuiltSource built = new BuiltSource(compiler, inputs.orElse(Set.of()));
        ProgramFiles files = new ProgramFiles(
                staged.needsOwnFolder() ? Optional.of(tree.root()) : ProgramFiles.startFor(source.arguments()),
                staged.needsOwnFolder(),
                sources,
                language.runsItsSource()
                        ? Optional.of(Modules.of(language, built.standardModules()))
                        : Optional.empty(),
                source.arguments());
        return new Executable(source.name(), built, source.arguments(), files, toolchain);
    }

    private static boolean isTestlibValidator(Program.Source source) throws IOException {
        if (source.language().words("backwards").isEmpty()) {
            return false;
        }
        for (ByteSource file : source.files().named().values()) {
            try (InputStream in = file.open()) {
                if (new String(in.readAllBytes(), ISO_8859_1).contains("registerValidation")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the included files for a language, or else those in the folder {@code default}. */
    private static Map<String, ByteSource> filesFor(Language language, Map<String, ByteSource> included) {
        Map<String, ByteSource> own = filesIn(language.id(), included);
        return own.isEmpty() ? filesIn("default", included) : own;
    }

    private static Map<String, ByteSource> filesIn(String folder, Map<String, ByteSource> included) {
        Map<String, ByteSource> files = new TreeMap<>();
        included.forEach((name, file) -> {
            if (name.startsWith(folder + "/")) {
                files.put(name.substring(folder.length() + 1), file);
            }
        });
        return files;
    }
}
