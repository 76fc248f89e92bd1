package dev.solverkit.bundler;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.CompilationUnitTree;
import dev.solverkit.api.Input;
import dev.solverkit.api.MultiTest;
import dev.solverkit.api.Solver;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.plugin.PluginSolver;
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
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/**
 * Writes the public class of a bundle. It runs the code as SolverKit does: with a large stack, the US locale and
 * buffered streams. In its templates, a class name in angle brackets is replaced by that class's name in the bundle.
 */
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
    private static final String CRASH_OF_THREAD = """
            <java.lang.Thread>.setDefaultUncaughtExceptionHandler((thread, e) -> {
                e.printStackTrace();
                <java.lang.System>.exit(1);
            });
            """;

    /**
     * Waits for the solver's threads and then exits. The JVM by itself would wait forever for an idle pool or timer.
     */
    private static final String AWAIT_THREADS = """
            for (int idleLooks = 0; idleLooks < 3; idleLooks++) {
                <java.lang.Thread>.interrupted();
                <java.lang.Thread>.sleep(5);
                <java.lang.Thread>[] threads = new <java.lang.Thread>[<java.lang.Thread>.activeCount() + 16];
                for (int i = <java.lang.Thread>.enumerate(threads) - 1; i >= 0; i--) {
                    <java.lang.Thread> other = threads[i];
                    if (other == <java.lang.Thread>.currentThread() || other.isDaemon() || other.getName().equals("DestroyJavaVM")) continue;
                    if (other.getState() == <java.lang.Thread>.State.RUNNABLE || !<java.util.Arrays>.toString(other.getStackTrace())
                            .matches(".*(ThreadPoolExecutor.getTask|Object.wait[^,]*, [^,]*TimerThread.mainLoop).*")) idleLooks = -1;
                }
            }
            out.flush();
            <java.lang.System>.exit(0);
            """;

    private static final String INPUT = "<dev.solverkit.api.Input>.of(<java.lang.System>.in)";
    private static final Pattern CLASS_NAME = Pattern.compile("<([\\w.]+)>");
    private static final Pattern THREADS =
            Pattern.compile("java\\.lang\\.Thread|java\\.util\\.(Timer|concurrent\\.\\w*(Executor|Pool|Future)\\w*)");

    private static final Pattern MAIN = Pattern.compile("main\\((java\\.lang\\.String(\\[]|\\.\\.\\.))?\\)");

    /** From this release on, a main method needs no modifier and no parameter. */
    private static final int SHORT_MAIN_RELEASE = 25;

    private final ResolvedSources code;
    private final TypeElement start;
    private final Optional<PluginSolver> solver;

    /** The launcher starts the solver, or with none, the main method in the first file. */
    Launcher(ResolvedSources code, Optional<PluginSolver> solver) {
        this.code = code;
        this.solver = solver;
        start = solver.map(found -> type(found.type().getCanonicalName())).orElseGet(this::mainClass);
    }

    /** Returns the members that the launcher calls. */
    List<Element> roots() {
        if (solver.isEmpty()) {
            ExecutableElement main = mainOf(start).orElseThrow();
            return main.getModifiers().contains(Modifier.STATIC) ? List.of(main) : List.of(main, constructor());
        }
        List<Element> roots = new ArrayList<>(List.of(
                constructor(),
                member(type(Solver.class.getName()), "solve(dev.solverkit.api.Input,java.io.PrintWriter)"),
                member(type(Input.class.getName()), "of(java.io.InputStream)")));
        if (solver.get().multiTest()) {
            roots.add(member(type(MultiTest.class.getName()), "answer("));
        }
        return roots;
    }

    String text(Reachability reachable, BundleNames names) {
        String body = solver.isEmpty() ? callingMain(names) : solving(reachable, names);
        return CLASS_NAME
                .matcher(CLASS.formatted(names.mainClass(), body.indent(16)))
                .replaceAll(found -> Matcher.quoteReplacement(names.of(type(found.group(1)))));
    }

    private String callingMain(BundleNames names) {
        ExecutableElement main = mainOf(start).orElseThrow();
        return (main.getModifiers().contains(Modifier.STATIC) ? names.of(start) : "new " + names.of(start) + "()")
                + (main.getParameters().isEmpty() ? ".main();\n" : ".main(args);\n");
    }

    /** A judge may forbid {@code setOut} and inspecting threads, so only code that needs them gets them. */
    private String solving(Reachability reachable, BundleNames names) {
        Set<Element> used = reachable.mentions().stream()
                .map(code::element)
                .filter(Objects::nonNull)
                .collect(toSet());
        String instance = "new " + names.of(start) + "()";
        boolean prints = used.contains(member(type(System.class.getName()), "out"))
                || used.stream()
                        .anyMatch(element ->
                                String.valueOf(element.getEnclosingElement()).equals("java.lang.IO"));
        boolean startsThreads = used.stream()
                .anyMatch(element -> THREADS.matcher(element.toString()).matches());
        return OUT
                + (prints ? DEBUGGING : "")
                + (startsThreads ? CRASH_OF_THREAD : "")
                + (solver.orElseThrow().multiTest()
                        ? "<dev.solverkit.api.MultiTest>.answer(" + INPUT + ", out, " + instance + "::solve);\n"
                        : instance + ".solve(" + INPUT + ", out);\n")
                + (startsThreads ? AWAIT_THREADS : "out.flush();\n");
    }

    /**
     * Chooses the same class as when a plain source is judged: the public one, then one with a classic main, then Main,
     * then the first.
     */
    private TypeElement mainClass() {
        CompilationUnitTree unit = code.units().get(0);
        return ResolvedSources.topLevel(unit).stream()
                .map(type -> (TypeElement) code.declared(type))
                .filter(type -> mainOf(type).isPresent())
                .min(Comparator.comparing(
                                (TypeElement type) -> !type.getModifiers().contains(Modifier.PUBLIC))
                        .thenComparing(type -> !isClassic(mainOf(type).orElseThrow()))
                        .thenComparing(type -> !type.getSimpleName().contentEquals("Main")))
                .orElseThrow(() -> new UsageException(unit.getSourceFile().getName()
                        + " has no @SolverInfo class, and no class with public static void main(String[])"));
    }

    private static Optional<ExecutableElement> mainOf(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> MAIN.matcher(method.toString()).matches()
                        && method.getReturnType().getKind() == TypeKind.VOID
                        && !method.getModifiers().contains(Modifier.PRIVATE)
                        && (isClassic(method) || Runtime.version().feature() >= SHORT_MAIN_RELEASE))
                .max(Comparator.comparing(method -> method.getParameters().size()));
    }

    private static boolean isClassic(ExecutableElement main) {
        return main.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))
                && !main.getParameters().isEmpty();
    }

    private Element constructor() {
        return ElementFilter.constructorsIn(start.getEnclosedElements()).stream()
                .filter(constructor -> constructor.getParameters().isEmpty())
                .findFirst()
                .orElseThrow(() -> new UsageException(start
                        + " cannot be started: make its main static, or give it a constructor that takes nothing"));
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
