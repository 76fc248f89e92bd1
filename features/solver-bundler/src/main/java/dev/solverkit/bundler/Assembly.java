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

/** Puts the text of a bundle together: the user's file, the launcher, the libraries, and last what it needs of SolverKit. */
final class Assembly {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "5", "-Xprefer:source");
    private static final Pattern OURS = Pattern.compile("dev\\.solverkit\\.(api|games)(\\..*)?");

    private Assembly() {}

    /** With no solver, it is that of the program with a main method in the origin's file. */
    static String of(Origin origin, Optional<PluginSolver> solver, String className) throws IOException {
        try (SourceFinder finder = new SourceFinder(origin)) {
            Path file = origin.file()
                    .orElseGet(() -> finder.sourceOf(solver.orElseThrow().type().getName()));
            List<Path> files = new ArrayList<>(List.of(file));
            solver.filter(PluginSolver::multiTest)
                    .ifPresent(found -> files.add(finder.sourceOf(MultiTest.class.getName())));
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            return finder.sourcePath(file).compile(files, OPTIONS, Writer.nullWriter(), diagnostics, task -> {
                Code code = new Code((JavacTask) task);
                requireCompiled(file, diagnostics);
                code.index();
                return of(code, finder, new Launcher(code, solver), className);
            });
        }
    }

    private static String of(Code code, SourceFinder finder, Launcher launcher, String className) {
        Reachability reachable = new Reachability(code, finder, launcher.roots());
        Names names = new Names(code, className);
        Rewriter rewriter = new Rewriter(code, reachable, names, finder);
        Map<Boolean, List<CompilationUnitTree>> byOurs = code.units().stream()
                .collect(Collectors.partitioningBy(unit ->
                        OURS.matcher(String.valueOf(unit.getPackageName())).matches()));
        List<String> parts = new ArrayList<>();
        byOurs.getOrDefault(false, List.of()).forEach(unit -> parts.add(rewriter.rewrite(unit)));
        String ours = byOurs.getOrDefault(true, List.of()).stream()
                .map(unit -> Finishing.compact(rewriter.rewrite(unit)))
                .collect(joining());
        parts.add(1, launcher.text(reachable, names));
        parts.add(ours.isEmpty() ? "" : "// The rest is from SolverKit.\n" + ours);
        parts.add(0, names.imports());
        parts.removeIf(String::isEmpty);
        return Finishing.ascii(String.join("\n", parts));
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
