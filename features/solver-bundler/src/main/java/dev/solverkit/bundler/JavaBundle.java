package dev.solverkit.bundler;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.solverkit.api.MultiTest;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.CompileError;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Assembles the text of a Java bundle: the user's file, the launcher, the libraries, and last the parts of SolverKit
 * that are used.
 */
final class JavaBundle {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "5", "-Xprefer:source");
    private static final Pattern OURS = Pattern.compile("dev\\.solverkit\\.(api|games)(\\..*)?");

    private JavaBundle() {}

    /**
     * Returns the bundle of a solver, or with none, that of the program whose main method is in {@link
     * SourceLocations#file}.
     */
    static String of(SourceLocations locations, Optional<PluginSolver> solver, String className) throws IOException {
        try (SourceFinder finder = new SourceFinder(locations)) {
            Path file = locations
                    .file()
                    .orElseGet(() -> finder.sourceOf(solver.orElseThrow().type().getName()));
            List<Path> files = new ArrayList<>(List.of(file));
            solver.filter(PluginSolver::multiTest)
                    .ifPresent(found -> files.add(finder.sourceOf(MultiTest.class.getName())));
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            return finder.sourcePath(file).compile(files, OPTIONS, Writer.nullWriter(), diagnostics, task -> {
                ResolvedSources code = new ResolvedSources((JavacTask) task);
                requireCompiled(file, diagnostics);
                code.index();
                return of(code, finder, new Launcher(code, solver), className);
            });
        }
    }

    private static String of(ResolvedSources code, SourceFinder finder, Launcher launcher, String className) {
        Reachability reachable = new Reachability(code, finder, launcher.roots());
        BundleNames names = new BundleNames(code, className);
        Rewriter rewriter = new Rewriter(code, reachable, names, finder);
        Map<Boolean, List<CompilationUnitTree>> byOurs = code.units().stream()
                .collect(Collectors.partitioningBy(unit ->
                        OURS.matcher(String.valueOf(unit.getPackageName())).matches()));
        List<String> parts = new ArrayList<>();
        byOurs.getOrDefault(false, List.of())
                .forEach(unit -> rewriter.rewrite(unit).ifPresent(parts::add));
        String ours = byOurs.getOrDefault(true, List.of()).stream()
                .flatMap(unit -> rewriter.rewrite(unit).stream())
                .map(TextCleanup::compact)
                .collect(joining());
        parts.add(Math.min(1, parts.size()), launcher.text(reachable, names));
        if (!ours.isEmpty()) {
            parts.add("// The rest is from SolverKit.\n" + ours);
        }
        if (!names.imports().isEmpty()) {
            parts.add(0, names.imports());
        }
        return TextCleanup.ascii(String.join("\n", parts));
    }

    private static void requireCompiled(Path file, DiagnosticCollector<JavaFileObject> diagnostics) {
        String errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .collect(joining("\n"));
        if (!errors.isEmpty()) {
            throw new CompileError.Thrown(CompileError.of(String.valueOf(file.getFileName()), errors));
        }
    }
}
