package dev.solverkit.bundler;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.CompilationUnitTree;
import dev.solverkit.api.Input;
import dev.solverkit.api.MultiTest;
import dev.solverkit.api.Solver;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.PluginSolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** The public class of a bundle. It gives the code what SolverKit does: a large stack, the US locale, and buffered streams. */
final class Launcher {
    private static final String CLASS = """
            public class %s {
                public static void main(<java.lang.String>[] args) {
                    <java.util.Locale>.setDefault(<java.util.Locale>.US);
                    new <java.lang.Thread>(null, () -> {
                        try {
            %s            } catch (<java.lang.Throwable> e) {
                            e.printStackTrace();
                            <java.lang.System>.exit(1);
                        }
                    }, "solver", 256 << 20).start();
                }
            }
            """;
    private static final String OUT = """
            <java.io.PrintWriter> out = new <java.io.PrintWriter>(new <java.io.BufferedWriter>(new <java.io.OutputStreamWriter>(<java.lang.System>.out, "UTF-8"))) {
                public void close() {}
            };
            """;
    private static final String DEBUGGING = "<java.lang.System>.setOut(<java.lang.System>.err);\n";
    private static final String LATE_FLUSH =
            "<java.lang.Runtime>.getRuntime().addShutdownHook(new <java.lang.Thread>(out::flush));\n";
    private static final String INPUT = "<dev.solverkit.api.Input>.of(<java.lang.System>.in)";
    private static final Pattern CLASS_NAME = Pattern.compile("<([\\w.]+)>");
    private static final Pattern THREADS =
            Pattern.compile("java\\.lang\\.Thread|java\\.util\\.(Timer|concurrent\\.\\w*(Executor|Pool|Future)\\w*)");

    private final Code code;
    private final TypeElement start;
    private final Optional<PluginSolver> solver;

    /** It starts the solver, or else the main method in the first file. */
    Launcher(Code code, Optional<PluginSolver> solver) {
        this.code = code;
        this.solver = solver;
        start = solver.map(found -> type(found.type().getCanonicalName())).orElseGet(this::mainClass);
    }

    /** Returns what it calls. */
    List<Element> roots() {
        if (solver.isEmpty()) {
            return List.of(mainOf(start).orElseThrow());
        }
        List<Element> roots = new ArrayList<>(List.of(
                member(start, start.getSimpleName() + "()"),
                member(type(Solver.class.getName()), "solve(dev.solverkit.api.Input,java.io.PrintWriter)"),
                member(type(Input.class.getName()), "of(java.io.InputStream)")));
        if (solver.get().multiTest()) {
            roots.add(member(type(MultiTest.class.getName()), "answer("));
        }
        return roots;
    }

    String text(Reachability reachable, Names names) {
        String body = solver.isEmpty() ? names.of(start) + ".main(args);\n" : solving(reachable, names);
        return CLASS_NAME
                .matcher(CLASS.formatted(names.mainClass(), body.indent(16)))
                .replaceAll(found -> Matcher.quoteReplacement(names.of(type(found.group(1)))));
    }

    /** A judge may forbid setOut and shutdown hooks, so only code that needs them gets them. */
    private String solving(Reachability reachable, Names names) {
        Set<Element> used = reachable.mentions().stream()
                .map(code::element)
                .filter(Objects::nonNull)
                .collect(toSet());
        String instance = "new " + names.of(start) + "()";
        return OUT
                + (used.contains(member(type(System.class.getName()), "out")) ? DEBUGGING : "")
                + (used.stream()
                                .anyMatch(element ->
                                        THREADS.matcher(element.toString()).matches())
                        ? LATE_FLUSH
                        : "")
                + (solver.orElseThrow().multiTest()
                        ? "<dev.solverkit.api.MultiTest>.answer(" + INPUT + ", out, " + instance + "::solve);\n"
                        : instance + ".solve(" + INPUT + ", out);\n")
                + "out.flush();\n";
    }

    /** Prefers the class that the judge of a plain source does: the public one, then Main, then the first. */
    private TypeElement mainClass() {
        CompilationUnitTree unit = code.units().get(0);
        return Code.topLevel(unit).stream()
                .map(type -> (TypeElement) code.declared(type))
                .filter(type -> mainOf(type).isPresent())
                .min(Comparator.comparing(
                                (TypeElement type) -> !type.getModifiers().contains(Modifier.PUBLIC))
                        .thenComparing(type -> !type.getSimpleName().contentEquals("Main")))
                .orElseThrow(() -> new UsageException(unit.getSourceFile().getName()
                        + " has no @SolverInfo class, and no class with public static void main(String[])"));
    }

    private static Optional<ExecutableElement> mainOf(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> method.toString().matches("main\\(java\\.lang\\.String(\\[]|\\.\\.\\.)\\)")
                        && method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC)))
                .findFirst();
    }

    private static Element member(TypeElement type, String signature) {
        return type.getEnclosedElements().stream()
                .filter(member -> member.toString().startsWith(signature))
                .findFirst()
                .orElseThrow();
    }

    private TypeElement type(String name) {
        return code.elements.getTypeElement(name);
    }
}
