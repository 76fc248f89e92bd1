package dev.solverkit.harden;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.build.SolverSources;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceFiles;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.harden.code.TokenizedSource;
import dev.solverkit.inputs.choice.InputText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Builds programs with a changed text in one of their files. The builds last until this is closed. Thread-safe. */
final class Rebuilder implements AutoCloseable {
    private final BuiltProblem problem;
    private final Builder builder;
    private final SolverSources solvers = new SolverSources(Optional.empty());
    private final Queue<Plugin> plugins = new ConcurrentLinkedQueue<>();

    Rebuilder(BuiltProblem problem) {
        this.problem = problem;
        builder = problem.solutionBuilder().uncached();
    }

    /** Builds the changed program as the problem builds a solution. */
    Build solution(OriginalSource original, String text) throws IOException {
        return solution(original, text, problem.problem().rules().building());
    }

    Build solution(OriginalSource original, String text, BuildOptions options) throws IOException {
        return problem.problem().rules().ofPackage().build(changed(original, text), options, builder);
    }

    Build helper(OriginalSource original, String text) throws IOException {
        return builder.build(changed(original, text));
    }

    @Override
    public void close() {
        plugins.forEach(Plugin::close);
        solvers.close();
    }

    private Program changed(OriginalSource original, String text) throws IOException {
        Map<String, ByteSource> file = Map.of(original.file(), () -> new ByteArrayInputStream(InputText.encode(text)));
        if (original.program() instanceof Program.Plugin plugin) {
            Path folder = problem.scratch().newBuildFolder();
            SourceTree.copy(file, folder);
            return changed(plugin, folder.resolve(original.file()));
        }
        Program.Source source = (Program.Source) original.program();
        if (source.files() instanceof SourceFiles.InPackage packaged) {
            Map<String, ByteSource> files = new TreeMap<>(packaged.files());
            files.putAll(file);
            return Program.Source.inPackage(
                    source.name(), files, withoutSyntaxCheck(source.language()), packaged.entry());
        }
        if (source.isInDocument()) {
            return Program.Source.inPackage(
                    source.name(), file, withoutSyntaxCheck(source.language()), Optional.of(original.file()));
        }
        Path folder = problem.scratch().newBuildFolder();
        SourceTree tree = SourceTree.of(source.place().orElseThrow(), source.language(), source.libraries());
        tree.with(file, folder);
        List<Path> libraries = new ArrayList<>(source.libraries());
        if (original.code().hasOwnHeaders()) {
            libraries.add(0, tree.root());
        }
        copyUsed(original.code(), tree.root(), folder);
        return new Program.Source(
                source.name(),
                new SourceFiles.OnDisk(tree.named().map(folder::resolve).orElse(folder)),
                withoutSyntaxCheck(source.language()),
                source.arguments(),
                libraries);
    }

    /** Skips a script's build, which only checks the syntax and takes as long as a run. */
    private static Language withoutSyntaxCheck(Language language) {
        return language.runsItsSource() ? language.with("build", List.of()) : language;
    }

    /** Copies the neighbouring sources that the code names, since Java and Python find those by name. */
    private static void copyUsed(TokenizedSource code, Path from, Path to) throws IOException {
        for (String word : code.syntax().hasPreprocessor() ? Set.<String>of() : code.words()) {
            String name = word + code.syntax().ending();
            if (Files.isRegularFile(from.resolve(name)) && !Files.exists(to.resolve(name))) {
                copyUsed(
                        new TokenizedSource(
                                Text.decode(Files.readAllBytes(Files.copy(from.resolve(name), to.resolve(name)))),
                                code.syntax()),
                        from,
                        to);
            }
        }
    }

    /** Compiles a solver's changed file. The new classes shadow those of a jar, or replace those of a source. */
    private Program changed(Program.Plugin program, Path file) throws IOException {
        PluginSolver solver = program.solver();
        List<Path> classPath = solver.plugin().classPath();
        try {
            Plugin plugin = solvers.compile(JavaSource.of(
                    file, classPath.subList(solver.plugin().source().isPresent() ? 1 : 0, classPath.size())));
            plugins.add(plugin);
            return new Program.Plugin(
                    new PluginSolver(solver.info(), solver.type(), solver.jar(), plugin, solver.multiTest()),
                    program.task());
        } catch (CompileError.Thrown e) {
            return e.error();
        }
    }
}
