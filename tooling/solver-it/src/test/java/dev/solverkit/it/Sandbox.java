package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A folder in which a test uses the real distribution as a person would. */
abstract class Sandbox {
    static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
    static final Path DIST = CHECKOUT.resolve("solver-runner/target/dist");

    @TempDir
    Path folder;

    final Map<String, String> environment = new HashMap<>();

    private static boolean hasStartUpCache;

    /** Tests that start side by side would each make it. */
    @BeforeEach
    void makeTheStartUpCacheOnce() throws Exception {
        synchronized (Sandbox.class) {
            hasStartUpCache =
                    hasStartUpCache || sh("solver --version --log-level off").exit() == 0;
        }
    }

    /** Runs a shell script, in which {@code solver} is the distribution's, and CHECKOUT, DIST and HERE are set. */
    Result sh(String script) throws Exception {
        return finish(start(script));
    }

    Process start(String script) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve(".out").toFile())
                .redirectError(folder.resolve(".err").toFile());
        Map<String, String> variables = builder.environment();
        variables.keySet().removeAll(Set.of("SOLVER_PLUGINS", "JAVA_TOOL_OPTIONS", "COLUMNS"));
        // No command here runs long enough to gain from the last tier of the JIT, which takes a core from the others.
        variables.put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" + hidingAddedProblems());
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        // A version manager's python3 is a script, which takes several times as long to start as Linux's own.
        String system = OS.LINUX.isCurrentOs() ? "/usr/bin:" : "";
        variables.put(
                "PATH", DIST + "/bin:" + System.getProperty("java.home") + "/bin:" + system + System.getenv("PATH"));
        variables.put("XDG_CACHE_HOME", Path.of("target/cache").toAbsolutePath().toString());
        variables.put("XDG_STATE_HOME", folder.resolve(".state").toString());
        variables.put("XDG_CONFIG_HOME", folder.resolve(".config").toString());
        variables.put("HERE", folder.toString());
        variables.put("CHECKOUT", CHECKOUT.toString());
        variables.put("DIST", DIST.toString());
        variables.putAll(environment);
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    /** A problem that someone has added to this checkout may have the id of a test's own solver, such as nim. */
    private static synchronized String hidingAddedProblems() throws IOException {
        List<Path> all = Folders.list(DIST.resolve("plugins"));
        List<Path> shipped = all.stream()
                .filter(jar -> jar.getFileName().toString().matches("solver-(dirichlet|powers|stones|heaps)-[0-9].*"))
                .toList();
        Path home = Path.of("target/shipped").toAbsolutePath();
        if (shipped.equals(all)) {
            return "";
        }
        for (Path file :
                Stream.concat(shipped.stream(), Stream.of(DIST.resolve("lib"))).toList()) {
            Path link = Files.createDirectories(home.resolve("plugins")).resolveSibling(DIST.relativize(file));
            if (!Files.exists(link)) {
                Files.createSymbolicLink(link, file);
            }
        }
        return " -Dsolver.home=" + home;
    }

    Result finish(Process process) throws Exception {
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError("the script did not end");
        }
        return new Result(process.exitValue(), read(".out"), read(".err"));
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    void pair(String name, String input, String answer) throws IOException {
        write(name + ".in", input + "\n");
        write(name + ".out", answer + "\n");
    }

    /** Writes the source of a solver with this body of {@code solve}. */
    void writeSolver(String file, String id, String solve) throws IOException {
        String name = Path.of(file).getFileName().toString().replace(".java", "");
        write(file, """
                import dev.solverkit.api.*; import java.io.*;
                @SolverInfo(id = "%s") public class %s implements Solver { public void solve(Input in, PrintWriter out) { %s } }
                """.formatted(id, name, solve));
    }

    /** Skips the test, and says so, on a machine that lacks a tool. */
    void needs(String tool) throws Exception {
        boolean installed = sh("command -v " + tool).exit() == 0;
        if (!installed) {
            System.out.println("Skipping a test that needs " + tool + ", which is not installed.");
        }
        assumeTrue(installed, tool + " is not installed");
    }

    /** Waits until a condition holds. The deadline is only there to end a test that has failed. */
    static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries while waiting").isLessThan(1500);
            Thread.sleep(20);
        }
    }

    /** A process that was killed may stay as a zombie, which has no command. */
    static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
