package dev.solverkit.exec.warm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.Limits;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.build.SolverSources;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.plugin.AnnotatedClass;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.StaticState;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles a solver's source into a plugin, and runs that in a real worker JVM. */
class PluginRunnerTest extends ProgramFixture {
    private static final String SOLVER = """
            import dev.solverkit.api.*;
            @SolverInfo(id = "echo/odd", timeLimitMillis = 700)
            public class Echo implements Verifiable {
                FIELDS
                public void solve(Input in, java.io.PrintWriter out) {
                    String word = in.nextToken();
                    switch (word) {
                        case "log" -> org.slf4j.LoggerFactory.getLogger("echo").warn("logged");
                        case "throw" -> throw new IllegalStateException("thrown");
                        case "exit" -> System.exit(0);
                        case "hoard" -> out.print(new long[1 << 28].length);
                        case "sleep" -> { while (true) java.util.concurrent.locks.LockSupport.park(); }
                        default -> {}
                    }
                    out.print(ANSWER);
                }
                public void bruteForce(Input in, java.io.PrintWriter out) { out.print(Prefix.TEXT + in.nextToken()); }
            }
            """;

    private final SolverSources sources = new SolverSources(Optional.empty());
    private Plugin plugin;

    @AfterEach
    void close() {
        Optional.ofNullable(plugin).ifPresent(Plugin::close);
        sources.close();
    }

    @Test
    void aWorkerThatFailsInAnyWayIsReplaced() throws Exception {
        Program solver = new Program.Plugin(compile("", "word"), Task.SOLVE);

        cases("log log throw - exit - hoard - ok ok".split(" "));
        assertThat(judge(solver, limits(10_000, 64))).as(this::diagnostics).isEqualTo("AC RTE RTE MLE AC");
        assertThat(diagnostics())
                .contains("threw java.lang.IllegalStateException: thrown", "Echo.solve", "instead of returning");

        cases("sleep", "-");
        assertThat(judge(solver, limits(100, 64))).isEqualTo("TLE");
    }

    @ParameterizedTest
    @CsvSource({"'', word, true", "static int calls;, word.repeat(++calls), false"})
    void aSearchNeverShowsASolverItsEarlierCalls(String fields, String answer, boolean isStateless) throws Exception {
        PluginSolver solver = compile(fields, answer);
        purpose = RunPurpose.SEARCH;
        cases("a a b b c c d d e e".split(" "));

        assertThat(judge(new Program.Plugin(solver, Task.SOLVE), limits(10_000, 64)))
                .isEqualTo("AC AC AC AC AC");
        assertThat(StaticState.isAbsentFrom(solver.type().getClassLoader())).isEqualTo(isStateless);
    }

    @Test
    void twoMethodsOfASolverShareAWorker() throws Exception {
        PluginSolver solver = compile("", "word");
        try (Scratch scratch = new Scratch();
                Runner solve = helper(new Program.Plugin(solver, Task.SOLVE), Limits.HELPER, scratch)) {
            Runner bruteForce = new BuiltPlugin(new Program.Plugin(solver, Task.BRUTE_FORCE), toolchain(), false)
                    .openBeside(solve)
                    .orElseThrow();

            assertThat(solve.attempt(content("a"), run -> true).output().text()).isEqualTo("a");
            assertThat(bruteForce
                            .confirm(bruteForce.attempt(content("a"), run -> true))
                            .output()
                            .text())
                    .isEqualTo("slowly a");
        }
    }

    @Test
    void aSolverIsDescribedWithoutBeingRun() throws Exception {
        PluginSolver solver = compile("static { if (true) throw new Error(); }", "word");

        assertThat(solver.problemId()).isEqualTo("echo");
        assertThat(solver.limits()).isEqualTo(Limits.ofTime(700));
        assertThat(List.of(solver.hasGenerator(), solver.isOnlyRules(), solver.hasFormula()))
                .containsOnly(false);
        assertThat(solver.reloaded().type()).isNotSameAs(solver.type());
        assertThat(AnnotatedClass.namesIn(plugin.classPath().get(0))).containsExactly("Echo");
        assertThat(solver.type().getClassLoader().loadClass("org.slf4j.Logger")).isNotSameAs(org.slf4j.Logger.class);
        assertThatThrownBy(() -> solver.type().getClassLoader().loadClass("com.sun.jna.Native"))
                .isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aSolverThatDoesNotCompileIsRefusedWithTheCompilersMessages() {
        assertThatThrownBy(() -> compile("", "missing"))
                .isInstanceOfSatisfying(
                        CompileError.Thrown.class,
                        thrown -> assertThat(thrown.error().firstError()).startsWith("Echo.java:"));
    }

    /** The solver uses a class from a file of another name, deep in a library. */
    private PluginSolver compile(String fields, String answer) throws IOException, ClassNotFoundException {
        Path file = write("src/Echo.java", SOLVER.replace("FIELDS", fields).replace("ANSWER", answer));
        write("lib/strings/snippets.java", "class Prefix { static final String TEXT = \"slowly \"; }");
        assertThat(JavaSource.isSolver(file)).isTrue();
        plugin = sources.compile(JavaSource.of(file, List.of(folder.resolve("lib"))));
        Class<? extends Solver> type = plugin.newLoader()
                .loadClass(plugin.text(Plugin.SERVICE_FILE).orElseThrow().strip())
                .asSubclass(Solver.class);
        return new PluginSolver(type.getAnnotation(SolverInfo.class), type, file, plugin, false);
    }
}
