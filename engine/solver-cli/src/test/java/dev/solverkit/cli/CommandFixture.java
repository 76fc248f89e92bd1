package dev.solverkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.host.JvmGlobals;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.resolve.Solvers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The bindings of a command, over streams in memory. */
public abstract class CommandFixture {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    protected final Terminal terminal = new Terminal(new ByteArrayInputStream("typed".getBytes(UTF_8)), out, err);
    protected final GlobalOptions options = new GlobalOptions();
    protected final SolverKit kit = options.newKit(List.of(), new Events());
    protected final Solvers solvers = kit.newSolvers();
    protected final Injector injector = Guice.createInjector(new KitModule(kit, solvers, options, terminal));

    private final JvmGlobals globals = JvmGlobals.current();

    @TempDir
    protected Path folder;

    @AfterEach
    void close() {
        globals.restore();
        solvers.close();
        kit.close();
    }

    protected String out() {
        terminal.out().flush();
        return out.toString(UTF_8);
    }

    protected String err() {
        return err.toString(UTF_8);
    }

    /** Returns the file's path as a command takes it. */
    protected String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** Writes the solver {@code a}, from the text that follows its class's name. */
    protected String writeSource(String rest) throws IOException {
        return write(
                "A.java",
                "import dev.solverkit.api.*; import java.io.*; import java.util.*; @SolverInfo(id = \"a\") public class A "
                        + rest);
    }

    /** Writes a solver that has read a number {@code n} before the given body. */
    protected String writeSolver(String fields, String body) throws IOException {
        return writeSource(
                "implements Solver { %s public void solve(Input in, PrintWriter out) { int n = in.nextInt(); %s } }"
                        .formatted(fields, body));
    }
}
